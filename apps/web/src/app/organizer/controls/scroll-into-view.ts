import { afterRenderEffect, Directive, ElementRef, inject, input } from '@angular/core';

/** Scrolls a message into sight whenever it has something new to say. Its button may be far away, or stuck on top of it. */
@Directive({ selector: '[pcScrollIntoView]' })
export class ScrollIntoView {
  readonly news = input.required<unknown>({ alias: 'pcScrollIntoView' });

  constructor() {
    const element = inject<ElementRef<HTMLElement>>(ElementRef).nativeElement;
    afterRenderEffect(() => {
      if (this.news()) element.scrollIntoView({ block: 'nearest' });
    });
  }
}
