import { ChangeDetectionStrategy, Component, computed, input } from '@angular/core';
import { starPoints } from '../ui/medal';

const HEIGHT = 850;
/** Clear of what a home printer cannot reach. */
const EDGE = 50;
const COLOURS = ['#c8412b', '#f2b632', '#35b3bd', '#14304f'];

/** Half circles from here to a point, bulging to the left of the way. */
function scallops(dx: number, dy: number): string {
  const count = Math.round(Math.hypot(dx, dy) / 26);
  return `a15 15 0 0 1 ${(dx / count).toFixed(3)} ${(dy / count).toFixed(3)}`.repeat(count);
}

/** A certificate's scalloped border, bunting and water. It is drawn, so it prints with backgrounds switched off. */
@Component({
  selector: 'pc-ornament',
  template: `
    <svg [attr.viewBox]="'0 0 ' + width() + ' 850'" aria-hidden="true">
      <path [attr.d]="border()" fill="#14304f" />
      <rect
        x="56"
        y="56"
        height="738"
        rx="10"
        fill="#fff"
        stroke="#f2b632"
        stroke-width="4"
        [attr.width]="width() - 112"
      />
      <path [attr.d]="wave(748, 19)" fill="#cdeef0" />
      <path [attr.d]="wave(768, 14)" fill="#35b3bd" />
      @for (flag of flags(); track $index) {
        <g [attr.transform]="flag.transform">
          <path d="M-21 0h42L0 46z" [attr.fill]="flag.color" />
          <polygon [attr.points]="star" transform="translate(0 15)" fill="#fff" />
        </g>
      }
      <path [attr.d]="cord()" fill="none" stroke="#14304f" stroke-width="2.5" />
    </svg>
  `,
  styles: `
    svg {
      position: absolute;
      inset: 0;
      width: 100%;
      height: 100%;
    }
  `,
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class Ornament {
  /** The paper's width over its height. */
  readonly shape = input.required<number>();

  protected readonly star = starPoints(5, 8, 3.4);
  protected readonly width = computed(() => Math.round(HEIGHT * this.shape()));
  private readonly inside = computed(() => this.width() - 116);
  protected readonly border = computed(() => {
    const [across, down] = [this.width() - 2 * EDGE, HEIGHT - 2 * EDGE];
    return `M${EDGE} ${EDGE}${scallops(across, 0)}${scallops(0, down)}${scallops(-across, 0)}${scallops(0, -down)}z`;
  });

  /** Two swags, each a parabola that sags by 35. */
  protected readonly cord = computed(
    () => `M58 62${`q${this.inside() / 4} 70 ${this.inside() / 2} 0`.repeat(2)}`,
  );
  protected readonly flags = computed(() => {
    const span = this.inside() / 2;
    return Array.from({ length: 16 }, (_, index) => {
      const along = ((index % 8) + 0.75) / 8.5;
      const [x, y] = [58 + span * (Math.floor(index / 8) + along), 62 + 140 * along * (1 - along)];
      const tilt = (Math.atan((140 * (1 - 2 * along)) / span) * 180) / Math.PI;
      return { transform: `translate(${x} ${y}) rotate(${tilt})`, color: COLOURS[index % COLOURS.length] };
    });
  });

  protected wave(top: number, crests: number): string {
    const step = this.inside() / crests;
    return `M58 792V${top}${`q${step / 2} 22 ${step} 0`.repeat(crests)}V792z`;
  }
}
