import { seededRandom, shuffled } from '../random';
import type { Qualifier } from '../stages/cut';
import { sweep } from '../testing/sweep';
import { crossover } from './crossover';
import { standardOrder } from './layout';

const named = (text: string): Qualifier[] =>
  text.split(' ').map((team) => ({ team, pool: team.charCodeAt(0), place: Number(team[1]) }));

/** The first `count` of so many pools, by place and then in a drawn order. */
function drawnField(pools: number, count: number, random: () => number): Qualifier[] {
  return Array.from({ length: Math.ceil(count / pools) }, (_, place) =>
    shuffled([...Array(pools).keys()], random).map((pool) => ({ team: `${pool}/${place}`, pool, place })),
  )
    .flat()
    .slice(0, count);
}

/** For each round before the final, the pairs of pool-mates whose paths cross in it. */
function meetings(lineup: readonly Qualifier[]): number[] {
  const rounds = Math.ceil(Math.log2(lineup.length));
  const order = standardOrder(2 ** rounds);
  const counts = Array(rounds).fill(0);
  lineup.forEach((one, x) =>
    lineup.slice(0, x).forEach((other, y) => {
      if (one.pool === other.pool) counts[31 - Math.clz32(order.indexOf(x + 1) ^ order.indexOf(y + 1))]++;
    }),
  );
  return counts.slice(0, -1);
}

function* everyLineup(places: readonly number[], left: readonly Qualifier[]): Generator<Qualifier[]> {
  if (left.length === 0) yield [];
  for (const next of left.filter(({ place }) => place === places[0]))
    for (const rest of everyLineup(
      places.slice(1),
      left.filter((each) => each !== next),
    ))
      yield [next, ...rest];
}

const crossed = (field: Qualifier[]) => crossover(field).map((id) => field.find(({ team }) => team === id));

it.each([
  ['A1 B1 B2 A2', 'A1 B1 A2 B2'],
  ['A1 B1 A2 B2', 'A1 B1 A2 B2'],
  ['A1 B1 C1 A2', 'C1 B1 A1 A2'],
  ['A1 A2 A3 A4', 'A1 A2 A3 A4'],
])('lines %s up as %s', (seeds, lineup) => {
  expect(crossover(named(seeds)).join(' ')).toBe(lineup);
});

it.each([2, 3, 4, 5, 6, 7, 8, 13, 32])(
  'puts the top two of each of %i pools in opposite halves, and moves no winner',
  (pools) => {
    const random = seededRandom(`top two of ${pools}`);
    for (let event = 0; event < sweep(6, 24); event++) {
      const field = drawnField(pools, 2 * pools, random);
      const lineup = crossed(field);
      expect(meetings(lineup).filter(Boolean)).toEqual([]);
      expect(lineup.slice(0, pools)).toEqual(field.slice(0, pools));
      expect(new Set(lineup)).toEqual(new Set(field));
    }
  },
);

it('has pool-mates meet as late as any exchange of equal places could', () => {
  const random = seededRandom('brute force');
  const key = (lineup: Qualifier[]) => String.fromCharCode(...meetings(lineup).map((count) => 65 + count));
  for (const [pools, most] of [
    [2, 14],
    [3, 12],
    [4, 10],
    [5, 8],
  ]) {
    for (let count = 3; count <= most; count++) {
      const field = drawnField(pools, count, random);
      const places = field.map(({ place }) => place);
      const lineup = crossed(field);
      expect(lineup.map(({ place }) => place)).toEqual(places);
      expect([pools, count, key(lineup)]).toEqual([
        pools,
        count,
        [...everyLineup(places, field)].map(key).sort()[0],
      ]);
    }
  }
});
