import { ChangeDetectionStrategy, Component, computed, inject, input, signal } from '@angular/core';
import type { DeskMatch } from '@plunge/contracts';
import { msg } from '@plunge/i18n';
import { injectTranslator } from '../../../ui/language';
import { OpenEvent } from '../../state/open-event';
import { finder } from '../../../ui/name-search';
import { MATCH_STATES, matchState, STATE_WORDS, type MatchState } from './match-state';
import { MatchTile } from './match-tile';
import { OpenMatch } from './open-match';

/** Published matches, live, by division and round. Choosing one opens its result. */
@Component({
  selector: 'pc-table-grid',
  imports: [MatchTile],
  template: `
    <div class="row spread">
      <h2>{{ heading() }}</h2>
      <div class="row tight" role="group" [attr.aria-label]="t('results.showOnly')">
        @for (filter of filters(); track filter.state) {
          <button
            type="button"
            class="button compact"
            [attr.aria-pressed]="only() === filter.state"
            (click)="only.set(filter.state)"
          >
            {{ t(filter.label) }} {{ filter.count }}
          </button>
        }
      </div>
      <input
        #box
        class="find"
        type="search"
        [attr.aria-label]="t('results.find')"
        [placeholder]="t('results.find')"
        (input)="typed.set(box.value)"
        (keydown.enter)="openTheOne($event)"
      />
    </div>
    @for (group of groups(); track group.key) {
      @if (group.title) {
        <h3 class="name">{{ group.title }}</h3>
      }
      <div class="columns">
        @for (match of group.matches; track match.id) {
          @if (match.b === null) {
            <p class="bye name">
              <span class="disc">{{ t('results.bye') }}</span><strong>{{ event.teamName(match.a) }}</strong>
            </p>
          } @else {
            <pc-match-tile [match]="match" (chosen)="openMatch.open(match)" />
          }
        }
      </div>
    } @empty {
      <p class="empty">{{ t('results.noneFound') }}</p>
    }
  `,
  styles: `
    .columns {
      --column: 14.5rem;

      gap: 0.6rem;
    }
    .bye {
      display: flex;
      align-items: center;
      gap: 0.6rem;
      padding: 0.6rem;
      border: 1px dashed var(--line-strong);
      border-radius: var(--radius);
    }
  `,
  host: { class: 'stack' },
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class TableGrid {
  protected readonly t = injectTranslator();
  readonly heading = input.required<string>();
  readonly matches = input.required<readonly DeskMatch[]>();

  protected readonly event = inject(OpenEvent);
  protected readonly typed = signal('');
  protected readonly only = signal<MatchState | undefined>(undefined);
  protected readonly openMatch = inject(OpenMatch);

  protected readonly filters = computed(() => {
    const states = this.matches()
      .filter(({ b }) => b !== null)
      .map(matchState);
    const each = MATCH_STATES.map((state) => ({
      state,
      label: STATE_WORDS[state],
      count: states.filter((one) => one === state).length,
    }));
    return [
      { state: undefined, label: msg('results.all'), count: states.length },
      ...each.filter(({ state, count }) => state !== 'review' || count > 0 || this.only() === state),
    ];
  });

  private readonly shown = computed(() => {
    const only = this.only();
    const matches = this.matches().filter(
      (match) => !only || (match.b !== null && matchState(match) === only),
    );
    // A table's number finds that table, and not every team with the digit in its name.
    const atTable = matches.filter(
      ({ tableId }) => String(this.event.tableNumber(tableId) ?? '-') === this.typed().trim(),
    );
    const found = finder(this.typed());
    return atTable.length > 0
      ? atTable
      : matches.filter(({ a, b }) => found([this.event.teamName(a), this.event.teamName(b)]));
  });

  protected readonly groups = computed(() => {
    const roundIds = [...new Set(this.matches().map(({ roundId }) => roundId))];
    const inStep = new Set(roundIds.map((id) => this.event.round(id)?.number)).size === 1;
    const waves = [...new Set(this.matches().map(({ wave }) => wave))].sort((x, y) => x - y);
    return waves
      .flatMap((wave) => roundIds.map((roundId) => ({ roundId, wave })))
      .map(({ roundId, wave }) => {
        const round = this.event.round(roundId);
        // A bye is in no wave, and is listed last.
        const lastWave = Math.max(
          ...this.matches().map((match) => (match.roundId === roundId ? match.wave : 1)),
        );
        const division = this.event.divisions().length > 1 && round && this.t.field(round.division, 'name');
        const title = [
          division,
          inStep ? undefined : this.t('common.round', { number: round?.number ?? '' }),
          waves.length > 1 &&
            this.t(wave > (round?.wave ?? wave) ? 'results.waveNotCalled' : 'common.wave', { number: wave }),
        ]
          .filter(Boolean)
          .join(' · ');
        const matches = this.shown().filter(
          (match) => match.roundId === roundId && (match.tableId ? match.wave : lastWave) === wave,
        );
        return { key: `${roundId} ${wave}`, title, matches };
      })
      .filter(({ matches }) => matches.length > 0);
  });

  protected openTheOne(key: Event): void {
    key.preventDefault();
    const played = this.shown().filter(({ b }) => b !== null);
    // In waves a table's number finds several matches, and means the one being played.
    const now = played.filter(({ roundId, wave }) => wave === this.event.round(roundId)?.wave);
    const [match, ...others] = played.length > 1 ? now : played;
    if (match && others.length === 0) this.openMatch.open(match);
  }
}
