import {
  afterNextRender,
  ChangeDetectionStrategy,
  Component,
  input,
  output,
  viewChild,
  type ElementRef,
} from '@angular/core';

/** A dialog that rises from the foot of the screen, in thumb's reach. It is open for as long as it is rendered. */
@Component({
  selector: 'pc-panel',
  template: `
    <dialog #dialog aria-labelledby="panel-heading" closedby="any" (close)="closed.emit()">
      <div class="stack">
        <div class="row spread">
          <h2 id="panel-heading">{{ heading() }}</h2>
          <button type="button" class="button quiet" (click)="dialog.close()">Close</button>
        </div>
        <ng-content />
      </div>
    </dialog>
  `,
  styles: `
    :host {
      display: contents;
    }
    dialog {
      --dialog-width: 30rem;
      margin-bottom: 0.5rem;
      padding: 0.5rem 0.85rem 1rem;
    }
  `,
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class Panel {
  readonly heading = input.required<string>();
  readonly closed = output();

  private readonly dialog = viewChild.required<ElementRef<HTMLDialogElement>>('dialog');

  constructor() {
    afterNextRender(() => this.dialog().nativeElement.showModal());
  }
}
