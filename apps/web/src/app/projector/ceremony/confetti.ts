import { ChangeDetectionStrategy, Component } from '@angular/core';

const COLOURS = ['#f2b632', '#35b3bd', '#e8644d', '#fffaf0', '#92baff'];

/** One shower. Each piece rests above the screen, so without motion there is none to be seen. */
@Component({
  selector: 'pc-confetti',
  template: `
    @for (piece of pieces; track $index) {
      <i [style]="piece"></i>
    }
  `,
  styles: `
    :host {
      position: fixed;
      inset: 0;
      overflow: hidden;
      pointer-events: none;
    }
    i {
      position: absolute;
      top: -5vh;
      width: 1.3vh;
      height: 2.2vh;
      border-radius: 0.3vh;
      animation: fall linear;
    }
    @keyframes fall {
      to {
        transform: translate(var(--drift), 112vh) rotate3d(1, 0.6, 0.4, var(--spin));
      }
    }
  `,
  host: { 'aria-hidden': 'true' },
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class Confetti {
  protected readonly pieces = Array.from({ length: 110 }, (_, index) => ({
    left: `${Math.random() * 100}%`,
    background: COLOURS[index % COLOURS.length],
    'animation-delay': `${Math.random() * 2}s`,
    'animation-duration': `${2 + Math.random()}s`,
    '--drift': `${Math.random() * 24 - 12}vw`,
    '--spin': `${2 + Math.random() * 4}turn`,
  }));
}
