import { ChangeDetectionStrategy, Component, computed, inject, input } from '@angular/core';
import { SIDES } from '@plunge/rules';
import { OpenEvent } from '../state/open-event';
import { PageHeading } from './page-heading';
import { PrintJob } from './print-job';

const BY_NAME = new Intl.Collator('en', { numeric: true, sensitivity: 'base' });

@Component({
  selector: 'pc-pairing-list',
  imports: [PageHeading],
  template: `
    <table class="list">
      <thead>
        <tr class="heading">
          <td colspan="4"><pc-page-heading [heading]="heading()" /></td>
        </tr>
        <tr>
          @if (by() === 'table') {
            <th class="figure">Table</th>
            <th class="wide">Team A</th>
          } @else {
            <th class="wide">Team</th>
            <th class="figure">Table</th>
          }
          <th class="wide">{{ by() === 'table' ? 'Team B' : 'Plays' }}</th>
          <th><span class="screen-reader">When</span></th>
        </tr>
      </thead>
      <tbody>
        @for (row of rows(); track row.key) {
          <tr>
            @if (by() === 'table') {
              <td class="figure big">{{ row.table }}</td>
            }
            <td class="name">
              <strong
                ><bdi>{{ row.team }}</bdi></strong
              >{{ row.toss === 'team' ? ' ●' : '' }}
            </td>
            @if (by() === 'team') {
              <td class="figure big">{{ row.table }}</td>
            }
            <td class="name">
              @if (!row.rival) {
                <i>Bye: no match this round</i>
              } @else if (by() === 'table') {
                <strong
                  ><bdi>{{ row.rival }}</bdi></strong
                >
              } @else {
                <bdi>{{ row.rival }}</bdi>
              }
              {{ row.toss === 'rival' ? ' ●' : '' }}
            </td>
            <td class="small aside">{{ row.aside }}</td>
          </tr>
        }
      </tbody>
    </table>
    <p class="small note">● won the toss, and goes first until a team has won a game.</p>
  `,
  host: { class: 'leaf' },
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class PairingList {
  readonly by = input.required<'table' | 'team'>();
  private readonly event = inject(OpenEvent);
  private readonly job = inject(PrintJob);

  /** The time, where every match has the same. */
  private readonly start = computed(() => {
    const seated = this.job.matches().filter(({ tableId }) => tableId);
    const [only = '', ...others] = new Set(seated.map((match) => this.job.startOf(match)));
    return others.length > 0 ? '' : only;
  });
  protected readonly heading = computed(() =>
    [this.job.roundTitle(), this.start(), this.by() === 'table' ? 'Pairings by table' : 'Find your table']
      .filter(Boolean)
      .join(' · '),
  );

  protected readonly rows = computed(() => {
    const { event, job } = this;
    const byTable = this.by() === 'table';
    const rows = job.matches().flatMap((match) =>
      (byTable || match.b === null ? (['a'] as const) : SIDES).map((side) => ({
        key: match.id + side,
        table: event.tableNumber(match.tableId) ?? '–',
        team: event.teamName(match[side]),
        rival: event.teamName(side === 'a' ? match.b : match.a),
        toss: match.tableId && (match.toss === side ? 'team' : 'rival'),
        aside: [
          job.placeOf(match),
          match.tableId && !this.start() && job.startOf(match),
          byTable && job.monitorOf(match),
        ]
          .filter(Boolean)
          .join(' · '),
      })),
    );
    return byTable ? rows : rows.sort((x, y) => BY_NAME.compare(x.team, y.team));
  });
}
