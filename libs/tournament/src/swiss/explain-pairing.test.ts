import { english } from '@plunge/i18n/catalogs';
import { draft, swiss } from '../testing/shorthand';
import { explainPairing } from './explain-pairing';

const why = (input, pairs: string, team: string, roundsBefore = 0) =>
  explainPairing(input, draft(pairs), team, { nameOf: (id) => id, roundsBefore }).map((line) =>
    english(line),
  );

it('says that the first round is drawn', () => {
  expect(why(swiss('A B C D'), 'AB CD', 'A')).toEqual([expect.stringContaining('at random')]);
});

it('says that level teams could not be closer', () => {
  expect(why(swiss('A B C D', ['A 30-10 B, C 30-10 D']), 'AC BD', 'C')).toEqual([
    'Both teams have 30 points, so no opponent is closer.',
  ]);
});

it('gives the gap, and what kept each closer team away', () => {
  const input = swiss('A@Oak B C@Oak D E F', ['A 40-40 B, C 35-5 D, E 30-10 F'], { forbidden: [['E', 'A']] });
  expect(why(input, 'AF BC DE', 'A', 4)).toEqual([
    'A has 40 points and F has 10, a difference of 30.',
    'B (40) is closer to A, but they met in round 5.',
    'C (35) is closer to A, but both are from Oak.',
    'E (30) is closer to A, but you asked to keep them apart.',
    'D (5) is closer to F, but is playing E (30).',
    'E (30) is closer to F, but they met in round 5.',
    'C (35) is closer to F, but is playing B (40).',
  ]);
});

it('says why a team with fewer points did not get the bye', () => {
  const input = swiss('A B C', ['A 30-10 B, C bye']);
  input.record.scoring = { ...input.record.scoring, bye: 0 };
  expect(why(input, 'AC B', 'B')).toEqual([
    'With 3 teams, one must sit out.',
    'B has had no bye, and no team has had fewer.',
    'C has fewer points (0), but has already had a bye or a win by forfeit.',
  ]);
});
