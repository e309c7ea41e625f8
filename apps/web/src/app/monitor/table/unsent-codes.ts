import { ChangeDetectionStrategy, Component, computed, inject } from '@angular/core';
import { isSubmitted } from '@plunge/scoresheet';
import { matchKey } from '@plunge/scoresheet/codes';
import { injectTranslator } from '../../ui/language';
import { ResultCode } from '../code/result-code';
import { teamNames } from '../match/table-matches';
import { Scorer } from './scorer';
import { Tables } from './tables';

/** A code for each result on this phone that the desk lacks. Only `codes-later.ts` imports it. */
@Component({
  selector: 'pc-unsent-codes',
  imports: [ResultCode],
  template: `
    @for (result of results(); track result.sheet.id) {
      <h3 class="centred">
        {{ t('monitor.paperTitle', { table: result.table, round: result.sheet.round }) }}
      </h3>
      <pc-result-code [matchKey]="result.key" [sheet]="result.sheet" [names]="result.names" />
      @if ($last) {
        <p class="notice">{{ t('result-code.laterRounds') }}</p>
        <h3>{{ t('result-code.paper') }}</h3>
      }
    } @empty {
      @if (underWay()) {
        <p class="notice">{{ t('result-code.onceSubmitted') }}</p>
      }
    }
  `,
  host: { class: 'no-box' },
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class UnsentCodes {
  protected readonly t = injectTranslator();
  private readonly scorer = inject(Scorer);
  private readonly tables = inject(Tables);

  protected readonly underWay = computed(() => this.scorer.match()?.finished === false);
  /** The match on the screen comes first. */
  protected readonly results = computed(() => {
    const shown = this.scorer.table();
    const all = (shown ? this.tables.unsent(shown) : []).flatMap((connection) => {
      const view = connection.view();
      return connection.unsent().flatMap(({ sheet, tableId }) => {
        // A code names its event, and the phone no longer knows that of an earlier meeting's sheet.
        if (view?.table.id !== tableId || !isSubmitted(sheet)) return [];
        const key = matchKey(view.event.id, sheet);
        return { key, sheet, table: view.table.number, names: teamNames(sheet) };
      });
    });
    const isShown = ({ sheet }: (typeof all)[number]): number =>
      Number(sheet.matchId === this.scorer.match()?.id);
    return all.sort((one, other) => isShown(other) - isShown(one));
  });
}
