import { ChangeDetectionStrategy, Component, inject } from '@angular/core';
import { RouterOutlet } from '@angular/router';
import { injectTranslator } from '../../ui/language';
import { Session } from '../state/session';
import { SetupHint } from './setup-hint';
import { SignInScreen } from './sign-in-screen';

/** Shows the sign-in form until an organizer is signed in. Signing in happens in place, so the organizer ends up where they were going. */
@Component({
  selector: 'pc-signed-in',
  imports: [RouterOutlet, SetupHint, SignInScreen],
  template: `
    @if (session.access(); as access) {
      @if (access.organizer) {
        <router-outlet />
      } @else if (access.needsSetup) {
        <pc-setup-hint />
      } @else {
        <pc-sign-in-screen />
      }
    } @else {
      <main>
        <p class="opening">{{ t('home.opening') }}</p>
      </main>
    }
  `,
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class SignedIn {
  protected readonly t = injectTranslator();
  protected readonly session = inject(Session);
}
