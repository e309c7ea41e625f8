import { ChangeDetectionStrategy, Component, computed, inject } from '@angular/core';
import { ClockGroups } from '../../state/clock-groups';
import { OpenEvent } from '../../state/open-event';
import { Attempt } from '../../controls/attempt';
import { Refusal } from '../../controls/refusal';
import { TieQuestion } from './tie-question';

/** What the organizer decides between two stages: ties at the cut, and teams that have played no match. */
@Component({
  selector: 'pc-cut-questions',
  imports: [Refusal, TieQuestion],
  template: `
    @for (stage of stages(); track stage.id) {
      @for (tie of stage.ties; track $index) {
        <pc-tie-question [stageId]="stage.id" [stageName]="stage.name" [tie]="tie" />
      }
      @for (team of stage.unplayed; track team.teamId) {
        <div class="notice plain row">
          <p class="grow name">
            <b>{{ event.teamName(team.teamId) }} has played no match.</b>
            {{
              team.chosen
                ? 'You have let its points count for'
                : 'Its points would qualify it, but it is left out of'
            }}
            {{ stage.name }}.
          </p>
          <button
            type="button"
            class="button compact name"
            [attr.aria-disabled]="attempt.busy()"
            (click)="choose(stage.id, team.teamId, !team.chosen)"
          >
            {{ team.chosen ? 'Leave out' : 'Include' }} {{ event.teamName(team.teamId) }}
          </button>
        </div>
      }
    }
    <pc-refusal [of]="attempt" />
  `,
  host: { class: 'no-box' },
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class CutQuestions {
  protected readonly event = inject(OpenEvent);
  private readonly groups = inject(ClockGroups);
  protected readonly attempt = new Attempt();

  protected readonly stages = computed(() =>
    this.groups.divisions().flatMap((division) => {
      const where = this.event.divisions().length > 1 ? ` of ${division.name}` : '';
      return division.stages.flatMap(({ id, name, cut }) =>
        cut ? { id, name: `“${name}”${where}`, ...cut } : [],
      );
    }),
  );

  protected choose(stageId: string, teamId: string, goesOn: boolean): void {
    void this.attempt.run(() =>
      this.event.ask(`${goesOn ? 'PUT' : 'DELETE'} ~/stages/{stageId}/teams/{teamId}`, { stageId, teamId }),
    );
  }
}
