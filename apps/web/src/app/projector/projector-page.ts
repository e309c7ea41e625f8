import { ChangeDetectionStrategy, Component, computed, inject, ViewEncapsulation } from '@angular/core';
import { clockPhase } from '@plunge/tournament';
import { LostNotice } from '../connection/lost-notice';
import { ServerTime } from '../connection/server-time';
import { ClockFace } from '../ui/clock-face';
import { CeremonyView } from './ceremony/ceremony-view';
import { Chime } from './chime';
import { EventChoice } from './event-choice';
import { FittedText } from './fitted-text';
import { isOpen } from './follow-the-day';
import { ProjectorControls } from './projector-controls';
import { PublicLink } from './public-link';
import { Room } from './room';
import { AnnouncementView } from './views/announcement-view';
import { BracketView } from './views/bracket-view';
import { ClockView } from './views/clock-view';
import { CodesView } from './views/codes-view';
import { ScoresView } from './views/scores-view';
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
    StandingsView,
    TablesView,
  ],
  templateUrl: './projector-page.html',
  styleUrl: './projector.css',
  encapsulation: ViewEncapsulation.None,
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class ProjectorPage {
  protected readonly room = inject(Room);
  protected readonly chime = inject(Chime);
  protected readonly link = inject(PublicLink);
  protected readonly time = inject(ServerTime);

  /** Beside any other view, so long as there is just one that is counting. */
  protected readonly smallClock = computed(() => {
    const counting = this.room
      .rounds()
      .filter(({ matches }) => matches.some(isOpen))
      .filter(
        ({ clock, target }) =>
          target === null && ['running', 'paused'].includes(clockPhase(clock, this.time.now())),
      );
    const different = new Set(counting.map(({ clock }) => JSON.stringify(clock)));
    return different.size === 1 && this.room.shown() !== 'clock' ? counting[0]?.clock : undefined;
  });
}
