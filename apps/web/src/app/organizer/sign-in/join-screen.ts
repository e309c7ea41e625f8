import { ChangeDetectionStrategy, Component, inject, signal } from '@angular/core';
import { toSignal } from '@angular/core/rxjs-interop';
import { FormsModule } from '@angular/forms';
import { ActivatedRoute, Router } from '@angular/router';
import { injectTranslator } from '../../ui/language';
import { Attempt } from '../controls/attempt';
import { Refusal } from '../controls/refusal';
import { NewCredentials } from './new-credentials';
import { Session } from '../state/session';

@Component({
  selector: 'pc-join-screen',
  imports: [FormsModule, NewCredentials, Refusal],
  template: `
    <main class="page narrow">
      <form class="card stack" ngNativeValidate (ngSubmit)="join()">
        <h1>{{ t('home.join.heading') }}</h1>
        @if (session.access(); as access) {
          @if (access.organizer) {
            <p class="name">{{ t('home.join.as', { name: access.organizer.name }) }}</p>
          } @else {
            <p>{{ t('home.join.advice') }}</p>
            <pc-new-credentials [(name)]="name" [(password)]="password" />
          }
          <pc-refusal [of]="attempt" />
          <button class="button primary" [attr.aria-disabled]="attempt.busy()">
            {{ t('home.join.confirm') }}
          </button>
        }
      </form>
    </main>
  `,
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class JoinScreen {
  protected readonly t = injectTranslator();
  private readonly router = inject(Router);
  private readonly token = toSignal(inject(ActivatedRoute).fragment);
  protected readonly session = inject(Session);
  protected readonly name = signal('');
  protected readonly password = signal('');
  protected readonly attempt = new Attempt();

  protected join(): void {
    const credentials = this.session.access()?.organizer
      ? {}
      : { name: this.name(), password: this.password() };
    void this.attempt.run(async () => {
      const { id } = await this.session.join({ token: this.token() ?? '', ...credentials });
      await this.router.navigateByUrl(`/desk/events/${id}`, { replaceUrl: true });
    });
  }
}
