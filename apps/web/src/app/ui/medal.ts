import { ChangeDetectionStrategy, Component, computed, input } from '@angular/core';
import type { AwardKind } from '@plunge/contracts';

/** A star about the origin, as the points of an SVG polygon. */
export function starPoints(tips: number, outer: number, inner: number): string {
  return Array.from({ length: 2 * tips }, (_, corner) => {
    const [angle, radius] = [(corner * Math.PI) / tips, corner % 2 ? inner : outer];
    return `${(radius * Math.sin(angle)).toFixed(1)},${(-radius * Math.cos(angle)).toFixed(1)}`;
  }).join(' ');
}

const METALS: Record<number, string> = { 2: '#c9d2dc', 3: '#dc9a5e' };

/** A rosette with two ribbons. It bears a place's number, or an emblem for the kind of award. */
@Component({
  selector: 'pc-medal',
  template: `
    <svg viewBox="-52 -52 104 130" aria-hidden="true">
      <path d="M-24 20-42 68l17-3 10 13L2 30z" fill="#c8412b" />
      <path d="m24 20 18 48-17-3-10 13L-2 30z" fill="#35b3bd" />
      <polygon
        [attr.points]="rosette"
        [attr.fill]="metal()"
        [attr.stroke]="metal()"
        stroke-width="3"
        stroke-linejoin="round"
      />
      <circle r="36" fill="#fffaf0" />
      <circle r="32" fill="#14304f" />
      @switch (kind()) {
        @case ('place') {
          <text y="14" text-anchor="middle" font-size="42" [attr.fill]="metal()">{{ place() }}</text>
        }
        @case ('teamwork') {
          <g fill="none" stroke-width="4">
            <circle cy="-9" r="12" stroke="#f2b632" />
            <circle cx="-9" cy="6" r="12" stroke="#35b3bd" />
            <circle cx="9" cy="6" r="12" stroke="#fffaf0" />
          </g>
        }
        @case ('sportsmanship') {
          <path d="M0 21C-34-1-14-28 0-9 14-28 34-1 0 21z" fill="#f2b632" />
        }
        @default {
          <polygon [attr.points]="star" fill="#f2b632" />
        }
      }
    </svg>
  `,
  styles: `
    :host,
    svg {
      display: block;
      height: 100%;
      aspect-ratio: 104 / 130;
    }
    text {
      font-family: var(--display);
      font-weight: 700;
    }
  `,
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class Medal {
  readonly kind = input<AwardKind>();
  readonly place = input<number | null>();

  protected readonly rosette = starPoints(24, 49, 43);
  protected readonly star = starPoints(5, 24, 10);
  protected readonly metal = computed(() => METALS[this.place() ?? 0] ?? '#f2b632');
}
