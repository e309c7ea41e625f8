import { ChangeDetectionStrategy, Component, computed, input } from '@angular/core';
import type { PublicTeamRound } from '@plunge/contracts';
import { joined, msg } from '@plunge/i18n';
import { injectTranslator } from '../../ui/language';

const PLOT = { left: 50, width: 250, top: 24, height: 84 };
const MAX_LABELS = 9;

/** A team's rank after each round, with first place at the top. */
@Component({
  selector: 'pc-rank-chart',
  template: `
    <svg viewBox="0 0 320 134" role="img" [attr.aria-label]="description()">
      <path class="rule" d="M40 24H320M40 108H320" />
      <text x="34" y="28" text-anchor="end">{{ t('common.ordinal', { place: 1 }) }}</text>
      <text x="34" y="112" text-anchor="end">{{ t('common.ordinal', { place: last() }) }}</text>
      <polyline [attr.points]="line()" />
      @for (point of points(); track point.round) {
        <circle r="4.5" [attr.cx]="point.x" [attr.cy]="point.y" />
        @if (point.labelled) {
          <text class="rank" [attr.x]="point.x" [attr.y]="point.y - 9">{{ point.place }}</text>
          <text y="130" text-anchor="middle" [attr.x]="point.x">
            {{ t('spectator.roundShort', { round: point.round }) }}
          </text>
        }
      }
    </svg>
  `,
  styles: `
    svg {
      display: block;
      width: 100%;
      max-width: 28rem;
      fill: var(--ink-soft);
      font-size: 11px;
    }
    .rule {
      stroke: var(--line);
    }
    polyline {
      fill: none;
      stroke: var(--accent);
      stroke-width: 2.5;
    }
    circle {
      fill: var(--accent);
    }
    .rank {
      fill: var(--ink);
      stroke: var(--card);
      stroke-width: 3;
      paint-order: stroke;
      font-size: 13px;
      font-weight: 700;
      text-anchor: middle;
    }
  `,
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class RankChart {
  protected readonly t = injectTranslator();
  readonly rounds = input.required<PublicTeamRound[]>();

  private readonly ranks = computed(() =>
    this.rounds().flatMap(({ number, rank }) => (rank ? [{ round: number, ...rank }] : [])),
  );
  protected readonly last = computed(() => Math.max(2, ...this.ranks().map(({ of }) => of)));
  protected readonly points = computed(() =>
    this.ranks().map((rank, index, { length }) => ({
      ...rank,
      x: PLOT.left + (PLOT.width * (index + 0.5)) / length,
      y: PLOT.top + (PLOT.height * (rank.place - 1)) / (this.last() - 1),
      labelled: (length - 1 - index) % Math.ceil(length / MAX_LABELS) === 0,
    })),
  );
  protected readonly line = computed(() =>
    this.points()
      .map(({ x, y }) => `${x},${y}`)
      .join(' '),
  );
  protected readonly description = computed(() => {
    const ranks = this.ranks().map(({ round, place }) =>
      msg('spectator.rankAfter', { place: msg('common.ordinal', { place }), round }),
    );
    return this.t('spectator.rankChart', { ranks: joined(ranks, ', ') });
  });
}
