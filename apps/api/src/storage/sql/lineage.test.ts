import { seededRandom } from '@plunge/tournament';
import { FactsCache } from '../database/facts-cache';
import { comesFrom, hasLost, newStamp, STAMPS_LENGTH } from './lineage';

const written = (from) => ({
  id: 'event',
  version: from.version + 1,
  stamps: (newStamp() + from.stamps).slice(0, STAMPS_LENGTH),
  from,
});
const after = (count, from) => (count === 0 ? from : after(count - 1, written(from)));
const start = written({ version: 0, stamps: '' });

it('tells a true descendant from a namesake, however the database is put back', () => {
  const random = seededRandom('lineage');
  const marks = [start];
  for (let step = 0; step < 100; step++)
    marks.push(written(random() < 0.8 ? marks.at(-1) : marks[Math.floor(random() * marks.length)]));
  const descends = (later, earlier) => !!later && (later === earlier || descends(later.from, earlier));
  const wrong = marks.flatMap((later) =>
    marks.filter((earlier) => {
      const truth = descends(later, earlier);
      return comesFrom(later, earlier) !== truth || hasLost(later, earlier) === truth;
    }),
  );
  expect(wrong).toEqual([]);
});

it('claims nothing about marks that are too far apart, or have no stamps', () => {
  expect([comesFrom(after(200, start), start), hasLost(after(200, start), start)]).toEqual([false, false]);
  expect(comesFrom({ version: 1, stamps: null }, { version: 1, stamps: null })).toBe(false);
});

it("keeps an event in memory through any number of the server's own writes, but not through a fork", () => {
  const [remembered, facts] = [new FactsCache(100), { event: written(start) }];
  remembered.keep(facts, { heap: 1, outside: 0 });
  let position = facts.event;
  for (let count = 0; count < 300; count++) remembered.follow('event', (position = written(position)));
  expect(remembered.before('event', position)).toBe(facts);
  expect(remembered.before('event', after(301, start))).toBeUndefined();
});
