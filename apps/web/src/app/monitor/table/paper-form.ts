import { ChangeDetectionStrategy, Component, computed, input } from '@angular/core';
import { SIDES } from '@plunge/rules';
import { tally, type Sheet } from '@plunge/scoresheet';
import { gameName, outcomeWords } from '../../scoring/match/match-words';
import { teamNames } from '../match/table-matches';

/** A sheet laid out for the desk to copy, in the desk's order of teams however they sat. */
@Component({
  selector: 'pc-paper-form',
  template: `
    <table class="table">
      <caption>
        <span class="display">Table {{ tableNumber() }}, round {{ sheet().round }}</span>
        &ngsp;<span class="badge" [class.warn]="!score().submitted">{{
          score().submitted ? 'Final' : 'Not finished'
        }}</span>
      </caption>
      <thead>
        <tr>
          <th scope="col">Game</th>
          @for (side of sides; track side) {
            <th scope="col" class="name">{{ names()[side] }}</th>
          }
        </tr>
      </thead>
      <tbody>
        @for (row of rows(); track $index) {
          <tr [class.total]="row.label === 'Total'">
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
  readonly sheet = input.required<Sheet>();
  readonly tableNumber = input.required<number>();

  protected readonly sides = SIDES;
  protected readonly names = computed(() => teamNames(this.sheet()));
  protected readonly score = computed(() => tally(this.sheet()));
  protected readonly rows = computed(() => {
    const { games, points, ratings } = this.score();
    const played = games.map(({ ruleSet, outcome, points: won, deciding }, place) => {
      if (deciding)
        return { label: 'Deciding game', a: outcome === 'a' ? 'Won' : '', b: outcome === 'b' ? 'Won' : '' };
      const cutShort = outcome === 'void' || outcome === 'out-of-time';
      const note = cutShort ? ` (${outcomeWords(outcome, this.names()).toLowerCase()})` : '';
      return { label: `${place + 1}. ${gameName(ruleSet)}${note}`, ...won };
    });
    const rated = [
      { label: 'Teamwork', a: ratings.a.teamwork, b: ratings.b.teamwork },
      { label: 'Sportsmanship', a: ratings.a.sportsmanship, b: ratings.b.sportsmanship },
    ];
    return [...played, { label: 'Total', ...points }, ...rated.filter(({ a, b }) => a ?? b)];
  });
}
