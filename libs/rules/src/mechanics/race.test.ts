import { after, brokenBy, dealt } from '../testing/games';
import { DEFAULT_RULINGS, legalMoves, outcome, play, raceTimer, type Move, type Race, type Side } from '..';

const start = dealt('tournament/dashing-presidents');
const call = (team: Side): Move => ({ type: 'call', team });
const check = (team: Side, right: boolean): Move => ({ type: 'check', team, right });
const both: Move = { type: 'both-call' };

it.each<[string, Move[], string]>([
  ['the first caller wins if right', [call('b'), check('b', true)], 'b'],
  ['the other team steals if the first is wrong', [call('a'), check('a', false), check('b', true)], 'b'],
  ['a second call changes nothing if the first is right', [call('a'), call('b'), check('a', true)], 'a'],
  ['two wrong is a tie', [call('a'), check('a', false), check('b', false)], 'tie'],
  ['a late team cannot steal', [call('a'), check('a', false), { type: 'late', team: 'b' }], 'tie'],
  ['called at once, the only right team wins', [both, check('a', false), check('b', true)], 'b'],
  ['called at once, both right is a tie', [both, check('a', true), check('b', true)], 'tie'],
  ['called at once, both wrong is a tie', [both, check('a', false), check('b', false)], 'tie'],
])('%s', (_rule, moves, expected) => {
  expect(outcome(after(start, ...moves))).toBe(expected);
});

it.each<[Move[], Move, string]>([
  [[], check('a', true), 'before one has called'],
  [[call('a')], check('b', true), 'first caller is checked first'],
  [[call('a')], call('a'), 'calls once'],
  [[call('a'), check('a', true)], check('b', true), 'already over'],
  [[both], { type: 'late', team: 'b' }, 'each is checked once'],
])('after %j, refuses %j', (moves, move, rule) => {
  expect(brokenBy(after(start, ...moves), move)).toEqual(expect.stringContaining(rule));
});

it('runs a dead heat again under that ruling', () => {
  const game = dealt('womens/dashing-notables', { rulings: { ...DEFAULT_RULINGS, bothCall: 'replay' } });
  expect(legalMoves(after(game, both))).toEqual(legalMoves(game));
});

describe('the timer', () => {
  const timer = (moves: Move[], times: number[], now: number) =>
    raceTimer(after(start, ...moves) as Race, times, now);

  it('waits for the first call', () => {
    expect(timer([], [], 5000)).toBeUndefined();
  });

  it('counts exactly 60 seconds as in time, and no more', () => {
    expect(timer([call('a')], [1000], 61_000)).toEqual({ seconds: 60, inTime: true });
    expect(timer([call('a')], [1000], 61_001)).toEqual({ seconds: 61, inTime: false });
  });

  it('runs on through a check and stops at the second call', () => {
    const moves = [call('a'), check('a', false), call('b')];
    expect(timer(moves, [1000, 9000, 41_000], 500_000)).toEqual({ seconds: 40, inTime: true });
  });

  it('never runs backwards when the page ticks just behind the tap', () => {
    expect(timer([call('a')], [5000], 3000)?.seconds).toBe(0);
  });
});

it('checks both teams of a dead heat, even if the first is right', () => {
  expect(outcome(after(start, both, check('a', true)))).toBeUndefined();
  expect(outcome(after(start, both, check('a', true), check('b', false)))).toBe('a');
});

it('takes one call from the second team, and never finds the first caller late', () => {
  expect(play(after(start, call('a'), call('b')), call('b'))).toHaveProperty('broken');
  expect(play(after(start, call('a')), { type: 'late', team: 'a' })).toHaveProperty('broken');
});
