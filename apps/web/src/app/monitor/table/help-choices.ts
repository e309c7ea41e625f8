import { ChangeDetectionStrategy, Component, computed, input, output } from '@angular/core';
import type { NewCall } from '@plunge/contracts';
import { SIDES } from '@plunge/rules';
import { injectTranslator } from '../../ui/language';
import { shortNames } from '../../ui/short-names';
import { teamNames, type KnownMatch } from '../match/table-matches';

@Component({
  selector: 'pc-help-choices',
  template: `
    <p class="soft">{{ t('monitor.silent') }}</p>
    <button type="button" class="button large" (click)="call({ kind: 'rules-question' })">
      {{ t('monitor.askRules') }}
    </button>
    <button type="button" class="button large" (click)="call({ kind: 'need-adult' })">
      {{ t('monitor.askAdult') }}
    </button>
    <div class="halves">
      @for (team of teams(); track team.side) {
        <button
          type="button"
          class="button large name"
          [class]="'side-' + team.side"
          (click)="call({ kind: 'missing-team', teamId: team.id })"
        >
          {{ t('monitor.missing', { team: team.name }) }}
        </button>
      }
    </div>
  `,
  host: { class: 'stack' },
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class HelpChoices {
  protected readonly t = injectTranslator();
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
