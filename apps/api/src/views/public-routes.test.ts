import { readResults, readTeams } from '@plunge/spreadsheets';
import { DEFAULT_SCORING, standings } from '@plunge/tournament';
import { useServer } from '../testing/test-server';

const server = useServer();
const get = (path) => server.stranger().send('GET', path);

it('lists the 17 rule sets, for any site to read', async () => {
  const { body, headers } = await get('rule-sets');
  expect(body.ruleSets).toHaveLength(17);
  expect(body.ruleSets).toContainEqual({ id: 'tournament/play-the-dates', name: 'Play the Dates' });
  expect(headers.get('access-control-allow-origin')).toBe('*');
});

it('gives files of the finished rounds, without players, that add up to its own standings', async () => {
  const event = await server.event(
    ['=1+1', 'Bees', 'Cranes', 'Doves', 'Elks'].map((name) => ({ name, players: ['Ada'] })),
  );
  for (let round = 0; round < 2; round++) {
    await event.publish();
    await event.finishRound();
  }
  await event.publish();
  const [teamsFile, resultsFile] = await Promise.all(
    ['teams', 'results'].map(async (name) => (await get(`public/events/${event.slug}/${name}.csv`)).text),
  );
  expect(teamsFile).not.toContain('Ada');

  const { teams } = await readTeams(Buffer.from(teamsFile));
  const { meetings, rounds } = await readResults(Buffer.from(resultsFile), teams);
  expect(rounds).toBe(2);
  const record = {
    teams: teams.map((team) => ({ ...team, id: team.name })),
    meetings,
    rounds,
    scoring: DEFAULT_SCORING,
    seed: '',
  };
  const lines = (rows) =>
    rows
      .map(({ team, rank, points, wins, opponentPoints }) =>
        [team, rank, points, wins, opponentPoints].join(),
      )
      .sort();
  expect(lines(standings(record))).toEqual(lines(await event.standings()));
});
