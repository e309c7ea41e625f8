import { ChangeDetectionStrategy, Component, computed, inject } from '@angular/core';
import { counted } from '../../ui/wording';
import { OpenEvent } from '../state/open-event';
import { PageHeading } from './page-heading';
import { PrintJob } from './print-job';

@Component({
  selector: 'pc-players-list',
  imports: [PageHeading],
  template: `
    <table class="list">
      <thead>
        <tr class="heading">
          <td colspan="2">
            <pc-page-heading heading="Who is on which team" />
            <p class="small">{{ summary() }}. Private: this page has children's names.</p>
          </td>
        </tr>
        <tr>
          <th class="wide">Team</th>
          <th>Players</th>
        </tr>
      </thead>
      <tbody>
        @for (team of teams(); track team.id) {
          <tr>
            <td class="name">
              <strong
                ><bdi>{{ team.name }}</bdi></strong
              >
              <p class="small">
                <bdi>{{ team.about }}</bdi>
              </p>
            </td>
            <td class="name">
              @for (player of team.players; track $index) {
                <bdi class="player">{{ player }}</bdi>&ngsp;
              } @empty {
                <i class="small">No names were given</i>
              }
            </td>
          </tr>
        }
      </tbody>
    </table>
  `,
  styles: `
    .player {
      display: inline-block;
      min-width: 31%;
      padding-right: 3mm;
    }
  `,
  host: { class: 'leaf' },
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class PlayersList {
  private readonly event = inject(OpenEvent);
  private readonly job = inject(PrintJob);

  /** School by school, so that each teacher's teams are together. */
  protected readonly teams = computed(() => {
    const order = new Intl.Collator('en', { numeric: true });
    const divided = this.event.divisions().length > 1;
    const divisions = new Map(this.job.divisions().map(({ id, name }) => [id, name]));
    return this.event
      .teams()
      .filter(({ divisionId }) => divisions.has(divisionId))
      .sort((x, y) => order.compare(x.schools.join(), y.schools.join()) || order.compare(x.name, y.name))
      .map((team) => ({
        ...team,
        about: [
          ...team.schools,
          divided && divisions.get(team.divisionId),
          team.status === 'withdrawn' && 'Withdrawn',
        ]
          .filter(Boolean)
          .join(' · '),
      }));
  });
  protected readonly summary = computed(() => {
    const players = this.teams().reduce((sum, team) => sum + team.players.length, 0);
    return `${counted(players, 'player')} on ${counted(this.teams().length, 'team')}`;
  });
}
