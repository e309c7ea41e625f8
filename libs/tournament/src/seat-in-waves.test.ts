import fc from 'fast-check';
import { seatInWaves } from './seat-in-waves';
import { sweep } from './testing/sweep';

function room(sizes: number[], tableCount: number, fixed: Record<string, string> = {}) {
  const groups = sizes.map((size, group) =>
    Array.from({ length: size }, (_, match) => ({ a: `${group}.${match}a`, b: `${group}.${match}b`, group })),
  );
  return {
    groups,
    tables: Array.from({ length: tableCount }, (_, table) => ({
      id: `t${table + 1}`,
      schools: [] as string[],
    })),
    teams: groups
      .flat()
      .flatMap(({ a, b }) => [a, b])
      .map((id) => ({ id, schools: [] as string[], visited: [], fixedTable: fixed[id] })),
    seed: 'seed',
  };
}

it('seats every match once, one to a table, in as few waves as there can be, and keeps a fixed table', () => {
  const sizes = fc.array(fc.integer({ min: 1, max: 12 }), { minLength: 1, maxLength: 4 });
  fc.assert(
    fc.property(sizes, fc.integer({ min: 1, max: 20 }), (sizes, tables) => {
      const input = room(sizes, tables, { '0.0b': `t${tables}` });
      const seats = seatInWaves(input);
      const matches = input.groups.flat();
      expect(seats.map(({ match }) => match.a).sort()).toEqual(matches.map(({ a }) => a).sort());
      expect(new Set(seats.map(({ table, wave }) => `${table} ${wave}`)).size).toBe(matches.length);
      expect(Math.max(...seats.map(({ wave }) => wave))).toBe(Math.ceil(matches.length / tables));
      expect(seats.find(({ match }) => match.b === '0.0b').table).toBe(`t${tables}`);
    }),
    { seed: 7, numRuns: sweep(50, 150) },
  );
});

it('keeps each division in one wave where that costs no wave', () => {
  const seats = seatInWaves(room([3, 5, 2], 5));
  expect([...new Set(seats.map(({ match, wave }) => `${match.group}:${wave}`))].sort()).toEqual([
    '0:1',
    '1:2',
    '2:1',
  ]);
});

it('puts two teams that need the same table in different waves', () => {
  for (const seed of 'abcdefgh') {
    const seats = seatInWaves({ ...room([6], 3, { '0.0a': 't2', '0.1a': 't2' }), seed });
    expect(
      seats
        .filter(({ table }) => table === 't2')
        .map(({ match }) => match.a)
        .sort(),
    ).toEqual(['0.0a', '0.1a']);
  }
});

it("crosses into another division's tables only to avoid a monitor's own school", () => {
  const input = room([1, 1], 2);
  const firstTable = () => seatInWaves(input).find(({ match }) => match.group === 0).table;
  expect(firstTable()).toBe('t1');
  input.tables[0].schools.push('Oak');
  input.teams[0].schools.push('oak');
  expect(firstTable()).toBe('t2');
});

it("spreads a school's matches over the waves, to keep them from its monitor", () => {
  for (const seed of 'abcdefgh') {
    const input = { ...room([4], 2), seed };
    for (const holder of [input.tables[0], input.teams[0], input.teams[2]]) holder.schools.push('Oak');
    const fromOak = seatInWaves(input).filter(({ match }) => ['0.0a', '0.1a'].includes(match.a));
    expect(fromOak.map(({ table }) => table)).toEqual(['t2', 't2']);
  }
});
