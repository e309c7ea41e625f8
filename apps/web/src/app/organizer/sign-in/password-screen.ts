import { ChangeDetectionStrategy, Component, inject, signal } from '@angular/core';
import { takeUntilDestroyed } from '@angular/core/rxjs-interop';
import { FormsModule } from '@angular/forms';
import { ActivatedRoute, Router, RouterLink } from '@angular/router';
import { injectTranslator } from '../../ui/language';
import { request } from '../../connection/http';
import { Attempt } from '../controls/attempt';
import { Refusal } from '../controls/refusal';
import { Session } from '../state/session';
import { landingPath } from './landing-path';
import { NewCredentials } from './new-credentials';

/** Where a teacher's link leads, whether it is their invitation or for a forgotten password. */
@Component({
  selector: 'pc-password-screen',
  imports: [FormsModule, NewCredentials, Refusal, RouterLink],
  template: `
    <main class="page narrow">
      @if (link(); as link) {
        <form class="card stack" ngNativeValidate (ngSubmit)="choose(link.token)">
          <h1>{{ t('home.screen.password') }}</h1>
          <p>{{ t('home.newPassword.advice') }}</p>
          <pc-new-credentials [named]="true" [name]="link.name" [(password)]="password" />
          <pc-refusal [of]="choosing" />
          <button class="button primary" [attr.aria-disabled]="choosing.busy()">
            {{ t('home.newPassword.confirm') }}
          </button>
        </form>
      } @else if (checking.failure()) {
        <div class="card stack">
          <h1>{{ t('home.newPassword.failed') }}</h1>
          <pc-refusal [of]="checking" />
          @if (session.hasStarter()) {
            <p>
              @let again = t.parts('home.newPassword.again'); {{ again[0] }}<strong>{{ again[1] }}</strong
              >{{ again[2] }}
            </p>
          }
          <a class="button primary" routerLink="/desk">{{ t('home.link.usePassword') }}</a>
        </div>
      } @else {
        <p class="opening">{{ t('home.newPassword.checking') }}</p>
      }
    </main>
  `,
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class PasswordScreen {
  protected readonly t = injectTranslator();
  private readonly router = inject(Router);
  protected readonly session = inject(Session);
  protected readonly link = signal<{ token: string; name: string } | undefined>(undefined);
  protected readonly password = signal('');
  protected readonly checking = new Attempt();
  protected readonly choosing = new Attempt();

  constructor() {
    inject(ActivatedRoute)
      .fragment.pipe(takeUntilDestroyed())
      .subscribe((token) => void this.checking.run(() => this.check(token ?? '')));
  }

  protected choose(token: string): void {
    void this.choosing.run(async () => {
      await this.session.choosePassword({ token, password: this.password() });
      await this.router.navigateByUrl(await landingPath(), { replaceUrl: true });
    });
  }

  private async check(token: string): Promise<void> {
    this.link.set(undefined);
    const { name } = await request('POST access/password/preview', { body: { token } });
    this.link.set({ token, name });
  }
}
