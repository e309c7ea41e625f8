import { ChangeDetectionStrategy, Component, inject, output, signal } from '@angular/core';
import type { Erasure, ErasurePreview, ErasureRequest } from '@plunge/contracts';
import { allOf } from '@plunge/i18n';
import { injectTranslator } from '../../ui/language';
import { OpenEvent } from '../state/open-event';
import { Attempt } from '../controls/attempt';
import { ConfirmButton } from '../controls/confirm-button';
import { Modal } from '../controls/modal';
import { Refusal } from '../controls/refusal';

/** Erasing and deleting rewrite every backup before they answer. */
export const ERASING_TIMEOUT_MS = 10 * 60_000;

/** Shows each text that erasing would change, and lets the organizer keep any that names no child. */
@Component({
  selector: 'pc-erase-dialog',
  imports: [ConfirmButton, Modal, Refusal],
  templateUrl: './erase-dialog.html',
  host: { class: 'no-box' },
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class EraseDialog {
  readonly closed = output();
  readonly erased = output<Erasure>();

  protected readonly t = injectTranslator();
  private readonly event = inject(OpenEvent);
  protected readonly preview = signal<ErasurePreview | undefined>(undefined);
  protected readonly keep = signal<string[]>([]);
  protected readonly attempt = new Attempt();
  protected readonly allOf = allOf;

  constructor() {
    void this.attempt.run(async () => this.preview.set(await this.event.ask('GET ~/erasure')));
  }

  protected toggle(text: string): void {
    this.keep.update((keep) =>
      keep.includes(text) ? keep.filter((each) => each !== text) : [...keep, text],
    );
  }

  protected erase(): void {
    void this.attempt.run(async () => {
      const body: ErasureRequest = { keep: this.keep() };
      this.erased.emit(await this.event.ask('POST ~/erasure', { body, timeoutMs: ERASING_TIMEOUT_MS }));
    });
  }
}
