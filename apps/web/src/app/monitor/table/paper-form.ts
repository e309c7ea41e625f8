import { ChangeDetectionStrategy, Component, computed, input } from '@angular/core';
import { SIDES, type Side } from '@plunge/rules';
import { tally, type Sheet } from '@plunge/scoresheet';
import { gameName } from '../../scoring/match/match-words';
import { injectTranslator } from '../../ui/language';
import { teamNames } from '../match/table-matches';

/** A sheet laid out for the desk to copy, in the desk's order of teams however they sat. */
@Component({
  selector: 'pc-paper-form',
  template: `
    <table class="table">
      <caption>
        <span class="display">{{
          t('monitor.paperTitle', { table: tableNumber(), round: sheet().round })
        }}</span>
        &ngsp;<span class="badge" [class.warn]="!score().submitted">{{
          score().submitted ? t('monitor.final') : t('monitor.notFinished')
        }}</span>
      </caption>
      <thead>
        <tr>
          <th scope="col">{{ t('monitor.gameColumn') }}</th>
          @for (side of sides; track side) {
            <th scope="col" class="name">{{ names()[side] }}</th>
          }
        </tr>
      </thead>
      <tbody>
        @for (row of rows(); track $index) {
          <tr [class.total]="$index === score().games.length">
            <th scope="row">{{ row.label }}</th>
            <td>{{ row.a }}</td>
            <td>{{ row.b }}</td>
          </tr>
        }
      </tbody>
    </table>
  `,
  styles: `
    .table {
      table-layout: fixed;
    }
    caption {
      font-size: 1.15rem;
      text-align: left;
    }
    .table :is(td, th) {
      padding-inline: 0.25rem;
    }
    .table :is(td, .name) {
      width: 28%;
      text-align: center;
    }
    tbody th {
      font-size: 0.85rem;
      font-weight: 400;
    }
    .table .total > * {
      border-block: 2px solid var(--ink);
      font: 700 1.5rem var(--display);
    }
  `,
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class PaperForm {
  protected readonly t = injectTranslator();
  readonly sheet = input.required<Sheet>();
  readonly tableNumber = input.required<number>();

  protected readonly sides = SIDES;
  protected readonly names = computed(() => teamNames(this.sheet()));
  protected readonly score = computed(() => tally(this.sheet()));
  protected readonly rows = computed(() => {
    const { games, points, ratings } = this.score();
    const played = games.map(({ ruleSet, outcome, points: won, deciding }, place) => {
      if (deciding) {
        const mark = (side: Side): string => (outcome === side ? this.t('monitor.won') : '');
        return { label: this.t('monitor.decidingGame'), a: mark('a'), b: mark('b') };
      }
      return {
        label: this.t('monitor.paperGame', {
          number: place + 1,
          game: gameName(ruleSet),
          outcome: outcome === 'out-of-time' ? 'split' : outcome,
        }),
        ...won,
      };
    });
    const rated = [
      { label: this.t('conduct.teamwork'), a: ratings.a.teamwork, b: ratings.b.teamwork },
      { label: this.t('conduct.sportsmanship'), a: ratings.a.sportsmanship, b: ratings.b.sportsmanship },
    ];
    return [...played, { label: this.t('monitor.total'), ...points }, ...rated.filter(({ a, b }) => a ?? b)];
  });
}
