import { ChangeDetectionStrategy, Component, computed, inject } from '@angular/core';
import { msg, timeOfDay } from '@plunge/i18n';
import { EventAbout } from '../connection/event-about';
import { announcementIn } from '../ui/announcement-text';
import { injectTranslator } from '../ui/language';
import { Address } from './address';
import { AwardList } from './award-list';
import { BracketsView } from './brackets-view';
import { MatchesView } from './matches-view';
import { opensOnAwards } from './opens-on-awards';
import { keepPageTitle } from './page-title';
import { StandingsView } from './standings-view';
import { FollowedTeams } from './team/followed-teams';
import { keepToOwnDivision } from './team/own-division';
import { SchoolView } from './team/school-view';
import { TeamView } from './team/team-view';
import { TimetableView } from './timetable-view';
import { WatchedEvent } from './watched-event';

@Component({
  selector: 'pc-event-page',
  imports: [
    AwardList,
    BracketsView,
    EventAbout,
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
  protected readonly t = injectTranslator();
  protected readonly address = inject(Address);
  protected readonly event = inject(WatchedEvent);
  protected readonly timeOfDay = timeOfDay;
  protected readonly announcementIn = announcementIn;

  private readonly begun = computed(() => Boolean(this.event.division()?.rounds.length));
  /** Once matches take their place on the first tab, the details go with the schedule. */
  protected readonly saysMore = computed(() => {
    const { place, contact, description } = this.event.view()?.details ?? {};
    return this.begun() && Boolean(place ?? contact ?? description);
  });

  /** The first is the one that the page opens on. */
  protected readonly tabs = computed(() => {
    const view = this.event.view();
    const { awards = [], timetable = [] } = view ?? {};
    const prizes = {
      view: 'awards',
      label: msg('spectator.awards'),
      ofDivision: false,
      offered: awards.length,
    };
    const play = [
      {
        view: 'matches',
        label: msg(this.begun() ? 'spectator.matches' : 'spectator.about'),
        ofDivision: true,
        offered: true,
      },
      { view: 'standings', label: msg('spectator.standings'), ofDivision: true, offered: true },
      {
        view: 'bracket',
        label: msg('spectator.bracket'),
        ofDivision: true,
        offered: this.event.division()?.hasBracket,
      },
      {
        view: 'timetable',
        label: msg(timetable.length ? 'spectator.schedule' : 'spectator.about'),
        ofDivision: false,
        offered: timetable.length || this.saysMore(),
      },
    ];
    const ending = view && opensOnAwards(view, this.address.place().division);
    return (ending ? [prizes, ...play] : [...play, prizes]).filter(({ offered }) => offered);
  });
  /** None while a team or a school is open. */
  protected readonly tab = computed(() => {
    const { round, view = round && 'matches', team, school } = this.address.place();
    if (team || (school && !view)) return undefined;
    return this.tabs().find((tab) => tab.view === view) ?? this.tabs()[0];
  });

  constructor() {
    keepToOwnDivision();
    keepPageTitle(() => {
      const tab = this.tab();
      return this.event.view() ? tab && this.t(tab.label) : '';
    });
  }
}
