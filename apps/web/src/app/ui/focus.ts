import { afterNextRender, ElementRef, inject, Injector } from '@angular/core';

/** Gives a function that puts the focus on a part of this component, once the page shows it. */
export function injectFocus(): (selector: string) => void {
  const host = inject<ElementRef<HTMLElement>>(ElementRef).nativeElement;
  const injector = inject(Injector);
  return (selector) => {
    if (host.isConnected)
      afterNextRender(() => host.querySelector<HTMLElement>(selector)?.focus(), { injector });
  };
}
