import { ChangeDetectionStrategy, Component, inject, signal } from '@angular/core';
import { toSignal } from '@angular/core/rxjs-interop';
import { FormsModule } from '@angular/forms';
import { ActivatedRoute, Router, RouterLink } from '@angular/router';
import { injectTranslator } from '../../ui/language';
import { Attempt } from '../controls/attempt';
import { Refusal } from '../controls/refusal';
import { landingPath } from './landing-path';
import { NewCredentials } from './new-credentials';
import { Session } from '../state/session';
import { SetupHint } from './setup-hint';

@Component({
  selector: 'pc-setup-screen',
  imports: [FormsModule, NewCredentials, Refusal, RouterLink, SetupHint],
  template: `
    @if (session.access()?.needsSetup === false && !attempt.busy()) {
      <main class="page narrow">
        <div class="card stack">
          <h1>{{ t('home.setup.done') }}</h1>
          <p>{{ t('home.setup.onlyOnce') }}</p>
          <a class="button primary" routerLink="/desk">{{ t('home.setup.goToDesk') }}</a>
        </div>
      </main>
    } @else if (token(); as token) {
      <main class="page narrow">
        <form class="card stack" ngNativeValidate (ngSubmit)="setUp(token)">
          <h1>{{ t('home.setup.welcome') }}</h1>
          <p>{{ t('home.setup.advice') }}</p>
          <pc-new-credentials [(name)]="name" [(password)]="password" />
          <pc-refusal [of]="attempt" />
          <button class="button primary" [attr.aria-disabled]="attempt.busy()">
            {{ t('home.setup.confirm') }}
          </button>
        </form>
      </main>
    } @else {
      <pc-setup-hint />
    }
  `,
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class SetupScreen {
  protected readonly t = injectTranslator();
  private readonly router = inject(Router);
  protected readonly session = inject(Session);
  protected readonly token = toSignal(inject(ActivatedRoute).fragment);
  protected readonly name = signal('');
  protected readonly password = signal('');
  protected readonly attempt = new Attempt();

  protected setUp(token: string): void {
    void this.attempt.run(async () => {
      await this.session.setUp({ token, name: this.name(), password: this.password() });
      await this.router.navigateByUrl(await landingPath(), { replaceUrl: true });
    });
  }
}
