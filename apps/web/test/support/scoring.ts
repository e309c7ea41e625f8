import { tap, texts } from './page';

export const won = (team: string) => `${team} won the game`;

export const times = (count: number, name: string) => Array<string>(count).fill(name);

/** The points as they stand on the screen, left to right. */
export const score = () => texts(':is(pc-score-board, pc-match-result) .points').map(Number);

/** The offers on the page that would give a game's answers away. */
export const aids = () =>
  document.body.textContent.match(
    /Presidents in order|Check the cards|Check the order|Look up a president/g,
  ) ?? [];

/** Plays a game of Dashing Presidents that the Owls and the Foxes score for themselves. */
export async function expectAidsOnlyAfterBothCall() {
  expect(aids()).toEqual([]);
  await tap('Owls called first');
  expect(aids()).toEqual([]);
  await tap('Foxes called too');
  expect(aids()).toHaveLength(3);
  await tap(won('Owls'));
}
