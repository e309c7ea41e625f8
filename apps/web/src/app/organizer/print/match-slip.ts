import { ChangeDetectionStrategy, Component, computed, inject, input } from '@angular/core';
import type { DeskMatch } from '@plunge/contracts';
import { msg } from '@plunge/i18n';
import type { MatchFormat } from '@plunge/rules';
import { matchKey, slipLink } from '@plunge/scoresheet/codes';
import { injectTranslator } from '../../ui/language';
import { QrCode } from '../../ui/qr-code';
import { OpenEvent } from '../state/open-event';
import { InEachLanguage } from './in-each-language';
import { PrintJob } from './print-job';

/** A third of a page, whose QR code opens the site's pad for one match. */
@Component({
  selector: 'pc-match-slip',
  imports: [InEachLanguage, QrCode],
  template: `
    @let each = slip();
    <pc-qr-code [text]="link()" [label]="t('print.slips.code', { number: each.table })" />
    <div class="words">
      <p class="small name event">{{ event.details()?.name }}</p>
      <h2>{{ t('common.table', { number: each.table }) }}</h2>
      <p class="name">{{ particulars() }}</p>
      <p class="teams name display" [class.long]="each.teams.a.length + each.teams.b.length > 60">
        {{ t('common.versus', { one: each.teams.a, other: each.teams.b }) }}
      </p>
      <ol>
        @for (step of steps(); track $index) {
          <li><pc-in-each-language [message]="step" /></li>
        }
      </ol>
    </div>
  `,
  styles: `
    :host {
      display: grid;
      grid-template-columns: 66mm minmax(0, 1fr);
      align-items: center;
      gap: 5mm;
      min-height: 84mm;
      padding-block: 2mm;
      border-bottom: 1px dashed;
      break-inside: avoid;
    }
    .event {
      overflow: hidden;
      text-overflow: ellipsis;
      white-space: nowrap;
    }
    h2 {
      font-size: 26pt;
    }
    .teams {
      margin-block: 2mm 3mm;
      font-size: 15pt;
    }
    .long {
      font-size: 9pt;
    }
    ol {
      padding-left: 5mm;
      font-size: 9.5pt;
    }
    li + li {
      margin-top: 1mm;
    }
  `,
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class MatchSlip {
  readonly match = input.required<DeskMatch>();
  readonly format = input.required<MatchFormat>();
  readonly site = input.required<string>();

  protected readonly t = injectTranslator();
  protected readonly event = inject(OpenEvent);
  private readonly job = inject(PrintJob);

  protected readonly slip = computed(() => {
    const { event } = this;
    const { id: matchId, roundId, tableId, a, b, toss } = this.match();
    return {
      key: matchKey(event.id(), { matchId, teams: { a: { id: a }, b: { id: b ?? '' } } }),
      round: event.round(roundId)?.number ?? 0,
      table: event.tableNumber(tableId) ?? 0,
      teams: { a: event.teamName(a), b: event.teamName(b) },
      toss,
      format: this.format(),
    };
  });
  protected readonly link = computed(() => slipLink(this.site(), this.slip()));
  protected readonly particulars = computed(() => {
    const [job, match] = [this.job, this.match()];
    return [job.roundTitle(), job.placeOf(match), job.startOf(match)].filter(Boolean).join(' · ');
  });
  protected readonly steps = computed(() => [
    msg('print.slips.scan'),
    msg(this.format().ending.kind === 'timed' ? 'print.slips.startClock' : 'print.slips.start'),
    msg('print.slips.bring'),
  ]);
}
