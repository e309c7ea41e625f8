import { ChangeDetectionStrategy, Component, computed, inject } from '@angular/core';
import { messageOf, msg } from '@plunge/i18n';
import { injectTranslator } from '../../../ui/language';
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
            <b>{{ t('round.unplayed', { team: event.teamName(team.teamId) }) }}</b>
            {{
              team.chosen
                ? t('round.unplayedIn', { stage: stage.name })
                : t('round.unplayedOut', { stage: stage.name })
            }}
          </p>
          <button
            type="button"
            class="button compact name"
            [attr.aria-disabled]="attempt.busy()"
            (click)="choose(stage.id, team.teamId, !team.chosen)"
          >
            {{ t(team.chosen ? 'round.leaveOut' : 'round.include', { team: event.teamName(team.teamId) }) }}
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
  protected readonly t = injectTranslator();
  protected readonly event = inject(OpenEvent);
  private readonly groups = inject(ClockGroups);
  protected readonly attempt = new Attempt();

  protected readonly stages = computed(() =>
    this.groups.divisions().flatMap((division) => {
      const several = this.event.divisions().length > 1;
      return division.stages.flatMap((stage) => {
        const names = { stage: messageOf(stage, 'name'), division: messageOf(division, 'name') };
        const name = several
          ? msg('round.quotedStageOf', names)
          : msg('round.quotedStage', { stage: names.stage });
        return stage.cut ? { id: stage.id, name, ...stage.cut } : [];
      });
    }),
  );

  protected choose(stageId: string, teamId: string, goesOn: boolean): void {
    void this.attempt.run(() =>
      this.event.ask(`${goesOn ? 'PUT' : 'DELETE'} ~/stages/{stageId}/teams/{teamId}`, { stageId, teamId }),
    );
  }
}
