import { ChangeDetectionStrategy, Component, inject } from '@angular/core';
import { liveTopic } from '../connection/live';
import { ServerTime } from '../connection/server-time';
import { ClockFace } from '../ui/clock-face';
import { WatchedEvent } from './watched-event';

@Component({
  selector: 'pc-matches-view',
  imports: [ClockFace],
  template: `
    @if (topic().snapshot; as round) {
      <div class="row spread">
        <h2>Round {{ round.number }} of {{ round.plannedRounds }}</h2>
        <pc-clock-face style="font-size: 2.5rem" [clock]="round.clock" [now]="time.now()" />
      </div>
      <div class="columns">
        @for (match of round.matches; track match.teams.a.id) {
          <article class="card" [attr.aria-label]="'Table ' + match.table">
            <p class="eyebrow">Table {{ match.table }}</p>
            <p class="row spread">
              <span>{{ match.teams.a.name }}</span
              >&ngsp;<b>{{ match.points.a }}</b>
            </p>
            &ngsp;
            <p class="row spread">
              <span>{{ match.teams.b.name }}</span
              >&ngsp;<b>{{ match.points.b }}</b>
            </p>
          </article>
        }
      </div>
      @for (team of round.byes; track team.id) {
        <p class="notice plain">Bye: {{ team.name }}</p>
      }
    } @else {
      <p class="empty">The pairings will appear here when round 1 is ready.</p>
    }
  `,
  host: { class: 'stack' },
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class MatchesView {
  protected readonly time = inject(ServerTime);
  protected readonly topic = liveTopic('public/{slug}/{divisionId}/round', inject(WatchedEvent).params);
}
