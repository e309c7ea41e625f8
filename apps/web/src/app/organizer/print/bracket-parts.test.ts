import { drawBracket } from '../../ui/bracket-drawing';
import { bracketParts } from './bracket-parts';

/** A bracket in which the winners of neighboring matches meet. */
function knockout(teams) {
  const columns = [];
  let [number, before] = [0, []];
  for (let count = teams / 2; count >= 1; count /= 2) {
    before = Array.from({ length: count }, (_, index) => ({
      number: ++number,
      sides: [0, 1].map((side) => ({ after: before[2 * index + side]?.number ?? null })),
    }));
    columns.push({ name: `Last ${2 * count}`, matches: before });
  }
  return { sections: [{ name: 'Main', columns }], champion: null };
}

it.each([
  [2, 1],
  [16, 1],
  [32, 3],
  [64, 5],
  [128, 9],
])('cuts a bracket of %i into %i, each within a page, with every match once', (teams, count) => {
  const parts = bracketParts(knockout(teams)).map(({ sections }) => sections[0].columns);
  expect(parts).toHaveLength(count);
  for (const columns of parts) {
    expect(columns.length).toBeLessThanOrEqual(4);
    expect(drawBracket(columns).height).toBeLessThanOrEqual(8);
  }
  const numbers = parts.flat().flatMap(({ matches }) => matches.map(({ number }) => number));
  expect(numbers.sort((a, b) => a - b)).toEqual(Array.from({ length: teams - 1 }, (_, index) => index + 1));
});
