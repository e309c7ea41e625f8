import { ChangeDetectionStrategy, Component, inject, signal } from '@angular/core';
import { FormsModule } from '@angular/forms';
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
        <h1>Sign in to the desk</h1>
        <label class="field"
          ><span>Your name</span
          ><input name="name" autocomplete="username" required pcFocusFirst [(ngModel)]="name"
        /></label>
        <label class="field"
          ><span>Password</span
          ><input
            name="password"
            type="password"
            autocomplete="current-password"
            required
            [(ngModel)]="password"
        /></label>
        <pc-refusal [of]="attempt" />
        <button class="button primary" [attr.aria-disabled]="attempt.busy()">Sign in</button>
      </form>
      @if (session.hasStarter()) {
        <p class="soft">
          If you set this console up and have forgotten your name or password, double-click
          <strong>Forgot password</strong> in the folder that you start it from. Anybody else can get a link
          for a new password from whoever set it up.
        </p>
      } @else {
        <p class="soft">If you have forgotten your password, ask whoever set this console up for a link.</p>
      }
      <p class="soft">
        Only organizers sign in. A monitor scans the code on the table, and anyone can follow the day on the
        <a href="/">public page</a>.
      </p>
    </main>
  `,
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class SignInScreen {
  protected readonly session = inject(Session);
  protected readonly name = signal('');
  protected readonly password = signal('');
  protected readonly attempt = new Attempt();

  protected signIn(): void {
    void this.attempt.run(() => this.session.signIn({ name: this.name(), password: this.password() }));
  }
}
