import { Throttle } from './throttle';

jest.mock('node:timers/promises', () => ({ setTimeout: (ms) => ms }));
beforeEach(() => jest.useFakeTimers());
afterEach(() => jest.useRealTimers());

function failed(times: number) {
  const throttle = new Throttle(3, 2_000);
  for (let time = 0; time < times; time++) throttle.count('gym');
  return throttle;
}

it('holds nobody up within the limit, or for the failures of another', () => {
  expect([failed(2).turn('gym'), failed(3).turn('library')]).toEqual([undefined, undefined]);
});

it('spaces tries out past the limit, and refuses one that would wait over five seconds', () => {
  const throttle = failed(3);
  expect([throttle.turn('gym'), throttle.turn('gym')]).toEqual([2_000, 4_000]);
  expect(() => throttle.turn('gym')).toThrow('too many wrong tries');
  jest.advanceTimersByTime(3_000);
  expect(throttle.turn('gym')).toBe(3_000);
});

it('forgives one try for a success, and all of them after a minute', () => {
  const throttle = failed(4);
  throttle.forgive('gym');
  expect(throttle.turn('gym')).toBeDefined();
  jest.advanceTimersByTime(60_000);
  expect(throttle.turn('gym')).toBeUndefined();
});
