import { ChangeDetectionStrategy, Component, computed, input } from '@angular/core';
import type { Packet } from '@plunge/contracts';
import { injectTranslator } from '../ui/language';

/** A bar for each game, with the same figures in words beside it. */
@Component({
  selector: 'pc-game-chart',
  template: `
    <ul>
      @for (game of games(); track game.name) {
        <li>
          <span
            ><strong>{{ label(game.name) }}</strong> {{ t('packet.won', game) }}</span
          >
          <svg aria-hidden="true">
            <rect class="all" width="100%" height="100%" />
            <rect class="tied" [attr.width]="percent(game.won + game.tied, game.played)" height="100%" />
            <rect class="won" [attr.width]="percent(game.won, game.played)" height="100%" />
          </svg>
        </li>
      }
    </ul>
    @if (weakest(); as game) {
      <p>{{ t('packet.practice', { game }) }}</p>
    }
  `,
  styles: `
    ul {
      display: grid;
      gap: 0.4rem;
      margin: 0;
      padding: 0;
      list-style: none;
    }
    li {
      display: grid;
      grid-template-columns: repeat(auto-fit, minmax(min(16rem, 100%), 1fr));
      align-items: center;
      gap: 0.1rem 1rem;
    }
    /* A browser prints a drawing's colors, but not a background's. */
    svg {
      width: 100%;
      height: 0.9rem;
      border: 1px solid var(--line-strong);
      border-radius: 0.25rem;
    }
    .all {
      fill: var(--card);
    }
    .tied {
      fill: var(--gold);
    }
    .won {
      fill: var(--accent);
    }
  `,
  host: { class: 'stack tight' },
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class GameChart {
  /** The best first. */
  readonly games = input.required<Packet['games']>();

  protected readonly t = injectTranslator();
  /** The last game, if it went worse than the first. */
  protected readonly weakest = computed(() => {
    const shares = this.games().map(({ won, tied, played }) => (won + tied / 2) / played);
    return shares[0] === shares.at(-1) ? undefined : this.games().at(-1)?.name;
  });

  /** A name that is a question takes no colon. */
  protected label(name: string): string {
    return name.endsWith('?') ? name : `${name}:`;
  }

  protected percent(part: number, whole: number): string {
    return `${(100 * part) / whole}%`;
  }
}
