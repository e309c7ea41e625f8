import { seededRandom, shuffled } from './random';

it('draws the same lot in every release, since stored events keep only their seed', () => {
  expect(shuffled([...'ABCDEFGH'], seededRandom('1776')).join('')).toBe('ECDBHGAF');
});

it('makes every order about as likely, even for seeds that are nearly alike', () => {
  const counts = new Map<string, number>();
  for (let seed = 0; seed < 6000; seed++) {
    const order = shuffled([...'ABC'], seededRandom(`seed ${seed}`)).join('');
    counts.set(order, (counts.get(order) ?? 0) + 1);
  }
  expect([...counts.values()].map((count) => Math.abs(count - 1000) < 100)).toEqual(Array(6).fill(true));
});
