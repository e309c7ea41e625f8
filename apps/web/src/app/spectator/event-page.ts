import { ChangeDetectionStrategy, Component, computed, inject } from '@angular/core';
import { Address } from './address';
import { AwardList } from './award-list';
import { MatchesView } from './matches-view';
import { StandingsView } from './standings-view';
import { WatchedEvent } from './watched-event';

@Component({
  selector: 'pc-event-page',
  imports: [AwardList, MatchesView, StandingsView],
  template: `
    @if (event.problem()) {
      <div class="empty">
        <h1>There is no such event</h1>
        <a class="button primary" href="/">See the listed events</a>
      </div>
    } @else if (event.view(); as details) {
      <h1 class="name">{{ details.name }}</h1>
      @if (details.awards.length > 0) {
        <pc-award-list [awards]="details.awards" />
      }
      <nav class="tabs" aria-label="Event">
        <a [href]="address.to({})" [attr.aria-current]="view() === 'matches'">Matches</a>
        <a [href]="address.to({ view: 'standings' })" [attr.aria-current]="view() === 'standings'"
          >Standings</a
        >
      </nav>
      @if (view() === 'standings') {
        <pc-standings-view />
      } @else {
        <pc-matches-view />
      }
    }
  `,
  host: { class: 'stack' },
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class EventPage {
  protected readonly address = inject(Address);
  protected readonly event = inject(WatchedEvent);
  protected readonly view = computed(() => this.address.place().view ?? 'matches');
}
