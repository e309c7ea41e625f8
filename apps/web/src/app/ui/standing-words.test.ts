import { english } from '@plunge/i18n/catalogs';
import { DEFAULT_SCORING, standings, type Meeting } from '@plunge/tournament';
import { roundStory, whyHere } from './standing-words';

const played = (round: number, a: string, b: string, pointsA: number, pointsB: number): Meeting => ({
  round,
  kind: 'played',
  a,
  b,
  points: { a: pointsA, b: pointsB },
});

function table(meetings: Meeting[]) {
  const teams = [...'ABCD'].map((id) => ({ id, schools: [], status: 'present' as const }));
  const rounds = Math.max(...meetings.map(({ round }) => round));
  return standings({ teams, meetings, rounds, scoring: DEFAULT_SCORING, seed: 'seed' });
}

const reasons = (meetings: Meeting[]) =>
  table(meetings).map((row, index, rows) => english(whyHere(row, rows[index - 1])));

it('names what separates each row from the one above', () => {
  expect(reasons([played(1, 'A', 'B', 20, 0), played(1, 'C', 'D', 20, 20)])).toEqual([
    '',
    'Tied on points, with fewer wins',
    'Tied for this place, order chosen at random',
    '20 points behind',
  ]);
});

it('tells a forfeit won from one lost', () => {
  const rows = table([played(1, 'A', 'B', 30, 10), { round: 1, kind: 'forfeit', a: 'C', b: 'D' }]);
  const stories = rows.flatMap(({ rounds }) =>
    rounds.map((round) => english(roundStory(round, round.opponent ?? ''))),
  );
  expect(stories.sort()).toEqual([
    'Beat B, 30–10',
    'D forfeited: 30 points',
    'Forfeited to C',
    'Lost to A, 10–30',
  ]);
});
