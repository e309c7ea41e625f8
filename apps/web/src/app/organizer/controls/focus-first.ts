import { afterNextRender, Directive, ElementRef, inject } from '@angular/core';

/** Takes the focus when it appears. `autofocus` works only once in a page's life. */
@Directive({ selector: '[pcFocusFirst]' })
export class FocusFirst {
  constructor() {
    const element = inject<ElementRef<HTMLElement>>(ElementRef).nativeElement;
    afterNextRender(() => element.focus());
  }
}
