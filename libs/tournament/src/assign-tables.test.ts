import { assignTables, type SeatingInput } from './assign-tables';
import { draft } from './testing/shorthand';

type Team = Partial<SeatingInput['teams'][number]>;

/** Tables read `1 2@Oak`, where table 2's monitor is from Oak. */
function seats(pairs: string, tables: string, teams: Record<string, Team> = {}, seed = 'seed') {
  return assignTables({
    matches: draft(pairs).matches,
    tables: tables
      .split(' ')
      .filter(Boolean)
      .map((text) => ({ id: text.split('@')[0], schools: text.split('@').slice(1) })),
    teams: [...'ABCDEFGH'].map((id) => ({ id, schools: [], visited: [], ...teams[id] })),
    seed,
  });
}

describe.each(['one', 'two', 'three', 'four'])('with seed %s', (seed) => {
  it('uses the first tables', () => {
    const visited = ['1', '2'];
    expect(seats('AB CD', '1 2 3 4 5', { A: { visited }, C: { visited } }, seed).sort()).toEqual(['1', '2']);
  });

  it('keeps a fixed table, wherever it is and whoever monitors it', () => {
    const D = { fixedTable: '5', schools: ['Oak'], visited: ['5'] };
    expect(seats('AB CD', '1 2 3 4 5@Oak', { D }, seed)).toEqual(['1', '5']);
  });

  it('seats everybody when a fixed table is wanted twice or is gone', () => {
    const teams = { A: { fixedTable: '3' }, C: { fixedTable: '3' }, E: { fixedTable: '9' } };
    const given = seats('AB CD EF', '1 2 3', teams, seed);
    expect(given.toSorted()).toEqual(['1', '2', '3']);
    expect(given[2]).not.toBe('3');
  });

  it("returns to a table rather than meet a monitor from the team's own school", () => {
    expect(seats('AB CD', '1@OAK 2', { B: { schools: ['Oak'], visited: ['2', '2'] } }, seed)).toEqual([
      '2',
      '1',
    ]);
  });

  it('takes a spare table only to avoid such a monitor', () => {
    expect(seats('AB', '1@Oak 2@Oak 3 4', { A: { schools: ['Oak'] } }, seed)).toEqual(['3']);
    expect(seats('AB', '1@Oak 2@Oak', { A: { schools: ['Oak'] } }, seed)).toEqual(['1']);
  });

  it('finds the only seating in which every table is new to its teams', () => {
    const teams = { A: { visited: ['1'] }, B: { visited: ['2'] }, C: { visited: ['1'] } };
    expect(seats('AB CD EF', '1 2 3', teams, seed)).toEqual(['3', '2', '1']);
  });

  it('leaves matches waiting when tables run out, but not one with a fixed table', () => {
    expect(seats('AB CD EF', '1', { F: { fixedTable: '1' } }, seed)).toEqual([undefined, undefined, '1']);
    expect(seats('AB CD EF', '1 2', {}, seed).sort()).toEqual(['1', '2', undefined]);
    expect(seats('AB', '', {}, seed)).toEqual([undefined]);
  });
});

it('puts the top match at any table about as often', () => {
  const top = Array.from({ length: 400 }, (_, seed) => seats('AB CD EF GH', '1 2 3 4', {}, `${seed}`)[0]);
  for (const table of '1234')
    expect(Math.abs(top.filter((id) => id === table).length - 100)).toBeLessThan(30);
});

it('gives 1,000 matches a new table and a neutral monitor in each of three rounds', () => {
  const tables = Array.from({ length: 1000 }, (_, index) => ({
    id: `${index}`,
    schools: [`S${index % 50}`],
  }));
  const teams = Array.from({ length: 2000 }, (_, index) => ({
    id: `${index}`,
    schools: [`S${index % 50}`],
    visited: [] as string[],
  }));
  const matches = tables.map((_, index) => ({ a: `${2 * index}`, b: `${2 * index + 1}` }));
  for (let round = 1; round <= 3; round++) {
    const given = assignTables({ matches, tables, teams, seed: 'the same' });
    expect(new Set(given)).toEqual(new Set(tables.map(({ id }) => id)));
    teams.forEach(({ visited }, index) => visited.push(given[index >> 1]!));
  }
  expect(teams.filter(({ visited }) => new Set(visited).size < 3)).toEqual([]);
  expect(
    teams.filter(({ visited, schools }) => visited.some((id) => tables[+id].schools[0] === schools[0])),
  ).toEqual([]);
});
