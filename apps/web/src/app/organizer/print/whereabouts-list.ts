import { ChangeDetectionStrategy, Component, computed, inject } from '@angular/core';
import { msg } from '@plunge/i18n';
import { injectTranslator } from '../../ui/language';
import { OpenEvent } from '../state/open-event';
import { PageHeading } from './page-heading';
import { PrintJob } from './print-job';
import { whereabouts } from './whereabouts';

@Component({
  selector: 'pc-whereabouts-list',
  imports: [PageHeading],
  template: `
    <table class="list">
      <thead>
        <tr class="heading">
          <td colspan="4">
            <pc-page-heading [heading]="t('print.whereabouts.title')" />
            <p class="small">{{ t(summary()) }} {{ t('print.private') }}</p>
          </td>
        </tr>
        <tr>
          <th class="figure">{{ t('print.table') }}</th>
          <th class="wide">{{ t('print.team') }}</th>
          <th class="wide">{{ t('print.whereabouts.mark') }}</th>
          <th>{{ t('print.whereabouts.notes') }}</th>
        </tr>
      </thead>
      <tbody>
        @for (row of rows(); track row.team.id) {
          <tr>
            <td class="figure big">{{ row.seat?.table ?? '–' }}</td>
            <td class="name">
              <strong
                ><bdi>{{ row.team.name }}</bdi></strong
              >&ngsp;
              <bdi class="small">{{ row.team.schools.join(', ') }}</bdi>
            </td>
            <td class="name">
              @for (player of row.team.players; track $index) {
                <span class="child"
                  ><span class="box"></span> <bdi>{{ player }}</bdi></span
                >
              } @empty {
                <span class="box"></span><i class="small"> {{ t('print.noNames') }}</i>
              }
            </td>
            <td class="small aside">
              <p>{{ row.note ? t(row.note) : '' }}</p>
              @if (row.seat && job.monitorOf(row.seat); as monitor) {
                <p>{{ t('print.whereabouts.monitor', { name: monitor }) }}</p>
              }
            </td>
          </tr>
        }
      </tbody>
    </table>
  `,
  styles: `
    .child {
      display: inline-block;
      margin-right: 4mm;
    }
    .box {
      margin-right: 1.2mm;
    }
  `,
  host: { class: 'leaf' },
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class WhereaboutsList {
  protected readonly t = injectTranslator();
  private readonly event = inject(OpenEvent);
  protected readonly job = inject(PrintJob);

  /** Always the whole event as it is now, whichever division or round was last chosen. */
  protected readonly rows = computed(() => {
    const { event } = this;
    const seats = event.matches().flatMap((match) => {
      const round = event.round(match.roundId);
      if (!round?.published) return [];
      return {
        ...match,
        table: event.tableNumber(match.tableId) ?? 0,
        round: round.number,
        calledWave: round.wave,
      };
    });
    return whereabouts(event.teams(), seats);
  });
  protected readonly summary = computed(() => {
    const teams = this.event.teams();
    const children = teams.reduce((sum, { players }) => sum + players.length, 0);
    const unnamed = teams.filter(({ players }) => players.length === 0).length;
    return msg('print.whereabouts.summary', { teams: teams.length, children, unnamed });
  });
}
