import { Directive, ElementRef, inject } from '@angular/core';

/**
 * Makes a double click, or Enter held down, one press of any control inside. The first press often changes what the
 * control does, as Undo becomes Redo, or brings another under the pointer, and the second would take that unread.
 */
@Directive()
export class SingleClick {
  constructor() {
    const host = inject<ElementRef<HTMLElement>>(ElementRef).nativeElement;
    const drop = (event: Event): void => {
      event.preventDefault();
      event.stopPropagation();
    };
    const first = { capture: true };
    host.addEventListener('click', (click) => click.detail > 1 && drop(click), first);
    host.addEventListener('keydown', (key) => key.repeat && key.key === 'Enter' && drop(key), first);
  }
}
