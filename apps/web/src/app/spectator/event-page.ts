import { ChangeDetectionStrategy, Component, computed, effect, inject } from '@angular/core';
import { timeOfDay } from '../ui/time-of-day';
import { Address } from './address';
import { AwardList } from './award-list';
import { BracketsView } from './brackets-view';
import { MatchesView } from './matches-view';
import { StandingsView } from './standings-view';
import { FollowedTeams } from './team/followed-teams';
import { SchoolView } from './team/school-view';
import { TeamView } from './team/team-view';
import { TimetableView } from './timetable-view';
import { WatchedEvent } from './watched-event';

@Component({
  selector: 'pc-event-page',
  imports: [
    AwardList,
    BracketsView,
    FollowedTeams,
    MatchesView,
    SchoolView,
    StandingsView,
    TeamView,
    TimetableView,
  ],
  templateUrl: './event-page.html',
  styles: `
    [role='log']:empty {
      position: absolute;
    }
  `,
  host: { class: 'stack' },
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class EventPage {
  protected readonly address = inject(Address);
  protected readonly event = inject(WatchedEvent);
  protected readonly timeOfDay = timeOfDay;

  protected readonly tabs = computed(() => [
    { view: undefined, label: 'Matches' },
    { view: 'standings', label: 'Standings' },
    ...(this.event.division()?.hasBracket ? [{ view: 'bracket', label: 'Bracket' }] : []),
    ...(this.event.view()?.timetable.length ? [{ view: 'timetable', label: 'Timetable' }] : []),
  ]);
  /** None while a team or a school is open. */
  protected readonly tab = computed(() => {
    const { view, team, school } = this.address.place();
    if (team || (school && !view)) return undefined;
    return this.tabs().find((tab) => tab.view === view) ?? this.tabs()[0];
  });

  constructor() {
    effect(() => {
      document.title = [this.tab()?.label, this.event.view()?.name ?? 'Plunge Console']
        .filter(Boolean)
        .join(' · ');
    });
  }
}
