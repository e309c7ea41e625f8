import { ChangeDetectionStrategy, Component, input } from '@angular/core';
import type { StageStanding, StagesView } from '@plunge/contracts';
import { joined, messageOf, msg, type Message } from '@plunge/i18n';
import { injectTranslator } from '../../ui/language';
import { optionalMessage } from '../../ui/optional-message';
import { winsLossesTies } from '../../ui/standing-words';
import { PageHeading } from './page-heading';

/** A division's final places, or one of its tables of points. */
export type Ranking = { heading: Message } & (
  { places: StagesView['places'] } | { standings: StageStanding[] }
);

/** Once a division has been through a bracket or several stages, its final places come first. */
export function rankingsOf({ stages, places }: StagesView, division: Message[]): Ranking[] {
  const headed = (...parts: Message[]): Message => joined([...division, ...parts], ' · ');
  const tables = stages.flatMap((stage) =>
    stage.tables.map((table) => ({
      heading: headed(
        ...(stages.length > 1 ? [messageOf(stage, 'name')] : []),
        optionalMessage(table, 'pool') ?? msg('print.standings.title'),
      ),
      standings: table.standings,
    })),
  );
  const saysMore = places.length > 0 && (stages.length > 1 || tables.length !== 1);
  return saysMore ? [{ heading: headed(msg('print.standings.final')), places }, ...tables] : tables;
}

@Component({
  selector: 'pc-standings-list',
  imports: [PageHeading],
  template: `
    @let shown = ranking();
    <table class="list">
      <thead>
        <tr class="heading">
          <td [attr.colspan]="'places' in shown ? 2 : 5"><pc-page-heading [heading]="t(shown.heading)" /></td>
        </tr>
        <tr>
          <th class="figure">
            {{ t('places' in shown ? 'print.standings.place' : 'print.standings.rank') }}
          </th>
          <th>{{ t('print.team') }}</th>
          @if ('standings' in shown) {
            <th class="figure">{{ t('print.standings.points') }}</th>
            <th class="figure">{{ t('standings.record') }}</th>
            <th class="figure">{{ t('print.standings.opponents') }}</th>
          }
        </tr>
      </thead>
      <tbody>
        @if ('places' in shown) {
          @for (row of shown.places; track row.id) {
            <tr>
              <td class="figure big">{{ row.place }}</td>
              <td class="name">
                <strong>{{ row.name }}</strong>
              </td>
            </tr>
          }
        } @else {
          @for (row of shown.standings; track row.team) {
            <tr>
              <td class="figure big">{{ row.rank ?? '–' }}</td>
              <td class="name">
                <strong
                  ><bdi>{{ row.name }}</bdi></strong
                >&ngsp;
                <span class="small"
                  ><bdi>{{ row.schools.join(', ') }}</bdi>
                  {{ row.withdrawn ? t('standings.markWithdrawn') : '' }}</span
                >
              </td>
              <td class="figure big">{{ row.points }}</td>
              <td class="figure">{{ winsLossesTies(row) }}</td>
              <td class="figure">{{ row.opponentPoints }}</td>
            </tr>
          }
        }
      </tbody>
    </table>
  `,
  styles: `
    :host {
      display: block;
      margin-bottom: 8mm;
    }
  `,
  host: { '[class.whole]': 'short()' },
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class StandingsList {
  readonly ranking = input.required<Ranking>();
  protected readonly t = injectTranslator();
  protected readonly winsLossesTies = winsLossesTies;

  /** A pool is kept on one page. A long list starts where it falls. */
  protected short(): boolean {
    const ranking = this.ranking();
    return ('places' in ranking ? ranking.places : ranking.standings).length <= 12;
  }
}
