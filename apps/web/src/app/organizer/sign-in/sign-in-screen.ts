import { ChangeDetectionStrategy, Component, inject, signal } from '@angular/core';
import { FormsModule } from '@angular/forms';
import { injectTranslator } from '../../ui/language';
import { Attempt } from '../controls/attempt';
import { FocusFirst } from '../controls/focus-first';
import { Refusal } from '../controls/refusal';
import { Session } from '../state/session';

@Component({
  selector: 'pc-sign-in-screen',
  imports: [FocusFirst, FormsModule, Refusal],
  template: `
    <main class="page narrow stack">
      <form class="card stack" ngNativeValidate (ngSubmit)="signIn()">
        <h1>{{ t('home.signIn.heading') }}</h1>
        <label class="field"
          ><span>{{ t('home.yourName') }}</span
          ><input name="name" autocomplete="username" required pcFocusFirst [(ngModel)]="name"
        /></label>
        <label class="field"
          ><span>{{ t('home.password') }}</span
          ><input
            name="password"
            type="password"
            autocomplete="current-password"
            required
            [(ngModel)]="password"
        /></label>
        <pc-refusal [of]="attempt" />
        <button class="button primary" [attr.aria-disabled]="attempt.busy()">
          {{ t('home.signIn.confirm') }}
        </button>
      </form>
      @if (session.hasStarter()) {
        <p class="soft">
          @let forgotWithStarter = t.parts('home.signIn.forgotWithStarter');
          {{ forgotWithStarter[0] }}<strong>{{ forgotWithStarter[1] }}</strong
          >{{ forgotWithStarter[2] }}
        </p>
      } @else {
        <p class="soft">{{ t('home.signIn.forgot') }}</p>
      }
      <p class="soft">
        @let others = t.parts('home.signIn.others');
        {{ others[0] }}<a href="/">{{ others[1] }}</a
        >{{ others[2] }}
      </p>
    </main>
  `,
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class SignInScreen {
  protected readonly t = injectTranslator();
  protected readonly session = inject(Session);
  protected readonly name = signal('');
  protected readonly password = signal('');
  protected readonly attempt = new Attempt();

  protected signIn(): void {
    void this.attempt.run(() => this.session.signIn({ name: this.name(), password: this.password() }));
  }
}
