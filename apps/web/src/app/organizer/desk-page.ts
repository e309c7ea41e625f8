import { ChangeDetectionStrategy, Component, computed, inject, ViewEncapsulation } from '@angular/core';
import { Router, RouterLink, RouterOutlet } from '@angular/router';
import { injectTranslator } from '../ui/language';
import { ServerConnection } from '../connection/server-connection';
import { Brand } from '../ui/brand';
import { keepScreenOn } from '../ui/keep-screen-on';
import { LanguageSwitch } from '../ui/language-switch';
import { OpenScreen } from './open-screen';
import { helpAddress } from './state/help';
import { LINK_SCREENS } from './state/screens';
import { Session } from './state/session';
import { Attempt } from './controls/attempt';
import { FieldFaults } from './controls/field-faults';
import { Refusal } from './controls/refusal';
import { SingleClick } from '../ui/single-click';
import { ScreenLoadFailure } from './screen-loading';

@Component({
  selector: 'pc-desk-page',
  imports: [Brand, LanguageSwitch, Refusal, RouterLink, RouterOutlet],
  template: `
    <header class="masthead">
      <pc-brand />
      <div class="row tight aids">
        <pc-language-switch />
        <a target="_blank" [href]="help()">{{ t('home.help') }}</a>
      </div>
      @if (session.access()?.organizer && !session.isStopped()) {
        <div class="row tight">
          <a class="button quiet compact" routerLink="/desk">{{ t('home.allEvents') }}</a>
          <button type="button" class="button quiet compact" (click)="signOut()">
            {{ t('home.signOut') }}
          </button>
        </div>
      }
    </header>
    <pc-refusal class="page" [of]="leaving" />
    @if (session.isStopped()) {
      <main class="page narrow">
        <div class="card stack" role="status">
          <h1>{{ t('home.stopped') }}</h1>
          <p>
            @let stoppedAdvice = t.parts('home.stoppedAdvice');
            {{ stoppedAdvice[0] }}<strong>{{ stoppedAdvice[1] }}</strong
            >{{ stoppedAdvice[2] }}
          </p>
        </div>
      </main>
    } @else {
      <router-outlet />
    }
    <div class="lost no-print" role="status">
      @if (server.state() === 'lost' && !session.isStopped()) {
        <p class="notice bad">
          <strong>{{ t('home.lost') }}</strong>
          {{ t('home.lostEffect') }}
          @if (session.hasStarter()) {
            @let lostAdvice = t.parts('home.lostAdvice');
            {{ lostAdvice[0] }}<strong>{{ lostAdvice[1] }}</strong
            >{{ lostAdvice[2] }}
          }
        </p>
      }
      @if (failure.url(); as url) {
        <div class="notice bad row">
          <p class="grow">
            <strong>{{ t('home.notLoaded') }}</strong>
            {{ t('home.notLoadedAdvice') }}
          </p>
          <button type="button" class="button compact" (click)="failure.retry(url)">
            {{ t('home.tryAgain') }}
          </button>
        </div>
      }
    </div>
  `,
  styleUrls: ['./desk.css', './desk-fields.css'],
  hostDirectives: [FieldFaults, SingleClick],
  // Its styles are shared by every desk screen, and no other area pays for them.
  encapsulation: ViewEncapsulation.None,
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class DeskPage {
  protected readonly t = injectTranslator();
  private readonly router = inject(Router);
  protected readonly session = inject(Session);
  protected readonly server = inject(ServerConnection);
  protected readonly failure = inject(ScreenLoadFailure);
  protected readonly leaving = new Attempt();
  private readonly screen = inject(OpenScreen).screen;

  /** Until somebody signs in, the sign-in form stands in for every screen but those that a link opens. */
  protected readonly help = computed(() => {
    const [screen = '', access] = [this.screen(), this.session.access()];
    if (!access || access.organizer || screen in LINK_SCREENS) return helpAddress(screen);
    return helpAddress(access.needsSetup ? 'setup' : 'sign-in');
  });

  constructor() {
    keepScreenOn();
  }

  protected async signOut(): Promise<void> {
    if (await this.leaving.run(() => this.session.signOut())) await this.router.navigate(['/desk']);
  }
}
