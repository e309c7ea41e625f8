import { ChangeDetectionStrategy, Component, computed, inject, input } from '@angular/core';
import { SIDES } from '@plunge/rules';
import { injectTranslator } from '../../ui/language';
import { OpenEvent } from '../state/open-event';
import { PageHeading } from './page-heading';
import { PrintJob } from './print-job';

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
            <th class="figure">{{ t('print.table') }}</th>
            <th class="wide">{{ t('print.side', { side: 'A' }) }}</th>
          } @else {
            <th class="wide">{{ t('print.team') }}</th>
            <th class="figure">{{ t('print.table') }}</th>
          }
          <th class="wide">{{ by() === 'table' ? t('print.side', { side: 'B' }) : t('print.opponent') }}</th>
          <th>
            <span class="screen-reader">{{ t('print.when') }}</span>
          </th>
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
                <i>{{ t('print.bye') }}</i>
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
    <p class="small note">{{ t('print.tossNote') }}</p>
  `,
  host: { class: 'leaf' },
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class PairingList {
  readonly by = input.required<'table' | 'team'>();
  protected readonly t = injectTranslator();
  private readonly event = inject(OpenEvent);
  private readonly job = inject(PrintJob);

  /** The time, where every match has the same. */
  private readonly start = computed(() => {
    const seated = this.job.matches().filter(({ tableId }) => tableId);
    const [only = '', ...others] = new Set(seated.map((match) => this.job.startOf(match)));
    return others.length > 0 ? '' : only;
  });
  protected readonly heading = computed(() =>
    [
      this.job.roundTitle(),
      this.start(),
      this.t(this.by() === 'table' ? 'print.by-table.title' : 'print.findTable'),
    ]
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
    const order = new Intl.Collator(this.t.language(), { numeric: true, sensitivity: 'base' });
    return byTable ? rows : rows.sort((x, y) => order.compare(x.team, y.team));
  });
}
