import { ChangeDetectionStrategy, Component, computed, inject } from '@angular/core';
import type { StageChange } from '@plunge/contracts';
import { sourceIndex } from '@plunge/tournament';
import { OpenEvent } from '../../state/open-event';
import { Attempt } from '../../controls/attempt';
import { Refusal } from '../../controls/refusal';
import { counted } from '../../../ui/wording';

/** For a day that runs short or long: each stage in play, and the ways to stretch or cut it. */
@Component({
  selector: 'pc-stage-controls',
  imports: [Refusal],
  template: `
    <details class="card">
      <summary>Add or drop a round, or end a stage now</summary>
      <div class="stack">
        @for (row of rows(); track row.id) {
          <div class="row" role="group" [attr.aria-label]="row.title">
            <p class="grow name" role="status">
              <b>{{ row.title }}</b>: {{ row.progress }}
            </p>
            @for (action of row.actions; track action.label) {
              <button
                type="button"
                class="button compact"
                [attr.aria-disabled]="attempt.busy()"
                (click)="change(row.id, action.change)"
              >
                {{ action.label }}
              </button>
            }
          </div>
        }
        <p class="small soft">
          Ending a stage keeps every published round. Matches under way are still played out.
        </p>
        <pc-refusal [of]="attempt" />
      </div>
    </details>
  `,
  host: { class: 'no-print' },
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class StageControls {
  private readonly event = inject(OpenEvent);
  protected readonly attempt = new Attempt();

  protected readonly rows = computed(() =>
    this.event.divisions().flatMap(({ name: division, stages }, _, divisions) => {
      const published = stages.map(({ rounds }) => rounds.filter((round) => round.published).length);
      const plans = stages.map(({ plan }) => plan);
      return stages.flatMap(({ id, name, kind, ended, plannedRounds }, index) => {
        const played = published[index] ?? 0;
        if (played === 0 || published.some((count, at) => count > 0 && sourceIndex(plans, at) === index))
          return [];
        const [swiss, left] = [kind === 'swiss' && !ended, plannedRounds - played];
        const actions: (false | { label: string; change: StageChange })[] = [
          swiss && { label: 'Add a round', change: { plannedRounds: plannedRounds + 1 } },
          swiss && left > 0 && { label: 'Drop a round', change: { plannedRounds: plannedRounds - 1 } },
          left > 0 && { label: 'End it now', change: { ended: true } },
          ended && { label: 'Open it again', change: { ended: false } },
        ];
        return {
          id,
          title: divisions.length > 1 ? `${division}, ${name}` : name,
          progress: ended
            ? `ended after ${counted(played, 'round')}`
            : `${played} of ${counted(plannedRounds, 'round')} published`,
          actions: actions.filter((action) => action !== false),
        };
      });
    }),
  );

  protected change(stageId: string, change: StageChange): void {
    void this.attempt.run(() => this.event.ask('PATCH ~/stages/{stageId}', { stageId, body: change }));
  }
}
