import { matchesToFind, roundsInPlay, roundsOnTheClock, viewOfTheDay } from './follow-the-day';

const MINUTE = 60_000;

/** `states` has one word for each match, and `spent` is in minutes of 18. */
function round(states: string, spent: number, more = {}) {
  const matches = states.split(' ').map((state, index) => ({
    table: index + 1,
    state: state.replace('later-', ''),
    wave: state.startsWith('later-') ? 2 : 1,
  }));
  const clock = { duration: 18 * MINUTE, spent: spent * MINUTE, runningSince: null };
  return { matches, clock, wave: 1, calledAt: 0, wavePassed: false, name: null, target: null, ...more };
}

it.each([
  ['before round 1, the way in', [null], 'codes'],
  ['before a round, the tables', [round('waiting waiting', 0)], 'tables'],
  ['a forfeit does not start the round', [round('forfeit waiting', 0)], 'tables'],
  ['during it, the clock', [round('playing finished', 5)], 'clock'],
  ['with no clock started, the scores', [round('playing waiting', 0)], 'scores'],
  ['in a race to a target, the scores', [round('playing', 5, { target: 50 })], 'scores'],
  ['at 0:00, still the clock', [round('playing', 18.1)], 'clock'],
  ['then the scores of those still playing', [round('playing finished', 19)], 'scores'],
  ['after it, the standings', [round('finished void', 12)], 'standings'],
  ['or the bracket', [round('finished', 12, { name: 'Final' })], 'bracket'],
  ['between waves, the tables', [round('finished later-waiting', 19)], 'tables'],
  ['a hidden round goes by its clock', [round('hidden', 5)], 'clock'],
  ['a hidden race begins with the tables', [round('hidden', 0, { target: 50 })], 'tables'],
  [
    'and leaves them after five minutes',
    [round('hidden', 0, { target: 50, calledAt: -5 * MINUTE })],
    'scores',
  ],
  [
    'as does a hidden round whose clock nobody starts',
    [round('hidden', 0, { calledAt: -5 * MINUTE })],
    'scores',
  ],
  ['a hidden round with a clock ends by it', [round('hidden', 19)], 'standings'],
  [
    'a division that is playing comes before one that is done',
    [round('finished', 9), round('playing', 9), null],
    'clock',
  ],
])('%s', (_rule, rounds, view) => {
  expect(viewOfTheDay(rounds, 0)).toBe(view);
});

it.each([
  ['a division that has ended leaves the wall to the one that plays on', 'finished', 4, 'waiting', [4]],
  ['so does one whose hidden round has run out', 'hidden', 4, 'waiting', [4]],
  ['one that finishes the same round first stays', 'finished', 3, 'waiting', [3, 3]],
  ['one that is still playing stays', 'playing', 4, 'waiting', [3, 4]],
  ['when all have ended, all stay', 'finished', 4, 'finished', [3, 4]],
])('%s', (_rule, state, number, otherState, numbers) => {
  const rounds = [round(state, 19, { number: 3 }), round(otherState, 0, { number })];
  expect(roundsInPlay(rounds, 0).map(({ number }) => number)).toEqual(numbers);
});

describe.each(['finished', 'hidden'])('with wave 1 %s and another division in wave 2', (state) => {
  const waiting = state === 'hidden' ? 'later-hidden' : 'later-waiting';
  const first = round(`${state} ${state}`, 5, { number: 1, wavePassed: true });
  const second = round(`${waiting} ${waiting}`, 0, { number: 1, wave: 2 });

  it('lists only the teams that are called, and goes by their clock', () => {
    expect(viewOfTheDay([first, second], 0)).toBe('tables');
    expect(roundsInPlay([first, second], 0)).toEqual([second]);
    expect(matchesToFind([first, second])).toEqual(second.matches);
    expect(roundsOnTheClock([first, second])).toEqual([second]);
  });
});

it('takes a finished match off the list once a waiting one needs its table', () => {
  const [first, second] = [round('finished finished', 5), round('later-waiting', 0)];
  expect(matchesToFind([first, second])).toEqual([first.matches[1], ...second.matches]);
});

it('shows no clock for a division that waits while another plays', () => {
  const [first, second] = [round('playing', 5), round('later-waiting', 0)];
  expect(roundsOnTheClock([first, second])).toEqual([first]);
});
