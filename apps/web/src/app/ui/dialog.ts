import {
  afterNextRender,
  ChangeDetectionStrategy,
  Component,
  DestroyRef,
  inject,
  input,
  output,
  viewChild,
  type ElementRef,
} from '@angular/core';
import { injectTranslator } from './language';

/** A dialog that is open for as long as it is in the page. It starts at the control marked `data-first`. */
@Component({
  selector: 'pc-dialog',
  template: `
    <dialog #dialog [attr.aria-label]="heading()" [attr.closedby]="closedBy()" (close)="closed.emit()">
      <div class="stack">
        <div class="row spread">
          <h2 class="name">{{ heading() }}</h2>
          <button type="button" class="button quiet" (click)="dialog.close()">{{ t('common.close') }}</button>
        </div>
        <ng-content />
      </div>
    </dialog>
  `,
  styles: `
    :host {
      display: contents;
    }
    h2 {
      flex: 1;
    }
  `,
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class Dialog {
  protected readonly t = injectTranslator();
  readonly heading = input.required<string>();
  /** With `any`, a tap outside closes it. One that holds a long form wants `closerequest`. */
  readonly closedBy = input<'any' | 'closerequest'>('any');
  readonly closed = output();

  private readonly dialog = viewChild.required<ElementRef<HTMLDialogElement>>('dialog');

  constructor() {
    const opener = document.activeElement;
    afterNextRender(() => {
      const dialog = this.dialog().nativeElement;
      dialog.showModal();
      dialog.querySelector<HTMLElement>('[data-first]')?.focus();
    });
    // The browser gives the focus back when a dialog closes, but not when it is taken out of the page.
    inject(DestroyRef).onDestroy(() =>
      queueMicrotask(() => {
        if (opener instanceof HTMLElement && document.activeElement === document.body) opener.focus();
      }),
    );
  }
}
