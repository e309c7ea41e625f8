import { booleanAttribute, ChangeDetectionStrategy, Component, computed, inject, input } from '@angular/core';
import { toSignal } from '@angular/core/rxjs-interop';
import { RouterLink } from '@angular/router';
import { catchError, EMPTY, exhaustMap, filter, from, timer } from 'rxjs';
import { request } from '../../connection/http';
import { Session } from '../state/session';

const ASK_EVERY_MS = 10_000;

/** Says that the second folder is getting no copies, or still holds what was erased. */
@Component({
  selector: 'pc-second-folder-notice',
  imports: [RouterLink],
  template: `
    @if (trouble() || notices()?.erasureWaits) {
      <div class="notice warn row no-print" role="status">
        <div class="grow stack tight">
          @switch (trouble()) {
            @case ('missing') {
              <p>
                <strong>The backup stick or folder is missing.</strong> Plug it back in, and it catches up by
                itself. Scores are still saved on the computer.
              </p>
            }
            @case ('full') {
              <p>
                <strong>The backup stick or folder is full.</strong> Make room on it, or choose another.
                Scores are still saved on the computer.
              </p>
            }
            @case ('slow') {
              <p>
                <strong>The backup stick or folder is not answering.</strong> Plug it in again, or choose
                another. Scores are still saved on the computer.
              </p>
            }
            @case ('failed') {
              <p>
                <strong>The backup stick or folder cannot be written to.</strong> Unlock it, or choose
                another. Scores are still saved on the computer.
              </p>
            }
          }
          @if (notices()?.erasureWaits) {
            <p>
              <strong>A backup stick or folder may still hold what you erased or deleted.</strong> Plug it in,
              and leave it in until this notice goes.
            </p>
          }
        </div>
        @if (session.isFirst()) {
          <a class="button compact" routerLink="/desk/backups">See the backups</a>
        }
      </div>
    }
  `,
  host: { class: 'no-box' },
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class SecondFolderNotice {
  readonly erasureOnly = input(false, { transform: booleanAttribute });
  protected readonly session = inject(Session);
  protected readonly notices = toSignal(
    timer(0, ASK_EVERY_MS).pipe(
      filter(() => this.session.hasStarter()),
      exhaustMap(() => from(request('GET starter/notices')).pipe(catchError(() => EMPTY))),
    ),
  );
  protected readonly trouble = computed(() => {
    const state = this.notices()?.state;
    return this.erasureOnly() || state === 'ready' || state === 'checking' ? null : state;
  });
}
