import { english, TRANSLATORS } from '@plunge/i18n/catalogs';
import * as words from './team-words';

const inEnglish =
  (say) =>
  (...given) => {
    const message = say(...given);
    return message ? english(message) : '';
  };
const [standingWords, storyOf, whatNext] = [words.standingWords, words.storyOf, words.whatNext].map(
  inEnglish,
);

const teams = { a: { id: 'foxes', name: 'Foxes' }, b: { id: 'owls', name: 'Owls' } };
const match = (state: string, more = {}) => ({ teams, state, wave: 1, points: { a: 10, b: 30 }, ...more });

it.each([
  [{ match: match('finished') }, 'Beat Foxes, 30–10'],
  [{ match: match('playing') }, 'Playing Foxes, 30–10 so far'],
  [{ match: match('hidden') }, 'vs. Foxes'],
  [{ match: match('forfeit', { absent: 'both' }) }, 'Neither this team nor Foxes showed up: a loss'],
  [{ match: match('forfeit', { absent: 'b' }) }, 'Forfeited to Foxes'],
  [{ match: match('forfeit', { absent: 'a' }), credit: { points: 25 } }, 'Foxes forfeited: 25 points'],
  [{ match: match('forfeit', { absent: 'a' }) }, 'Foxes forfeited'],
  [{ bye: true, credit: { points: 25 } }, 'Bye: 25 points'],
  [{ bye: true }, 'Bye'],
  [{ credit: { points: 15 } }, 'Excused: 15 points'],
])('tells a round from the side of the team: %#', (round, story) => {
  expect(storyOf({ id: 'owls' }, round)).toBe(story);
});

it("tells a team of a later wave when its wave is planned, in the event's time zone", () => {
  const timetable = [1, 2].map((wave) => ({ round: 1, wave, at: Date.parse(`2027-03-14T0${wave}:30Z`) }));
  const team = { current: { clock: null }, rounds: [{ number: 1, match: match('waiting', { wave: 2 }) }] };
  expect(whatNext(team, { timetable, divisions: [], timeZone: 'America/Chicago' }, 0)).toMatch(
    /^Waiting for wave 2 to be called\. Planned for 8:30\sPM\.$/,
  );
});

it("gives a team its own clock's time, and none that is out of date", () => {
  const timetable = [undefined, 'senior'].map((divisionId, hour) => ({
    round: 2,
    wave: null,
    divisionId,
    at: (9 + hour) * 3_600_000,
  }));
  const day = { timetable, timeZone: 'UTC', divisions: [{ id: 'junior' }, { id: 'senior', ownClock: true }] };
  const team = { divisionId: 'senior', rounds: [], nextRound: 2 };
  expect(whatNext(team, day, 0)).toMatch(/^Next: round 2, planned for 10:00\sAM\./);
  expect(whatNext(team, { ...day, outdatedFrom: 10 * 3_600_000 }, 0)).toMatch(/^Next: round 2\./);
});

const standing = { of: 12, row: { rank: 2, points: 90, wins: 3, draws: 0, losses: 0, goesOnTo: 'Bracket' } };
const played = { place: null, nextRound: null, standing, current: { clock: null } };
const swiss = [{ number: 3, name: null, match: match('finished') }];
const bracket = [{ number: 4, name: 'Semifinals', match: match('finished') }];

it.each([
  [{ rounds: swiss }, 'On track to advance to “Bracket”.', '2nd of 12 · 90 points'],
  [{ rounds: bracket }, '', '2nd of 12 before the bracket · 90 points'],
  [{ rounds: swiss, current: null }, 'No match in the current round.', '2nd of 12 · 90 points'],
  [{ rounds: bracket, current: null, place: 3 }, '', 'Finished 3rd'],
])('says how a team with no round to come stands: %#', (more, next, stands) => {
  const team = { ...played, ...more };
  expect([whatNext(team, { timetable: [], divisions: [] }, 0), standingWords(team)]).toEqual([next, stands]);
});

it('gives a place and its points in Spanish', () => {
  expect(TRANSLATORS.es(words.standingWords({ ...played, rounds: bracket }))).toBe(
    '2.º de 12 antes de la llave · 90 puntos',
  );
});
