import { ChangeDetectionStrategy, Component, inject } from '@angular/core';
import { liveTopic } from '../connection/live';
import { WatchedEvent } from './watched-event';

@Component({
  selector: 'pc-standings-view',
  template: `
    <table class="table" aria-label="Standings">
      <thead>
        <tr>
          <th>Rank</th>
          <th>Team</th>
          <th class="number">Points</th>
          <th class="number">W–D–L</th>
        </tr>
      </thead>
      <tbody>
        @for (row of topic().snapshot?.tables?.[0]?.standings; track row.id) {
          <tr>
            <td>{{ row.rank ?? '–' }}</td>
            <th scope="row" class="name">
              <a [href]="'/'">{{ row.name }}</a>
            </th>
            <td class="number">{{ row.points }}</td>
            <td class="number">{{ row.wins }}–{{ row.draws }}–{{ row.losses }}</td>
          </tr>
        }
      </tbody>
    </table>
  `,
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class StandingsView {
  protected readonly topic = liveTopic('public/{slug}/{divisionId}/standings', inject(WatchedEvent).params);
}
