import { ChangeDetectionStrategy, Component, computed, inject } from '@angular/core';
import type { StageChange } from '@plunge/contracts';
import { joined, messageOf, msg, type Message } from '@plunge/i18n';
import { sourceIndex } from '@plunge/tournament';
import { injectTranslator } from '../../../ui/language';
import { OpenEvent } from '../../state/open-event';
import { Attempt } from '../../controls/attempt';
import { Refusal } from '../../controls/refusal';

/** For a day that runs short or long: each stage in play, and the ways to stretch or cut it. */
@Component({
  selector: 'pc-stage-controls',
  imports: [Refusal],
  template: `
    <details class="card">
      <summary>{{ t('round.stageControls') }}</summary>
      <div class="stack">
        @for (row of rows(); track row.id) {
          <div class="row" role="group" [attr.aria-label]="t(row.title)">
            <p class="grow name" role="status">
              <b>{{ t(row.title) }}</b>: {{ t(row.progress) }}
            </p>
            @for (action of row.actions; track action.label.key) {
              <button
                type="button"
                class="button compact"
                [attr.aria-disabled]="attempt.busy()"
                (click)="change(row.id, action.change)"
              >
                {{ t(action.label) }}
              </button>
            }
          </div>
        }
        <p class="small soft">
          {{ t('round.endingKeeps') }}
        </p>
        <pc-refusal [of]="attempt" />
      </div>
    </details>
  `,
  host: { class: 'no-print' },
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class StageControls {
  protected readonly t = injectTranslator();
  private readonly event = inject(OpenEvent);
  protected readonly attempt = new Attempt();

  protected readonly rows = computed(() =>
    this.event.divisions().flatMap((division, _, divisions) => {
      const { stages } = division;
      const published = stages.map(({ rounds }) => rounds.filter((round) => round.published).length);
      const plans = stages.map(({ plan }) => plan);
      return stages.flatMap((stage, index) => {
        const { id, kind, ended, plannedRounds } = stage;
        const name = messageOf(stage, 'name');
        const played = published[index] ?? 0;
        if (played === 0 || published.some((count, at) => count > 0 && sourceIndex(plans, at) === index))
          return [];
        const [swiss, left] = [kind === 'swiss' && !ended, plannedRounds - played];
        const actions: (false | { label: Message; change: StageChange })[] = [
          swiss && { label: msg('round.addRound'), change: { plannedRounds: plannedRounds + 1 } },
          swiss &&
            left > 0 && { label: msg('round.dropRound'), change: { plannedRounds: plannedRounds - 1 } },
          left > 0 && { label: msg('round.endStage'), change: { ended: true } },
          ended && { label: msg('round.reopenStage'), change: { ended: false } },
        ];
        return {
          id,
          title: divisions.length > 1 ? joined([messageOf(division, 'name'), name], ', ') : name,
          progress: ended
            ? msg('round.endedAfter', { played })
            : msg('round.roundsPublished', { played, planned: plannedRounds }),
          actions: actions.filter((action) => action !== false),
        };
      });
    }),
  );

  protected change(stageId: string, change: StageChange): void {
    void this.attempt.run(() => this.event.ask('PATCH ~/stages/{stageId}', { stageId, body: change }));
  }
}
