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
import { Address } from './address';
import { EventList } from './event-list';
import { EventPage } from './event-page';

@Component({
  selector: 'pc-spectator-page',
  imports: [Brand, EventList, EventPage, LostNotice],
  template: `
    <header class="masthead">
      <a href="/" class="home"><pc-brand /></a>
    </header>
    <main #main class="page" tabindex="-1">
      @if (address.place().event) {
        <pc-event-page />
      } @else {
        <pc-event-list />
      }
    </main>
    <footer class="page no-print">
      <nav class="row" aria-label="Plunge Console">
        <a href="/m">Score a table</a>
        <a href="/play">Play at home</a>
        <a href="/rules">Rules</a>
        <a href="/desk">Organizer's desk</a>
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
  protected readonly address = inject(Address);
  private readonly main = viewChild.required<ElementRef<HTMLElement>>('main');

  protected follow(click: MouseEvent): void {
    if (!this.address.follow(click)) return;
    // A tab stays where it is. Any other link goes with its view, and would take the keyboard's focus with it.
    if (click.target instanceof Element && click.target.closest('nav')) return;
    this.main().nativeElement.focus({ preventScroll: true });
    scrollTo({ top: 0 });
  }
}
