import { seededRandom, shuffled } from '../random';
import { qualify } from './qualify';

/** A list reads `A BC D`, where B and C are tied. */
function ranked(text: string) {
  const levels = text.split(' ');
  return levels.flatMap((level, index) =>
    [...level].map((id) => ({ id, rank: levels.slice(0, index).join('').length + 1 })),
  );
}

function outcome(lists: string[], top: number, declined = '', chosen = '') {
  return qualify(lists.map(ranked), { top, declined: new Set(declined), chosen: new Set(chosen) }).map(
    ({ teams, openPlaces }) =>
      teams.map(({ team, status }) => team.id + (status === 'qualified' ? '' : `:${status}`)).join(' ') +
      (openPlaces ? `, ${openPlaces} open` : ''),
  );
}

it('takes the top of each list, and shows who is next in line', () => {
  expect(outcome(['A B C D', 'E'], 2)).toEqual(['A B C:next', 'E']);
});

it('passes down the place of a team that has one already, or declines', () => {
  expect(outcome(['A B C D', 'B E A F G'], 2)).toEqual(['A B C:next', 'B:already E A:already F G:next']);
  expect(outcome(['A B C D', 'C A E F'], 2, 'A')).toEqual([
    'A:declined B C D:next',
    'C:already A:declined E F',
  ]);
});

it('leaves a tie at the cut to the organizer, who may also take them all', () => {
  expect(outcome(['A BCD E'], 3)).toEqual(['A B:tied C:tied D:tied, 2 open']);
  expect(outcome(['A BCD E'], 3, '', 'DE')).toEqual(['A B:tied C:tied D, 1 open']);
  expect(outcome(['A BCD E'], 3, '', 'BD')).toEqual(['A B C:tied D']);
  expect(outcome(['A BCD E'], 3, '', 'BCD')).toEqual(['A B C D']);
});

it('asks nothing about a tie that fits, or that passing a place down has settled', () => {
  expect(outcome(['AB CD'], 2)).toEqual(['A B C:next D:next']);
  expect(outcome(['A B', 'AC D'], 1)).toEqual(['A B:next', 'A:already C D:next']);
  expect(outcome(['A BC D'], 2, 'B')).toEqual(['A B:declined C D:next']);
});

it('gives no team two places, fills every place that it can, and never passes over a better team', () => {
  const random = seededRandom('qualify');
  for (let trial = 0; trial < 300; trial++) {
    const some = (share: number) => shuffled([...'ABCDEFGHIJ'], random).filter(() => random() < share);
    const lists = [1, 2, 3].map(() => some(0.7).map((id) => ({ id, rank: 1 + Math.floor(random() * 8) })));
    const rules = { top: 1 + (trial % 4), declined: new Set(some(0.15)), chosen: new Set(some(0.3)) };
    const placed = new Set<string>();
    qualify(lists, rules).forEach(({ teams, openPlaces }, index) => {
      const able = lists[index].filter(({ id }) => !placed.has(id) && !rules.declined.has(id));
      const going = teams.filter(({ status }) => status === 'qualified').map(({ team }) => team);
      const worst = Math.max(...going.map(({ rank }) => rank));
      expect(able).toEqual(expect.arrayContaining(going));
      expect(going).toEqual(expect.arrayContaining(able.filter(({ rank }) => rank < worst)));
      expect(going.length + openPlaces).toBeGreaterThanOrEqual(Math.min(rules.top, able.length));
      expect(going.filter(({ id }) => !rules.chosen.has(id)).length).toBeLessThanOrEqual(rules.top);
      for (const { id } of going) placed.add(id);
    });
  }
});
