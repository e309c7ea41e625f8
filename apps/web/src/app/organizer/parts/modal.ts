import {
  ChangeDetectionStrategy,
  Component,
  afterNextRender,
  DestroyRef,
  inject,
  input,
  output,
  viewChild,
  type ElementRef,
} from '@angular/core';
import { OpenEvent } from '../event/open-event';

/** A dialog that is open for as long as it is in the page. It starts at the control marked `data-first`. */
@Component({
  selector: 'pc-modal',
  template: `
    <dialog #dialog [attr.aria-label]="heading()" (close)="closed.emit()">
      <div class="stack">
        <div class="top">
          <h2 class="name">{{ heading() }}</h2>
          <button type="button" class="button quiet compact" (click)="dialog.close()">Close</button>
        </div>
        <ng-content />
      </div>
    </dialog>
  `,
  styles: `
    :host {
      display: contents;
    }
    .top {
      display: flex;
      align-items: center;
      justify-content: space-between;
      gap: 0.5rem;
    }
  `,
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class Modal {
  readonly heading = input.required<string>();
  readonly closed = output();
  private readonly dialog = viewChild.required<ElementRef<HTMLDialogElement>>('dialog');

  constructor() {
    inject(OpenEvent, { optional: true })?.seen.holdWhileOpen();
    const opener = document.activeElement;
    afterNextRender(() => {
      const dialog = this.dialog().nativeElement;
      dialog.showModal();
      dialog.querySelector<HTMLElement>('[data-first]')?.focus();
    });
    // The browser gives the focus back when a dialog closes, but not when it is taken out of the page.
    inject(DestroyRef).onDestroy(() => queueMicrotask(() => opener instanceof HTMLElement && opener.focus()));
  }
}
