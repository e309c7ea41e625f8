import { ChangeDetectionStrategy, Component, input, model } from '@angular/core';
import { type Message } from '@plunge/i18n';
import { ScrollIntoView } from '../../controls/scroll-into-view';
import { injectTranslator } from '../../../ui/language';

export type ListKind = 'students' | 'teams';

/** Asked of a list that looks like people, since a team's name is public and a child's must not be. */
@Component({
  selector: 'pc-people-question',
  imports: [ScrollIntoView],
  template: `
    <div
      class="notice stack tight"
      [class.warn]="answer() !== 'students'"
      [pcScrollIntoView]="!answer()"
      role="group"
      aria-labelledby="people-question"
    >
      <strong id="people-question" role="status">{{ t('roster.peopleQuestion') }}</strong>
      <p class="small">
        @if (why(); as why) {
          {{ t('roster.looksLikePeople') }} {{ t(why) }}
        }
        {{ t('roster.peopleMeaning') }}
      </p>
      <div class="row">
        <button
          type="button"
          class="button"
          [attr.aria-pressed]="answer() === 'students'"
          (click)="answer.set('students')"
        >
          {{ t('roster.areStudents') }}
        </button>
        <button
          type="button"
          class="button"
          [attr.aria-pressed]="answer() === 'teams'"
          (click)="answer.set('teams')"
        >
          {{ t('roster.areTeams') }}
        </button>
      </div>
    </div>
  `,
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class PeopleQuestion {
  readonly why = input.required<Message | undefined>();
  readonly answer = model<ListKind | undefined>();

  protected readonly t = injectTranslator();
}
