import { seededRandom } from '../random';
import { earnedIn } from './points';
import { bestOf, rankedByPoints } from './totals';

const pointsOf = (...orders: (number | null)[]) =>
  earnedIn(orders.map((order) => ({ order, played: true }))).map(({ points }) => points);

it('gives 5 teams with a tie for 2nd 100, 66, 66, 32 and 10', () => {
  expect(pointsOf(1, 2, 2, 4, 5)).toEqual([100, 66, 66, 32, 10]);
});

it('ties withdrawn teams for last', () => {
  expect(pointsOf(null, 1, null, 2)).toEqual([100, 70, 25, 25]);
});

it('gives nothing to a team that played no match, which still counts as a team below the others', () => {
  const finishes = [1, 2, 3].map((order) => ({ order, played: order < 3 }));
  expect(earnedIn(finishes).map(({ points }) => points)).toEqual([100, 55, null]);
});

it('gives a team alone 10, unless it withdrew', () => {
  expect([1, null].map((order) => earnedIn([{ order, played: false }])[0].points)).toEqual([10, null]);
});

it('gives each team of any division what counting the others one by one gives', () => {
  const random = seededRandom('season points');
  for (let trial = 0; trial < 300; trial++) {
    const size = 2 + Math.floor(random() * 40);
    const division = Array.from({ length: size }, () => ({
      order: Math.floor(random() * size),
      played: true,
    }));
    for (const { order, place, points } of earnedIn(division)) {
      const below = division.filter((other) => other.order > order).length;
      const tied = division.filter((other) => other.order === order).length - 1;
      expect([place, points]).toEqual([
        size - below - tied,
        Math.floor(10 + (90 * below + 45 * tied) / (size - 1)),
      ]);
    }
  }
});

it('counts the best results, the earlier of two equal ones, and none without points', () => {
  const results = [40, null, 70, 40, 10].map((points, event) => ({ points, event }));
  expect(bestOf(results, 2).map(({ event }) => event)).toEqual([2, 0]);
  expect(bestOf(results, null).map(({ event }) => event)).toEqual([2, 0, 3, 4]);
});

it('gives equal totals one rank, and skips the next', () => {
  const rows = rankedByPoints([55, 100, 55, 10].map((points) => ({ points })));
  expect(rows.map(({ rank }) => rank)).toEqual([1, 2, 2, 4]);
});
