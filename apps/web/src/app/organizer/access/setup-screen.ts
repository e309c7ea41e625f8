import { ChangeDetectionStrategy, Component, inject, signal } from '@angular/core';
import { toSignal } from '@angular/core/rxjs-interop';
import { FormsModule } from '@angular/forms';
import { ActivatedRoute, Router, RouterLink } from '@angular/router';
import { Attempt } from '../parts/attempt';
import { FocusFirst } from '../parts/focus-first';
import { Refusal } from '../parts/refusal';
import { landingPath } from './landing-path';
import { Session } from './session';
import { SetupHint } from './setup-hint';

@Component({
  selector: 'pc-setup-screen',
  imports: [FocusFirst, FormsModule, Refusal, RouterLink, SetupHint],
  template: `
    @if (session.access()?.needsSetup === false && !attempt.busy()) {
      <main class="page narrow">
        <div class="card stack">
          <h1>This console is already set up</h1>
          <p>The set-up link works only once.</p>
          <a class="button primary" routerLink="/desk">Go to the desk</a>
        </div>
      </main>
    } @else if (token(); as token) {
      <main class="page narrow">
        <form class="card stack" ngNativeValidate (ngSubmit)="setUp(token)">
          <h1>Welcome to the desk</h1>
          <p>You are the organizer. Choose the name and password that you will sign in with.</p>
          <label class="field"
            ><span>Your name</span
            ><input name="name" autocomplete="username" required pcFocusFirst [(ngModel)]="name"
          /></label>
          <div class="field">
            <label class="field"
              ><span>Password</span
              ><input
                name="password"
                autocomplete="new-password"
                minlength="8"
                required
                aria-describedby="password-hint"
                [type]="shown() ? 'text' : 'password'"
                [(ngModel)]="password"
            /></label>
            <small id="password-hint">At least 8 characters.</small>
          </div>
          <label class="choice"
            ><input type="checkbox" name="shown" [(ngModel)]="shown" />Show what I type</label
          >
          <pc-refusal [of]="attempt" />
          <button class="button primary" [attr.aria-disabled]="attempt.busy()">Open the desk</button>
        </form>
      </main>
    } @else {
      <pc-setup-hint />
    }
  `,
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class SetupScreen {
  private readonly router = inject(Router);
  protected readonly session = inject(Session);
  protected readonly token = toSignal(inject(ActivatedRoute).fragment);
  protected readonly name = signal('');
  protected readonly password = signal('');
  protected readonly shown = signal(false);
  protected readonly attempt = new Attempt();

  protected setUp(token: string): void {
    void this.attempt.run(async () => {
      await this.session.setUp({ token, name: this.name(), password: this.password() });
      await this.router.navigateByUrl(await landingPath(), { replaceUrl: true });
    });
  }
}
