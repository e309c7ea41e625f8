import { ChangeDetectionStrategy, Component, output, signal } from '@angular/core';
import { toSignal } from '@angular/core/rxjs-interop';
import { FormsModule } from '@angular/forms';
import type { Drive } from '@plunge/contracts';
import { catchError, EMPTY, exhaustMap, from, timer } from 'rxjs';
import { injectTranslator } from '../../ui/language';
import { request } from '../../connection/http';
import { Attempt } from '../controls/attempt';
import { Modal } from '../controls/modal';
import { Refusal } from '../controls/refusal';

const LOOK_EVERY_MS = 2_000;

/** Offers each drive as it is plugged in, and takes a typed folder too. */
@Component({
  selector: 'pc-place-dialog',
  imports: [FormsModule, Modal, Refusal],
  template: `
    <pc-modal [heading]="t('backups.place.heading')" (closed)="closed.emit()">
      <p>
        {{ t('backups.place.advice') }}
      </p>
      <div class="stack tight" aria-live="polite">
        @for (drive of found()?.drives; track drive.path) {
          <div class="row spread">
            <span class="grow name">
              <strong>{{ drive.path }}</strong><br />
              <span class="soft small">{{ t('backups.place.free', { gigabytes: gigabytes(drive) }) }}</span>
            </span>
            <button
              type="button"
              class="button primary"
              [attr.aria-label]="t('backups.place.useNamed', { path: drive.path })"
              [attr.aria-disabled]="choosing.busy()"
              (click)="choose(drive.path)"
            >
              {{ t('backups.place.use') }}
            </button>
          </div>
        } @empty {
          <p class="empty">{{ t('backups.place.plugIn') }}</p>
        }
      </div>
      <details>
        <summary>{{ t('backups.place.type') }}</summary>
        <form class="stack" ngNativeValidate (ngSubmit)="choose(typed())">
          <label class="field"
            ><span>{{ t('backups.place.path') }}</span
            ><input name="place" required autocomplete="off" spellcheck="false" [(ngModel)]="typed"
          /></label>
          <div class="row ending">
            <button class="button" [attr.aria-disabled]="choosing.busy()">
              {{ t('backups.place.useFolder') }}
            </button>
          </div>
        </form>
      </details>
      <pc-refusal [of]="choosing" />
    </pc-modal>
  `,
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class PlaceDialog {
  readonly closed = output();
  readonly chosen = output();

  protected readonly t = injectTranslator();
  protected readonly typed = signal('');
  protected readonly choosing = new Attempt();
  protected readonly found = toSignal(
    timer(0, LOOK_EVERY_MS).pipe(
      exhaustMap(() => from(request('GET starter/drives')).pipe(catchError(() => EMPTY))),
    ),
  );

  protected gigabytes({ freeBytes }: Drive): string {
    return (freeBytes / 1e9).toFixed(1);
  }

  protected async choose(place: string): Promise<void> {
    if (await this.choosing.run(() => request('PUT starter/second-folder', { body: { place } })))
      this.chosen.emit();
  }
}
