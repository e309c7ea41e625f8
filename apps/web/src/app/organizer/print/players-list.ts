import { ChangeDetectionStrategy, Component, computed, inject } from '@angular/core';
import { msg } from '@plunge/i18n';
import { injectTranslator } from '../../ui/language';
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
            <pc-page-heading [heading]="t('print.players.title')" />
            <p class="small">{{ t(summary()) }} {{ t('print.private') }}</p>
          </td>
        </tr>
        <tr>
          <th class="wide">{{ t('print.team') }}</th>
          <th>{{ t('print.players.column') }}</th>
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
                <i class="small">{{ t('print.noNames') }}</i>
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
  protected readonly t = injectTranslator();
  private readonly event = inject(OpenEvent);
  private readonly job = inject(PrintJob);

  /** School by school, so that each teacher's teams are together. */
  protected readonly teams = computed(() => {
    const order = new Intl.Collator(this.t.language(), { numeric: true });
    const divided = this.event.divisions().length > 1;
    const divisions = new Map(
      this.job.divisions().map((division) => [division.id, this.t.field(division, 'name')]),
    );
    return this.event
      .teams()
      .filter(({ divisionId }) => divisions.has(divisionId))
      .sort((x, y) => order.compare(x.schools.join(), y.schools.join()) || order.compare(x.name, y.name))
      .map((team) => ({
        ...team,
        about: [
          ...team.schools,
          divided && divisions.get(team.divisionId),
          team.status === 'withdrawn' && this.t('standings.withdrawn'),
        ]
          .filter(Boolean)
          .join(' · '),
      }));
  });
  protected readonly summary = computed(() => {
    const players = this.teams().reduce((sum, team) => sum + team.players.length, 0);
    return msg('print.players.summary', { players, teams: this.teams().length });
  });
}
