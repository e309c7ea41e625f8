import { ChangeDetectionStrategy, Component, input } from '@angular/core';
import type { StageStanding, StagesView } from '@plunge/contracts';
import { PageHeading } from './page-heading';

/** A division's final places, or one of its tables of points. */
export type Ranking = { heading: string } & (
  { places: StagesView['places'] } | { standings: StageStanding[] }
);

/** Once a division has been through a bracket or several stages, its final places come first. */
export function rankingsOf({ stages, places }: StagesView, division: string): Ranking[] {
  const headed = (...parts: (string | false | null)[]): string =>
    [division, ...parts].filter(Boolean).join(' · ');
  const tables = stages.flatMap(({ name, tables }) =>
    tables.map(({ pool, standings }) => ({
      heading: headed(stages.length > 1 && name, pool ?? 'Standings'),
      standings,
    })),
  );
  const saysMore = places.length > 0 && (stages.length > 1 || tables.length !== 1);
  return saysMore ? [{ heading: headed('Final places'), places }, ...tables] : tables;
}

@Component({
  selector: 'pc-standings-list',
  imports: [PageHeading],
  template: `
    @let shown = ranking();
    <table class="list">
      <thead>
        <tr class="heading">
          <td [attr.colspan]="'places' in shown ? 2 : 5"><pc-page-heading [heading]="shown.heading" /></td>
        </tr>
        <tr>
          <th class="figure">{{ 'places' in shown ? 'Place' : 'Rank' }}</th>
          <th>Team</th>
          @if ('standings' in shown) {
            <th class="figure">Points</th>
            <th class="figure">W–D–L</th>
            <th class="figure">Opponents' points</th>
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
                  ><bdi>{{ row.schools.join(', ') }}</bdi> {{ row.withdrawn ? '(withdrawn)' : '' }}</span
                >
              </td>
              <td class="figure big">{{ row.points }}</td>
              <td class="figure">{{ row.wins }}–{{ row.draws }}–{{ row.losses }}</td>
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

  /** A pool is kept on one page. A long list starts where it falls. */
  protected short(): boolean {
    const ranking = this.ranking();
    return ('places' in ranking ? ranking.places : ranking.standings).length <= 12;
  }
}
