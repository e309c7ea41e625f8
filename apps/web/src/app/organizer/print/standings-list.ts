import { ChangeDetectionStrategy, Component, input } from '@angular/core';
import type { StageStanding, StagesView, TeamRecord } from '@plunge/contracts';
import { joined, messageOf, msg, type Message } from '@plunge/i18n';
import { injectTranslator } from '../../ui/language';
import { optionalMessage } from '../../ui/optional-message';
import { winsLossesTies } from '../../ui/standing-words';
import { PageHeading } from './page-heading';

type Others = ({ name: string } & TeamRecord)[];

/** A division's final places, one of its tables of points, or the teams below the ranks that the event shows. */
export type Ranking = { heading: Message } & (
  { places: StagesView['places'] } | { standings: StageStanding[] } | { others: Others }
);

/** Once a division has been through a bracket or several stages, its final places come first. */
export function rankingsOf({ stages, places, unplaced = [] }: StagesView, division: Message[]): Ranking[] {
  const headed = (...parts: Message[]): Message => joined([...division, ...parts], ' · ');
  const others = msg('standings.others');
  const tables = stages.flatMap((stage) =>
    stage.tables.map((table) => {
      const title = [
        ...(stages.length > 1 ? [messageOf(stage, 'name')] : []),
        optionalMessage(table, 'pool') ?? msg('print.standings.title'),
      ];
      return [
        { heading: headed(...title), standings: table.standings.filter(({ unranked }) => !unranked) },
        { heading: headed(...title, others), others: table.standings.filter(({ unranked }) => unranked) },
      ];
    }),
  );
  const saysMore = places.length > 0 && (stages.length > 1 || tables.length !== 1);
  const final = [
    { heading: headed(msg('print.standings.final')), places },
    { heading: headed(others), others: unplaced },
  ];
  return [...(saysMore ? final : []), ...tables.flat()].filter((ranking) => lengthOf(ranking) > 0);
}

function lengthOf(ranking: Ranking): number {
  return ('places' in ranking ? ranking.places : 'others' in ranking ? ranking.others : ranking.standings)
    .length;
}

@Component({
  selector: 'pc-standings-list',
  imports: [PageHeading],
  template: `
    @let shown = ranking();
    <table class="list">
      <thead>
        <tr class="heading">
          <td [attr.colspan]="'standings' in shown ? 5 : 2">
            <pc-page-heading [heading]="t(shown.heading)" />
          </td>
        </tr>
        <tr>
          @if (!('others' in shown)) {
            <th class="figure">
              {{ t('places' in shown ? 'print.standings.place' : 'print.standings.rank') }}
            </th>
          }
          <th>{{ t('print.team') }}</th>
          @if ('standings' in shown) {
            <th class="figure">{{ t('print.standings.points') }}</th>
            <th class="figure">{{ t('standings.record') }}</th>
            <th class="figure">{{ t('print.standings.opponents') }}</th>
          } @else if ('others' in shown) {
            <th class="figure">{{ t('standings.record') }}</th>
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
        } @else if ('others' in shown) {
          @for (row of shown.others; track $index) {
            <tr>
              <td class="name">
                <strong>{{ row.name }}</strong>
              </td>
              <td class="figure">{{ winsLossesTies(row) }}</td>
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
    return lengthOf(this.ranking()) <= 12;
  }
}
