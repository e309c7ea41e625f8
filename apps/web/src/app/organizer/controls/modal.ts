import { ChangeDetectionStrategy, Component, inject, input, output } from '@angular/core';
import { Dialog } from '../../ui/dialog';
import { OpenEvent } from '../state/open-event';

/** A dialog at the desk. A stray click does not close it, and what another desk changes meanwhile counts as unseen. */
@Component({
  selector: 'pc-modal',
  imports: [Dialog],
  template: `
    <pc-dialog closedBy="closerequest" [heading]="heading()" (closed)="closed.emit()"
      ><ng-content
    /></pc-dialog>
  `,
  host: { class: 'no-box' },
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class Modal {
  readonly heading = input.required<string>();
  readonly closed = output();

  constructor() {
    inject(OpenEvent, { optional: true })?.seen.holdWhileOpen();
  }
}
