import { readResults, readTeams } from '@plunge/spreadsheets';
import { DEFAULT_SCORING, standings } from '@plunge/tournament';
import { useServer } from '../support/test-server';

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

it("says how much of a team's points is an adjustment, and keeps the reason private", async () => {
  const event = await server.event([{ name: 'Ants', schools: ['Oak'] }, 'Bees']);
  await event.publish();
  await event.finishRound();
  const { id: teamId, divisionId } = await event.team('Ants');
  for (const points of [-10, 5]) await event.ok('POST', 'adjustments', { teamId, points, reason: 'Rude' });
  const { tables } = await server
    .stranger()
    .snapshot('public/{slug}/{divisionId}/standings', { slug: event.slug, divisionId });
  expect(tables[0].standings).toMatchObject([
    { name: 'Ants', points: 25, adjustment: -5 },
    { name: 'Bees', points: 10, adjustment: 0 },
  ]);
  const { text } = await get(`public/events/${event.slug}/results.html`);
  expect(text.match(/adjustment of \S+/g)).toEqual(['adjustment of −5']);
  expect(JSON.stringify(tables) + text).not.toContain('Rude');
});

it('saves the results as a page that fetches nothing, with names as they were typed', async () => {
  const event = await server.event(['<script>alert(1)</script>', 'A & "B"'], '</title><b>Plunge');
  await event.publish();
  await event.finishRound();
  const html = await server.stranger().ok('GET', `public/events/${event.slug}/results.html`);
  expect(html).toContain('>1</td><td>&#60;script&#62;alert(1)&#60;/script&#62;<small');
  expect(html).not.toMatch(/<script|<b>|src=|href=|url\(/);
});

it('saves that page in the language that is asked for', async () => {
  const event = await server.event(['Ants', 'Bees']);
  await event.publish();
  await event.finishRound();
  const page = (query: string) => get(`public/events/${event.slug}/results.html${query}`);
  expect((await page('')).text).toMatch(/<html lang="en">.*W–L–T.*Won 1, lost 0, tied 0.*Round 1/s);
  const { text } = await page('?language=es');
  expect(text).toMatch(/<html lang="es">.*Posiciones.*G–P–E.*>1–0–0<.*>0–1–0<.*Ronda 1/s);
  expect(text).not.toMatch(/Team|Points|Round|Standings|Swiss/);
  expect((await page('?language=xx')).status).toBe(400);
});
