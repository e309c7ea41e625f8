import { booleanAttribute, ChangeDetectionStrategy, Component, computed, inject, input } from '@angular/core';
import { toSignal } from '@angular/core/rxjs-interop';
import { RouterLink } from '@angular/router';
import { catchError, EMPTY, exhaustMap, filter, from, timer } from 'rxjs';
import { msg } from '@plunge/i18n';
import { injectTranslator } from '../../ui/language';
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
          @if (trouble(); as words) {
            <p>
              <strong>{{ t(words.trouble) }}</strong> {{ t(words.advice) }} {{ t('home.drive.stillSaved') }}
            </p>
          }
          @if (notices()?.erasureWaits) {
            <p>
              <strong>{{ t('home.drive.erasureWaits') }}</strong> {{ t('home.drive.erasureAdvice') }}
            </p>
          }
        </div>
        @if (session.isFirst()) {
          <a class="button compact" routerLink="/desk/backups">{{ t('home.drive.seeBackups') }}</a>
        }
      </div>
    }
  `,
  host: { class: 'no-box' },
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class SecondFolderNotice {
  readonly erasureOnly = input(false, { transform: booleanAttribute });

  protected readonly t = injectTranslator();
  protected readonly session = inject(Session);
  protected readonly notices = toSignal(
    timer(0, ASK_EVERY_MS).pipe(
      filter(() => this.session.hasStarter()),
      exhaustMap(() => from(request('GET starter/notices')).pipe(catchError(() => EMPTY))),
    ),
  );
  protected readonly trouble = computed(() => {
    const state = this.notices()?.state;
    if (!state || this.erasureOnly() || state === 'ready' || state === 'checking') return undefined;
    return { trouble: msg(`home.drive.trouble.${state}`), advice: msg(`home.drive.advice.${state}`) };
  });
}
