import { ChangeDetectionStrategy, Component, inject, ViewEncapsulation } from '@angular/core';
import { LostNotice } from '../connection/lost-notice';
import { Address } from './address';
import { StandingsView } from './standings-view';
import { WatchedEvent } from './watched-event';

/** The standings alone, for a frame on a school's own site. */
@Component({
  selector: 'pc-embed-page',
  imports: [LostNotice, StandingsView],
  template: `
    <main class="page stack">
      @if (event.view(); as details) {
        <h1 class="name">{{ details.name }}{{ event.divided() ? ' · ' + event.division()?.name : '' }}</h1>
        <pc-standings-view [embedded]="true" />
        <a target="_blank" [href]="address.to({})">Follow the whole day</a>
      } @else if (event.problem() || !event.slug()) {
        <p class="empty">There is no such event. Check the address in this frame's code.</p>
      } @else {
        <p class="opening">Opening the standings…</p>
      }
    </main>
    <pc-lost-notice />
  `,
  styleUrl: './spectator.css',
  encapsulation: ViewEncapsulation.None,
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class EmbedPage {
  protected readonly address = inject(Address);
  protected readonly event = inject(WatchedEvent);
}
