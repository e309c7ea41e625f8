import { standings } from './standings/standings';
import { findBreaches } from './swiss/find-breaches';
import { pairSwiss } from './swiss/pair-swiss';
import { row, stage, written } from './testing/shorthand';
import cases from './testing/worked-cases.json';

describe.each(cases)('$name', ({ teams, rounds, table, next }) => {
  it('has the right standings', () => {
    const rows = standings(stage(teams, rounds));
    expect(rows.map(row).sort()).toEqual(table.toSorted());
    expect(rows.map(({ rank }) => String(rank ?? '-'))).toEqual(table.map((line) => line[0]));
  });

  if (!next) return;
  it.each(['one', 'two', 'three'])('has a best pairing, and the right warnings, with seed %s', (seed) => {
    const record = stage(teams, rounds, { seed });
    const input = { record, plannedRounds: next.plannedRounds, keepSchoolsApart: 'always' as const };
    const pairing = pairSwiss(input);
    expect(next.best).toContain(written(pairing));
    expect(pairing.breaches.map(({ rule }) => rule)).toEqual(next.broken);
    expect(findBreaches(input, pairing)).toEqual(pairing.breaches);
  });
});
