import { ChangeDetectionStrategy, Component, input } from '@angular/core';
import type { Side } from '@plunge/rules';

/** A circle for one side and a diamond for the other, so that color is never the only difference. */
@Component({
  selector: 'pc-side-mark',
  template: '',
  host: { '[class]': '"side-" + side()', 'aria-hidden': 'true' },
  styles: `
    :host {
      display: inline-block;
      flex: none;
      width: 0.85em;
      height: 0.85em;
      background: var(--side);
      print-color-adjust: exact;
    }
    :host(.side-a) {
      clip-path: circle(46%);
    }
    :host(.side-b) {
      clip-path: polygon(50% 0, 100% 50%, 50% 100%, 0 50%);
    }
    :host-context(.button.primary),
    :host-context(.button[aria-pressed='true']) {
      background: currentcolor;
    }
  `,
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class SideMark {
  readonly side = input.required<Side>();
}
