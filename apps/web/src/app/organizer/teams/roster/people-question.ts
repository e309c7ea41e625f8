import { ChangeDetectionStrategy, Component, input, model } from '@angular/core';
import { ScrollIntoView } from '../../controls/scroll-into-view';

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
      <strong id="people-question" role="status">Are these students or teams?</strong>
      <p class="small">
        @if (why()) {
          This looks like a list of people. {{ why() }}
        }
        Students are put into teams, and their names stay private. The names of teams are public.
      </p>
      <div class="row">
        <button
          type="button"
          class="button"
          [attr.aria-pressed]="answer() === 'students'"
          (click)="answer.set('students')"
        >
          Students: make teams
        </button>
        <button
          type="button"
          class="button"
          [attr.aria-pressed]="answer() === 'teams'"
          (click)="answer.set('teams')"
        >
          Teams: show these names
        </button>
      </div>
    </div>
  `,
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class PeopleQuestion {
  readonly why = input.required<string>();
  readonly answer = model<ListKind | undefined>();
}
