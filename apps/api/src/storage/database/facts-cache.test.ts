import { emptyFacts, type Event } from '@plunge/event';
import { FactsCache } from './facts-cache';

const MB = 2 ** 20;
const position = { version: 1, stamps: 'AAAAAAAA' };
let cache: FactsCache;
const load = (id: string, heap: number, outside = 0) =>
  cache.keep(emptyFacts({ id, ...position } as Event), { heap, outside });
/** As for a page that polls. */
const keep = (id: string, heap: number, outside = 0) => (load(id, heap, outside), cache.before(id, position));
const kept = () => [...'abcde'].filter((id) => cache.has(id)).join('');
const play = (id: string) => cache.follow(id, { version: 2, stamps: 'BBBBBBBBAAAAAAAA' });

beforeEach(() => {
  jest.useFakeTimers();
  cache = new FactsCache(100);
});
afterEach(() => jest.useRealTimers());

it('drops the events that were used longest ago, and only as many as it must', () => {
  for (const id of 'abc') keep(id, 30);
  cache.before('a', position);
  keep('d', 30);
  expect(kept()).toBe('acd');
  keep('e', 70);
  expect(kept()).toBe('de');
});

it('counts an event once, however often it is kept', () => {
  keep('a', 40);
  for (let time = 0; time < 5; time++) keep('b', 60);
  expect(kept()).toBe('ab');
});

it('keeps an event in play while others are read, until it has been quiet for long', () => {
  keep('a', 40);
  play('a');
  for (const id of 'bcd') keep(id, 40);
  expect(kept()).toBe('ad');
  jest.advanceTimersByTime(3_600_000);
  keep('e', 40);
  expect(kept()).toBe('de');
});

it('drops even an event in play for work that needs the heap', () => {
  keep('a', 40);
  play('a');
  cache.makeRoom({ heap: 60, outside: 0 });
  expect(kept()).toBe('a');
  cache.makeRoom({ heap: 61, outside: 0 });
  expect(kept()).toBe('');
});

it('bounds the sheets that are outside the heap too', () => {
  for (const id of 'abc') keep(id, 1, 90);
  expect(kept()).toBe('bc');
});

it('does not fill a large heap with events that nobody is reading', () => {
  cache = new FactsCache(4000 * MB);
  for (const id of 'abcd') keep(id, 100 * MB);
  expect(kept()).toBe('abcd');
  jest.advanceTimersByTime(60_000);
  keep('e', MB);
  expect(kept()).toBe('cde');
});

it('keeps few of the events that are read once, one after another', () => {
  for (const id of 'abcde') load(id, 20);
  expect(kept()).toBe('cde');
});
