import { clockMatters } from './clock-matters';

const ready = { duration: 60_000, spent: 0, runningSince: null };
const running = { ...ready, runningSince: 0 };

it.each([
  ['before play', ready, ['waiting', 'forfeit'], true],
  ['during play', running, ['playing', 'finished'], true],
  ['while results are hidden', running, ['hidden'], true],
  ['when play began without it', ready, ['playing', 'waiting'], false],
  ['when every match is over', running, ['finished', 'void', 'forfeit'], false],
])('whether the clock matters %s', (_when, clock, states, matters) => {
  expect(
    clockMatters(
      clock,
      states.map((state) => ({ state })),
      1000,
    ),
  ).toBe(matters);
});
