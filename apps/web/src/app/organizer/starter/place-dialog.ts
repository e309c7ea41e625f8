import { ChangeDetectionStrategy, Component, output, signal } from '@angular/core';
import { toSignal } from '@angular/core/rxjs-interop';
import { FormsModule } from '@angular/forms';
import type { Drive } from '@plunge/contracts';
import { catchError, EMPTY, exhaustMap, from, timer } from 'rxjs';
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
    <pc-modal heading="Where should the copies go?" (closed)="closed.emit()">
      <p>
        The console makes a folder of its own there, and touches nothing else. The copies hold children's
        names, so keep the stick safe, and choose no drive that is shared or goes to the cloud.
      </p>
      <div class="stack tight" aria-live="polite">
        @for (drive of found()?.drives; track drive.path) {
          <div class="row spread">
            <span class="grow name">
              <strong>{{ drive.path }}</strong><br />
              <span class="soft small">{{ gigabytes(drive) }} GB free</span>
            </span>
            <button
              type="button"
              class="button primary"
              [attr.aria-label]="'Use this drive: ' + drive.path"
              [attr.aria-disabled]="choosing.busy()"
              (click)="choose(drive.path)"
            >
              Use this drive
            </button>
          </div>
        } @empty {
          <p class="empty">Plug a memory stick into the console's computer, and it will show here.</p>
        }
      </div>
      <details>
        <summary>Type a folder instead</summary>
        <form class="stack" ngNativeValidate (ngSubmit)="choose(typed())">
          <label class="field"
            ><span>The folder's whole path</span
            ><input name="place" required autocomplete="off" spellcheck="false" [(ngModel)]="typed"
          /></label>
          <div class="row ending">
            <button class="button" [attr.aria-disabled]="choosing.busy()">Use this folder</button>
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
