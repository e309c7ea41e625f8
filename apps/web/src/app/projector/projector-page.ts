import {
  ChangeDetectionStrategy,
  Component,
  computed,
  effect,
  inject,
  untracked,
  ViewEncapsulation,
} from '@angular/core';
import { clockPhase } from '@plunge/tournament';
import { LostNotice } from '../connection/lost-notice';
import { ServerConnection } from '../connection/server-connection';
import { ServerTime } from '../connection/server-time';
import { versionsOf } from '../ui/announcement-text';
import { passToDesk, directionOf } from '../ui/clicker';
import { ClockFace } from '../ui/clock-face';
import { imposeLanguage, injectTranslator } from '../ui/language';
import { atTables } from '../ui/round-play';
import { keepScreenOn } from '../ui/keep-screen-on';
import { CeremonyView } from './ceremony/ceremony-view';
import { Chime } from './chime';
import { EventChoice } from './event-choice';
import { FittedText } from './fitted-text';
import { ProjectorControls } from './projector-controls';
import { PublicLink } from './public-link';
import { ProjectorState } from './projector-state';
import { Pager } from './pager';
import { AnnouncementView } from './views/announcement-view';
import { BracketView } from './views/bracket-view';
import { ClockView } from './views/clock-view';
import { CodesView } from './views/codes-view';
import { ScoresView } from './views/scores-view';
import { SlipsView } from './views/slips-view';
import { StandingsView } from './views/standings-view';
import { TablesView } from './views/tables-view';

@Component({
  selector: 'pc-projector-page',
  imports: [
    AnnouncementView,
    BracketView,
    CeremonyView,
    ClockFace,
    ClockView,
    CodesView,
    EventChoice,
    FittedText,
    LostNotice,
    ProjectorControls,
    ScoresView,
    SlipsView,
    StandingsView,
    TablesView,
  ],
  templateUrl: './projector-page.html',
  styleUrl: './projector.css',
  host: { '(document:keydown)': 'onKey($event)' },
  encapsulation: ViewEncapsulation.None,
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class ProjectorPage {
  protected readonly t = injectTranslator();
  protected readonly state = inject(ProjectorState);
  protected readonly chime = inject(Chime);
  protected readonly link = inject(PublicLink);
  protected readonly time = inject(ServerTime);
  private readonly pager = inject(Pager);

  /** The newest announcement, under any view but its own. */
  protected readonly banner = computed(() => {
    const event = this.state.event();
    const newest =
      this.state.shown() === 'announcement' || event?.ceremony ? undefined : event?.announcements[0];
    const versions = newest ? versionsOf(newest, this.t.language()) : [];
    return newest && { versions, long: versions.length > 1 || newest.text.length > 60 };
  });

  /** Beside any other view, so long as there is just one that is counting. */
  protected readonly smallClock = computed(() => {
    const counting = this.state
      .rounds()
      .filter((round) => atTables(round).length > 0)
      .filter(
        ({ clock, target }) =>
          target === null && ['running', 'paused'].includes(clockPhase(clock, this.time.now())),
      );
    const different = new Set(counting.map(({ clock }) => JSON.stringify(clock)));
    return different.size === 1 && this.state.shown() !== 'clock' ? counting[0]?.clock : undefined;
  });

  constructor() {
    keepScreenOn();
    const server = inject(ServerConnection);
    effect(() => {
      // A language that could not be loaded is tried again when the network is back.
      server.state();
      const language = this.state.language();
      untracked(() => void imposeLanguage(language).catch(() => undefined));
    });
  }

  /** A clicker steps through a ceremony, and otherwise turns the page. */
  protected onKey(key: KeyboardEvent): void {
    const direction = directionOf(key);
    if (!direction) return;
    key.preventDefault();
    if (key.repeat) return;
    // A control that kept the focus from a click would now come back on the wall, and stay.
    if (document.activeElement instanceof HTMLElement) document.activeElement.blur();
    if (this.state.event()?.ceremony) passToDesk(this.state.slug(), direction);
    else this.pager.steps$.next(direction === 'next' ? 1 : -1);
  }
}
