import { afterRenderEffect, Directive, ElementRef, inject, input } from '@angular/core';

/** Where a bracket is wider than its frame, as on a phone, it scrolls to the round that play has reached. */
@Directive({ selector: '[pcInPlay]' })
export class InPlay {
  /** That round's column. */
  readonly pcInPlay = input.required<number>();

  constructor() {
    const frame = inject<ElementRef<HTMLElement>>(ElementRef).nativeElement;
    afterRenderEffect(() => {
      const column = frame.querySelectorAll<HTMLElement>('.column')[this.pcInPlay()];
      frame.scrollLeft = column ? column.offsetLeft - (frame.clientWidth - column.offsetWidth) / 2 : 0;
    });
  }
}
