import { ChangeDetectionStrategy, Component, inject, signal } from '@angular/core';
import { toSignal } from '@angular/core/rxjs-interop';
import { FormsModule } from '@angular/forms';
import { ActivatedRoute, Router, RouterLink } from '@angular/router';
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
          <pc-new-credentials [(name)]="name" [(password)]="password" />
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
  protected readonly attempt = new Attempt();

  protected setUp(token: string): void {
    void this.attempt.run(async () => {
      await this.session.setUp({ token, name: this.name(), password: this.password() });
      await this.router.navigateByUrl(await landingPath(), { replaceUrl: true });
    });
  }
}
