import { readResults, readTeams } from '@plunge/spreadsheets';
import { strFromU8, unzipSync } from 'fflate';
import { TestEvent } from '../support/test-event';
import { useServer } from '../support/test-server';

const server = useServer();
const ROSTER = [
  { name: '=1+1', schools: ['@Maple', 'Oak'], players: ['-Ada', '王芳'] },
  { name: '<b>Owls</b>', status: 'present' },
  "Robert'); --",
  "'=quoted",
  '1776',
  'Lewis, "Clark" & Co',
  'نسور',
  { name: 'Late ones', status: 'late' },
  { name: 'Seniors A', division: 'Senior' },
  { name: 'Seniors B', division: 'Senior' },
];
const exported = (event, name, query = '') =>
  server.organizer.download(`events/${event.id}/exports/${name}?${query}`);
const lines = async (...args) =>
  String(await exported(...args))
    .trim()
    .split('\r\n');
const results = (...rows) => ({ bytes: Buffer.from(rows.join('\n')).toString('base64') });
let event;

beforeAll(async () => {
  event = await server.event(ROSTER);
  await event.publish();
  const [first, second] = (await event.floor()).matches;
  await event.ok('POST', `matches/${first.id}/results`, {
    revision: 0,
    ending: { kind: 'forfeit', absent: 'a' },
  });
  await event.ok('POST', `matches/${second.id}/results`, {
    revision: 0,
    reason: 'Fire alarm',
    ending: { kind: 'void' },
  });
  await event.finishRound();
});

describe('an export', () => {
  it.each(['csv', 'xlsx'])('as %s imports again with the same teams and standings', async (format) => {
    const { teams, warnings } = await server.organizer.ok(
      'POST',
      'rosters',
      await exported(event, 'teams', `format=${format}`),
    );
    const bytes = (await exported(event, 'results', `format=${format}`)).toString('base64');
    const { id, slug } = await server.organizer.ok('POST', 'imports', {
      name: 'Again',
      teams,
      results: { bytes },
    });
    const again = new TestEvent(server.organizer, id, slug);
    expect(warnings).toEqual([]);
    expect(teams[0]).toMatchObject(ROSTER[0]);
    expect(await lines(again, 'teams')).toEqual(await lines(event, 'teams'));
    // Tied teams are listed in random order, and each event draws its own.
    expect((await lines(again, 'standings')).sort()).toEqual((await lines(event, 'standings')).sort());
    const played = (rows) => rows.filter((row) => !row.endsWith('excused'));
    expect(await lines(again, 'results')).toEqual(played(await lines(event, 'results')));
  });

  it.each(['teams', 'results', 'standings'])(
    'of the %s has nothing that a spreadsheet would run',
    async (name) => {
      const csv = String(await exported(event, name));
      for (const text of ["'=1+1", '<b>Owls</b>', "Robert'); --"]) expect(csv).toContain(text);
      expect(csv).not.toMatch(/(^|,)"?[=+@-]/m);
      const parts = unzipSync(await exported(event, name, 'format=xlsx'));
      expect(strFromU8(parts['xl/worksheets/sheet1.xml'])).not.toMatch(/<f[ >]/);
      expect(strFromU8(parts['xl/sharedStrings.xml'])).toMatch(/>=1\+1</);
    },
  );

  it('gives a later stage when asked, and a bracket by its places', async () => {
    const cup = await server.event(['Ants', 'Bees', 'Cats', 'Dogs']);
    const [{ id }] = (await cup.desk()).divisions;
    const stages = [
      { kind: 'swiss', plannedRounds: 1 },
      { kind: 'single-elimination', takes: { kind: 'top', count: 2 } },
    ];
    await cup.ok('PUT', `divisions/${id}/stages`, { stages });
    for (let round = 0; round < 2; round++) {
      await cup.publish();
      await cup.finishRound();
    }
    expect((await lines(cup, 'results', 'stage=2')).slice(1)).toEqual([expect.stringMatching(/^2,.*Ants/)]);
    const teams = (await readTeams(await exported(cup, 'teams'))).teams;
    const [swiss, bracket] = await Promise.all(
      [1, 2].map(async (stage) => readResults(await exported(cup, 'results', `stage=${stage}`), teams)),
    );
    expect(swiss.meetings).toHaveLength(2);
    expect(bracket).toMatchObject({ rounds: 1, meetings: swiss.meetings, divisions: swiss.divisions });
    expect(bracket.warnings).toEqual([expect.stringContaining('the bracket, from round 2, was left out')]);
    expect((await lines(cup, 'standings', 'stage=2'))[1]).toBe('Open,,,Ants,,,,,,,1,');
    expect((await cup.send('GET', 'exports/results?stage=3')).status).toBe(404);
  });
});

describe('a file whose headers do not say which column is which', () => {
  it('is refused with its columns, and read once they are chosen: teams', async () => {
    const file = Buffer.from('Kid,Crew,Status\nAda,Ants,maybe');
    const { body } = await server.organizer.send('POST', 'rosters', file);
    expect(body.reading.columns.map(({ header }) => header)).toEqual(['Kid', 'Crew', 'Status']);
    const stillWrong = await server.organizer.send('POST', 'rosters?columns=players,team,status', file);
    expect(stillWrong.body).toMatchObject({
      message: expect.stringContaining('not a status'),
      reading: { headerRow: 1 },
    });
    const { teams } = await server.organizer.ok('POST', 'rosters?columns=players,team,', file);
    expect(teams).toMatchObject([{ name: 'Ants', players: ['Ada'] }]);
  });

  it('is refused with its columns, and read once they are chosen: results', async () => {
    const teams = [{ name: 'Ants' }, { name: 'Bees' }];
    const file = results('Us,Ours,Them,Theirs,When', 'Ants,15,Bees,25,1');
    const refused = await server.organizer.send('POST', 'imports/preview', { teams, results: file });
    expect(refused.body.reading.columns).toHaveLength(5);
    const columns = ['a', 'pointsA', 'b', 'pointsB', 'round'];
    expect(
      await server.organizer.ok('POST', 'imports/preview', { teams, results: { ...file, columns } }),
    ).toMatchObject({
      rounds: 1,
      matches: 1,
      leaders: [{ team: 'Bees', points: 25 }],
    });
  });
});
