import { Directive, ElementRef, inject } from '@angular/core';

/** For places where a click brings another button under the pointer, which the rest of a double click would press unread. */
@Directive({ selector: '[pcSingleClick]' })
export class SingleClick {
  constructor() {
    inject<ElementRef<HTMLElement>>(ElementRef).nativeElement.addEventListener(
      'click',
      (click) => click.detail > 1 && click.stopPropagation(),
      { capture: true },
    );
  }
}
