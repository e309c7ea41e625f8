import { namedAfterPlayer } from './named-after';

it.each([
  ['Team Sofía', ['Sofia Reyes'], true],
  ["reyes's rockets", ['Sofia Reyes'], true],
  ['Lincoln Lions', ['Ava Lincoln'], false],
  ['Ava Lincoln Fans', ['Ava Lincoln'], true],
  ['We will win', ['Will Turner'], false],
  ['Team A', ['Bo A.'], false],
  ['Savannah Stars', ['Ava Li'], false],
  ['李明队', ['李明'], true],
  ['Owls', [], false],
])('%s, of Lincoln Elementary, with %j: %s', (team, players, expected) => {
  expect(namedAfterPlayer(team, players, 'Lincoln Elementary')).toBe(expected);
});
