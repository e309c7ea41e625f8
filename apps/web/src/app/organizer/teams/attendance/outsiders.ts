import { ChangeDetectionStrategy, Component, computed, inject } from '@angular/core';
import { OpenEvent } from '../../state/open-event';
import { Attempt } from '../../controls/attempt';
import { Refusal } from '../../controls/refusal';
import { injectTranslator } from '../../../ui/language';

const MAX_SHOWN = 4;

/** Says why a team that is here gets no match, and offers a stage that it can join. */
@Component({
  selector: 'pc-outsiders',
  imports: [Refusal],
  template: `
    @for (team of all().slice(0, mostShown); track team.teamId) {
      <div class="notice warn row">
        <p class="grow name">
          <b>{{ t('teams.outsider', { team: event.teamName(team.teamId) }) }}</b> {{ t.field(team, 'why') }}
          @if (!team.stage) {
            {{ t('teams.outsiderAdvice') }}
          }
        </p>
        @if (team.stage; as stage) {
          <button
            type="button"
            class="button compact name"
            [attr.aria-disabled]="attempt.busy()"
            (click)="add(stage.id, team.teamId)"
          >
            {{ t('teams.addToStage', { stage: t.field(stage, 'name') }) }}
          </button>
        }
      </div>
    }
    @if (all().length > mostShown) {
      <p class="soft">{{ t('teams.moreOutsiders', { count: all().length - mostShown }) }}</p>
    }
    <pc-refusal [of]="attempt" />
  `,
  host: { class: 'no-box' },
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class Outsiders {
  protected readonly t = injectTranslator();
  protected readonly event = inject(OpenEvent);
  protected readonly attempt = new Attempt();
  protected readonly mostShown = MAX_SHOWN;

  protected readonly all = computed(() =>
    this.event
      .divisions()
      .flatMap(({ outsiders, stages }) =>
        outsiders.map((team) => ({ ...team, stage: stages.find(({ id }) => id === team.mayJoin) })),
      ),
  );

  protected add(stageId: string, teamId: string): void {
    void this.attempt.run(() => this.event.ask('PUT ~/stages/{stageId}/teams/{teamId}', { stageId, teamId }));
  }
}
