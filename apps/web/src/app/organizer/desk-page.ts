import { ChangeDetectionStrategy, Component, inject, ViewEncapsulation } from '@angular/core';
import { Router, RouterLink, RouterOutlet } from '@angular/router';
import { ServerConnection } from '../connection/server-connection';
import { Brand } from '../ui/brand';
import { keepScreenOn } from '../ui/keep-screen-on';
import { Session } from './state/session';
import { Attempt } from './controls/attempt';
import { FieldFaults } from './controls/field-faults';
import { Refusal } from './controls/refusal';
import { SingleClick } from './controls/single-click';
import { ScreenLoadFailure } from './screen-loading';

@Component({
  selector: 'pc-desk-page',
  imports: [Brand, Refusal, RouterLink, RouterOutlet],
  template: `
    <header class="masthead">
      <pc-brand />
      @if (session.access()?.organizer && !session.isStopped()) {
        <div class="row tight">
          <a class="button quiet compact" routerLink="/desk">All events</a>
          <button type="button" class="button quiet compact" (click)="signOut()">Sign out</button>
        </div>
      }
    </header>
    <pc-refusal class="page" [of]="leaving" />
    @if (session.isStopped()) {
      <main class="page narrow">
        <div class="card stack" role="status">
          <h1>The console has been stopped</h1>
          <p>
            Everything is saved, and you can close this page. To go on, double-click
            <strong>Start Plunge Console</strong>.
          </p>
        </div>
      </main>
    } @else {
      <router-outlet />
    }
    <div class="lost no-print" role="status">
      @if (server.state() === 'lost' && !session.isStopped()) {
        <p class="notice bad">
          <strong>The desk has lost Plunge Console, and is trying again.</strong>
          What you see may be out of date. Tables can go on scoring.
          @if (session.hasStarter()) {
            If its window was closed, double-click <strong>Start Plunge Console</strong> on its computer.
          }
        </p>
      }
      @if (failure.url(); as url) {
        <div class="notice bad row">
          <p class="grow">
            <strong>That screen did not load.</strong>
            Check the Wi-Fi, and that Plunge Console is still running.
          </p>
          <button type="button" class="button compact" (click)="failure.retry(url)">Try again</button>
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
  private readonly router = inject(Router);
  protected readonly session = inject(Session);
  protected readonly server = inject(ServerConnection);
  protected readonly failure = inject(ScreenLoadFailure);
  protected readonly leaving = new Attempt();

  constructor() {
    keepScreenOn();
  }

  protected async signOut(): Promise<void> {
    if (await this.leaving.run(() => this.session.signOut())) await this.router.navigate(['/desk']);
  }
}
