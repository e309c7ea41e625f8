import { bracketLayout } from '@plunge/tournament';
import { drawBracket } from './bracket-drawing';

function columnsOf(teams: number) {
  const slots = bracketLayout({ kind: 'single-elimination' }, teams);
  const numberOf = (id) => slots.findIndex((slot) => slot.id === id) + 1;
  return [...new Set(slots.map(({ round }) => round))].map((round) => ({
    name: '',
    matches: slots
      .filter((slot) => slot.round === round)
      .map(({ id, sources }) => ({
        number: numberOf(id),
        sides: sources.map(({ of }) => ({ after: numberOf(of) })),
      })),
  }));
}

it('never draws one match over another, and joins each to the next, from 3 to 128 teams', () => {
  for (let teams = 3; teams <= 128; teams++) {
    const { columns, lines, height } = drawBracket(columnsOf(teams));
    expect(lines).toHaveLength(teams - 2);
    for (const { matches } of columns) {
      const rows = [-1, ...matches.map(({ row }) => row), height];
      expect(rows.slice(1).every((row, index) => row - rows[index] >= 1)).toBe(true);
    }
  }
});

it('closes up when it begins at a later round', () => {
  expect(drawBracket(columnsOf(128).slice(4)).height).toBe(4);
});
