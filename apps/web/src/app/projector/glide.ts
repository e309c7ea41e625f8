import { afterRenderEffect, Directive, ElementRef, inject, input } from '@angular/core';

const GLIDE = { duration: 900, easing: 'ease-in-out' };

/** Slides a row from where it stood whenever its position in the list changes. */
@Directive({ selector: '[pcGlide]' })
export class Glide {
  readonly pcGlide = input.required<number>();

  constructor() {
    const row = inject<ElementRef<HTMLElement>>(ElementRef).nativeElement;
    let from: { x: number; y: number } | undefined;
    afterRenderEffect(() => {
      this.pcGlide();
      const to = { x: row.offsetLeft, y: row.offsetTop };
      if (from && !matchMedia('(prefers-reduced-motion: reduce)').matches)
        row.animate({ translate: [`${from.x - to.x}px ${from.y - to.y}px`, '0 0'] }, GLIDE);
      from = to;
    });
  }
}
