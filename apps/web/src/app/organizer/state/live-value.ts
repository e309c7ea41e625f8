import { Directive, effect, ElementRef, inject, input, signal } from '@angular/core';

/** In place of `[value]`, for a box that saves on `change`: another desk's edit waits while this one is typing. */
@Directive({
  selector: 'input[pcLiveValue]',
  host: { '(input)': 'typing.set(true)', '(change)': 'typing.set(false)', '(blur)': 'typing.set(false)' },
})
export class LiveValue {
  readonly value = input.required<string>({ alias: 'pcLiveValue' });

  protected readonly typing = signal(false);

  constructor() {
    const box = inject<ElementRef<HTMLInputElement>>(ElementRef).nativeElement;
    effect(() => {
      if (!this.typing()) box.value = this.value();
    });
  }
}
