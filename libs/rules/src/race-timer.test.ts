import { isRacing, type Move, type Race } from '.';
import { after, dealt } from './testing/games';

const call = (team: 'a' | 'b'): Move => ({ type: 'call', team });

it.each<[string, Move[], number, boolean]>([
  ['before any call', [], 300, true],
  ['while the second team has time', [call('a')], 60, true],
  [
    'after a wrong first hand, while it has time',
    [call('a'), { type: 'check', team: 'a', right: false }],
    30,
    true,
  ],
  ['once its time is up', [call('a')], 61, false],
  ['once both have called', [call('a'), call('b')], 10, false],
  ['after a dead heat', [{ type: 'both-call' }], 1, false],
])('says whether a race is on %s', (_when, moves, seconds, expected) => {
  const game = after(dealt('tournament/dashing-presidents'), ...moves) as Race;
  expect(
    isRacing(
      game,
      moves.map(() => 0),
      seconds * 1000,
    ),
  ).toBe(expected);
});
