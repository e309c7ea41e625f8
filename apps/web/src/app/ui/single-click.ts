import { Directive, ElementRef, inject } from '@angular/core';

function isTypedIn(field: EventTarget | null): boolean {
  return field instanceof HTMLTextAreaElement || (field instanceof HTMLInputElement && field.type === 'text');
}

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
    // Two presses with typing between them are both meant, however quick.
    let hasTyped = false;
    const press = (click: MouseEvent): void => {
      if (click.detail > 1 && !hasTyped) drop(click);
      hasTyped = false;
    };
    host.addEventListener('input', ({ target }) => (hasTyped = isTypedIn(target)), first);
    host.addEventListener('click', press, first);
    host.addEventListener('keydown', (key) => key.repeat && key.key === 'Enter' && drop(key), first);
  }
}
