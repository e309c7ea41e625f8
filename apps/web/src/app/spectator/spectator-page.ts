import { ChangeDetectionStrategy, Component, inject, ViewEncapsulation } from '@angular/core';
import { Brand } from '../ui/brand';
import { Address } from './address';
import { EventList } from './event-list';
import { EventPage } from './event-page';

@Component({
  selector: 'pc-spectator-page',
  imports: [Brand, EventList, EventPage],
  template: `
    <header class="masthead"><pc-brand /></header>
    <main class="page">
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
  `,
  styleUrl: './spectator.css',
  encapsulation: ViewEncapsulation.None,
  host: { '(click)': 'follow($event)' },
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class SpectatorPage {
  protected readonly address = inject(Address);

  protected follow(click: MouseEvent): void {
    if (this.address.follow(click)) scrollTo({ top: 0 });
  }
}
