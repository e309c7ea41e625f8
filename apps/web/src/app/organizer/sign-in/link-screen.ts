import { ChangeDetectionStrategy, Component, inject } from '@angular/core';
import { takeUntilDestroyed } from '@angular/core/rxjs-interop';
import { ActivatedRoute, Router, RouterLink } from '@angular/router';
import { injectTranslator } from '../../ui/language';
import { request } from '../../connection/http';
import { Attempt } from '../controls/attempt';
import { Refusal } from '../controls/refusal';
import { landingPath } from './landing-path';
import { Session } from '../state/session';

@Component({
  selector: 'pc-link-screen',
  imports: [Refusal, RouterLink],
  template: `
    <main class="page narrow">
      @if (attempt.failure()) {
        <div class="card stack">
          <h1>{{ t('home.link.failed') }}</h1>
          <pc-refusal [of]="attempt" />
          <a class="button primary" routerLink="/desk">{{ t('home.link.usePassword') }}</a>
        </div>
      } @else {
        <p class="opening">{{ t('home.link.signingIn') }}</p>
      }
    </main>
  `,
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class LinkScreen {
  protected readonly t = injectTranslator();
  private readonly router = inject(Router);
  private readonly session = inject(Session);
  protected readonly attempt = new Attempt();

  constructor() {
    inject(ActivatedRoute)
      .fragment.pipe(takeUntilDestroyed())
      .subscribe((token) => void this.attempt.run(() => this.follow(token ?? '')));
  }

  private async follow(token: string): Promise<void> {
    try {
      await this.session.followLink({ token });
    } catch (error) {
      // A spent link, opened again in the browser that it signed in, should still lead to the desk.
      if (!(await request('GET access')).organizer) throw error;
    }
    await this.router.navigateByUrl(await landingPath(), { replaceUrl: true });
  }
}
