import { ChangeDetectionStrategy, Component, computed, input, output } from '@angular/core';
import type { NewCall } from '@plunge/contracts';
import { SIDES } from '@plunge/rules';
import { shortNames } from '../../ui/short-names';
import { teamNames, type KnownMatch } from '../match/table-matches';

@Component({
  selector: 'pc-help-choices',
  template: `
    <p class="soft">It makes no sound. You will see here when the desk has noticed.</p>
    <button type="button" class="button large" (click)="call({ kind: 'rules-question' })">
      A rules question
    </button>
    <button type="button" class="button large" (click)="call({ kind: 'need-adult' })">
      We need an adult
    </button>
    <div class="halves">
      @for (team of teams(); track team.side) {
        <button
          type="button"
          class="button large name"
          [class]="'side-' + team.side"
          (click)="call({ kind: 'missing-team', teamId: team.id })"
        >
          Missing: {{ team.name }}
        </button>
      }
    </div>
  `,
  host: { class: 'stack' },
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class HelpChoices {
  readonly match = input.required<Pick<KnownMatch, 'id' | 'teams'> | undefined>();
  readonly called = output<NewCall>();

  protected readonly teams = computed(() => {
    const match = this.match();
    if (!match) return [];
    const names = shortNames(teamNames(match));
    return SIDES.map((side) => ({ side, id: match.teams[side].id, name: names[side] }));
  });

  protected call(call: NewCall): void {
    this.called.emit({ ...call, matchId: this.match()?.id });
  }
}
