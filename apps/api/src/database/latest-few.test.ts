import { LatestFew } from './latest-few';

it('forgets the entry that was set longest ago', () => {
  const few = new LatestFew(2).set('a', 1).set('b', 2).set('a', 3).set('c', 4);
  expect([...few]).toEqual([
    ['a', 3],
    ['c', 4],
  ]);
});
