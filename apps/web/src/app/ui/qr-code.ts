import {
  afterRenderEffect,
  ChangeDetectionStrategy,
  Component,
  input,
  viewChild,
  type ElementRef,
} from '@angular/core';
import { encode } from 'uqr';
import { timeSliced } from './time-sliced';

function draw(svg: SVGSVGElement, text: string): void {
  const { data, size } = encode(text, { ecc: 'M', border: 3 });
  const path = data.flatMap((row, y) => row.map((dark, x) => (dark ? `M${x} ${y}h1v1h-1z` : ''))).join('');
  svg.setAttribute('viewBox', `0 0 ${size} ${size}`);
  svg.querySelector('path')?.setAttribute('d', path);
}

/** Always black on white, in the dark theme too, since some cameras cannot read it the other way. */
@Component({
  selector: 'pc-qr-code',
  template: `
    <svg #svg role="img" viewBox="0 0 1 1" shape-rendering="crispEdges" [attr.aria-label]="label()">
      <rect width="100%" height="100%" fill="#fff" />
      <path fill="#000" />
    </svg>
  `,
  styles: `
    :host,
    svg {
      display: block;
    }
  `,
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class QrCode {
  readonly text = input.required<string>();
  readonly label = input.required<string>();
  private readonly svg = viewChild.required<ElementRef<SVGSVGElement>>('svg');

  constructor() {
    // A code takes about 2 ms to work out, and a screen can have two for each of a hundred tables.
    afterRenderEffect((onCleanup) => {
      const [svg, text] = [this.svg().nativeElement, this.text()];
      let wanted = true;
      onCleanup(() => (wanted = false));
      timeSliced(() => wanted && draw(svg, text));
    });
  }
}
