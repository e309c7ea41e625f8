import { ChangeDetectionStrategy, Component, computed, inject, input } from '@angular/core';
import { joined, msg, type Message } from '@plunge/i18n';
import { dealText, findRuleSet, fullName, ruleText, type MatchFormat } from '@plunge/rules';
import { injectTranslator } from '../../ui/language';
import { OpenEvent } from '../state/open-event';
import { matchRules } from './match-rules';
import { Stressed } from './stressed';

/** More games than this are only named, so that the guide stays one page. */
const MAX_EXPLAINED = 6;

const TROUBLES = (['wrongTap', 'noWifi', 'pageGone', 'battery', 'missing', 'dispute', 'alarm'] as const).map(
  (id) => ({ what: msg(`print.guide.${id}`), remedy: msg(`print.guide.${id}Remedy`) }),
);

@Component({
  selector: 'pc-monitor-guide',
  imports: [Stressed],
  templateUrl: './monitor-guide.html',
  styles: `
    :host {
      font-size: 10.5pt;
      line-height: 1.3;
    }
    h2 {
      font-size: 22pt;
    }
    h3 {
      margin: 3.5mm 0 1mm;
      border-bottom: 1px solid;
      font-size: 12pt;
    }
    ol {
      padding-left: 5mm;
    }
    dl {
      display: grid;
      grid-template-columns: 40mm 1fr;
      gap: 1mm 3mm;
    }
    dt {
      font-weight: 700;
    }
    .games {
      font-size: 9.5pt;
    }
  `,
  host: { class: 'leaf' },
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class MonitorGuide {
  readonly format = input.required<MatchFormat>();
  /** The divisions that it is for, where they do not all play alike. */
  readonly divisions = input.required<Message | undefined>();
  readonly origin = input.required<string | undefined>();

  protected readonly t = injectTranslator();
  private readonly event = inject(OpenEvent);
  protected readonly troubles = TROUBLES;
  protected readonly subject = computed(() => {
    const divisions = this.divisions();
    return [this.event.details()?.name, divisions && this.t(divisions)].filter(Boolean).join(' · ');
  });
  protected readonly rules = computed(() => joined(matchRules(this.format())));
  protected readonly games = computed(() =>
    [...new Set(this.format().rotation)]
      .flatMap((id) => findRuleSet(id) ?? [])
      .map((ruleSet) => ({
        name: fullName(ruleSet),
        deal: dealText(ruleSet),
        whoWins: ruleText(ruleSet, this.format().rulings).whoWins,
      })),
  );
  protected readonly explained = computed(() => this.games().length <= MAX_EXPLAINED);
}
