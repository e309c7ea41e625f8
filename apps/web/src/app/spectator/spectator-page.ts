import {
  ChangeDetectionStrategy,
  Component,
  ElementRef,
  inject,
  viewChild,
  ViewEncapsulation,
} from '@angular/core';
import { LostNotice } from '../connection/lost-notice';
import { Brand } from '../ui/brand';
import { injectTranslator } from '../ui/language';
import { LanguageSwitch } from '../ui/language-switch';
import { Address } from './address';
import { EventList } from './event-list';
import { EventPage } from './event-page';
import { TeamFinder } from './team/team-finder';
import { WatchedEvent } from './watched-event';

@Component({
  selector: 'pc-spectator-page',
  imports: [Brand, EventList, EventPage, LanguageSwitch, LostNotice, TeamFinder],
  template: `
    <header class="masthead">
      <div class="title">
        <img src="icon.svg" alt="" width="48" height="48" />
        <h1 class="name">{{ event.view()?.name ?? t('spectator.title') }}</h1>
      </div>
      <div class="tools">
        @if (event.view()) {
          <pc-team-finder />
        }
        <pc-language-switch />
      </div>
    </header>
    <main #main class="page" tabindex="-1">
      @if (address.place().event) {
        <pc-event-page />
      } @else {
        <pc-event-list />
      }
    </main>
    <footer class="page row no-print">
      <pc-brand home="/" />
      <nav class="row small" aria-label="Plunge Console">
        <a href="/m">{{ t('spectator.toMonitor') }}</a>
        <a href="/play">{{ t('spectator.toPlay') }}</a>
        <a href="/rules">{{ t('spectator.toRules') }}</a>
        <a href="/desk">{{ t('spectator.toDesk') }}</a>
      </nav>
    </footer>
    <pc-lost-notice />
  `,
  styleUrl: './spectator.css',
  encapsulation: ViewEncapsulation.None,
  host: { '(click)': 'follow($event)' },
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class SpectatorPage {
  protected readonly t = injectTranslator();
  protected readonly address = inject(Address);
  protected readonly event = inject(WatchedEvent);
  private readonly main = viewChild.required<ElementRef<HTMLElement>>('main');

  protected follow(click: MouseEvent): void {
    if (!this.address.follow(click)) return;
    // A tab stays where it is. Any other link goes with its view, and would take the keyboard's focus with it.
    if (click.target instanceof Element && click.target.closest('nav')) return;
    this.main().nativeElement.focus({ preventScroll: true });
    scrollTo({ top: 0 });
  }
}
