// An event's exports, read by the command line and imported at the desk, give the standings that it had.
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { seededRandom, shuffled, TIEBREAKS } from '@plunge/tournament';
import { plunge } from '../support/plunge';
import { StagedEvent } from '../support/staged-event';
import { TestEvent } from '../support/test-event';
import { useServer } from '../support/test-server';

const server = useServer();
const folder = mkdtempSync(join(tmpdir(), 'plunge-read-back-'));
afterAll(() => rmSync(folder, { recursive: true }));

const exported = (event, name, query = '') =>
  server.organizer.download(`events/${event.id}/exports/${name}?${query}`);
const adjust = async (event, name, points) =>
  event.ok('POST', 'adjustments', { teamId: (await event.team(name)).id, points, reason: 'Ada was rude' });
const figures = (rows) =>
  rows
    .map(({ division, pool, rank, team, points, wins, draws, losses, opponentPoints }) =>
      JSON.stringify([division, pool ?? null, team, rank, points, wins, draws, losses, opponentPoints]),
    )
    .sort();

async function tablesAt(event, place) {
  const rows = [];
  for (const { id, name } of (await event.desk()).divisions) {
    const { stages } = await server.organizer.snapshot('desk/{eventId}/divisions/{divisionId}/stages', {
      eventId: event.id,
      divisionId: id,
    });
    for (const { pool, standings } of stages.at(place)?.tables ?? [])
      rows.push(...standings.map((row) => ({ ...row, division: name, pool, team: row.name })));
  }
  return rows;
}

/** The event that two files make at the desk, and the standings that the command line gives for them. */
async function readBack(teamsFile, resultsFile) {
  const paths = [teamsFile, resultsFile].map((bytes, index) => {
    writeFileSync(join(folder, String(index)), bytes);
    return join(folder, String(index));
  });
  const { out, err, code } = await plunge('standings', ...paths, '--json');
  if (code !== 0) throw new Error(err);
  const { teams } = await server.organizer.ok('POST', 'rosters', teamsFile);
  const results = { bytes: resultsFile.toString('base64') };
  const { id, slug } = await server.organizer.ok('POST', 'imports', { name: 'Again', teams, results });
  return {
    printed: JSON.parse(out).standings,
    again: new TestEvent(server.organizer, id, slug),
    paths,
    teams,
    results,
  };
}

async function readExports(event, stage = 1, format = 'csv') {
  const query = `format=${format}&stage=${stage}`;
  return readBack(await exported(event, 'teams', query), await exported(event, 'results', query));
}

const staged = async (teams: string, ...plans) => StagedEvent.of(await server.event([...teams]), plans);
const points = (rows) => rows.map(({ team, points }) => `${team} ${points}`).join(', ');

describe('exported results', () => {
  it('give nothing for sitting out in a pool, and the pool plays on after an import', async () => {
    const day = await staged('ABC', { kind: 'round-robin' });
    await day.play(2);
    const { again } = await readExports(day.event);
    await again.publish();
    await again.finishRound();
    await day.play();
    expect(points(await again.standings())).toBe('A 60, B 40, C 20');
    expect(points((await readExports(day.event)).printed)).toBe('A 60, B 40, C 20');
  });

  it('keep an adjustment, without its reason', async () => {
    const day = await staged('AB', { kind: 'swiss', plannedRounds: 1 });
    await day.play();
    await adjust(day.event, 'A', -25);
    expect(String(await exported(day.event, 'results'))).toMatch(
      /Note,Stage details\r\n1,[AB],[AB],\d+,\d+,,"adjustment; round: 1; team: ""A""; points: -25"\r\n$/,
    );
    const { printed, again } = await readExports(day.event);
    expect([points(printed), points(await again.standings())]).toEqual(['B 10, A 5', 'B 10, A 5']);
  });

  it('keep carried points, and only the teams that went on are ranked and paired', async () => {
    const top = { kind: 'swiss', plannedRounds: 2, carryOver: true, takes: { kind: 'top', count: 2 } };
    const day = await staged('ABCD', { kind: 'round-robin' }, top);
    await day.play(4);
    const { printed, again, paths } = await readExports(day.event, 2);
    expect(points(printed)).toBe('A 120, B 80');
    const { round, matches } = JSON.parse((await plunge('pair', ...paths, '--json')).out);
    expect([round, matches.map(({ a, b }) => [a, b].sort())]).toEqual([5, [['A', 'B']]]);
    await again.publish();
    await again.finishRound();
    expect(points(await again.standings())).toBe('A 150, B 90');
  });

  it('have only the matches of the stage in their six columns, for a program that knows no others', async () => {
    const top = { kind: 'swiss', plannedRounds: 1, carryOver: true, takes: { kind: 'top', count: 2 } };
    const day = await staged('ABC', { kind: 'round-robin' }, top);
    await day.play();
    await adjust(day.event, 'A', 5);
    const rows = async (stage) =>
      String(await exported(day.event, 'results', `stage=${stage}`))
        .split('\r\n')
        .slice(1, -1)
        .map((line) => line.split(',', 6).join());
    const [played, bye] = [/^[123],[ABC],[ABC],\d+,\d+,$/, /^[123],[ABC],,,,bye$/];
    expect(
      (await rows(1)).map((row) => (played.test(row) ? 'played' : bye.test(row) && 'bye')).sort(),
    ).toEqual(['bye', 'bye', 'bye', 'played', 'played', 'played']);
    expect(await rows(2)).toEqual([expect.stringMatching(/^4,(A,B,30,10|B,A,10,30),$/)]);
  });

  it('rank a team that withdrew after the last round, but do not pair it again', async () => {
    const day = await staged('ABC', { kind: 'round-robin' });
    await day.play();
    await day.mark('A', 'withdrawn');
    const { printed, paths } = await readExports(day.event);
    expect(printed[0]).toMatchObject({ team: 'A', rank: 1 });
    const { matches, byes } = JSON.parse((await plunge('pair', ...paths, '--json')).out);
    expect([...matches.flatMap(({ a, b }) => [a, b]), ...byes].sort()).toEqual(['B', 'C']);
  });

  it('warn that a stage for the rest comes without the one beside it', async () => {
    const top = { kind: 'single-elimination', takes: { kind: 'top', count: 2 } };
    const rest = { kind: 'swiss', plannedRounds: 1, takes: { kind: 'rest' } };
    const day = await staged('ABCD', { kind: 'round-robin' }, top, rest);
    await day.play();
    const { printed, teams, results } = await readExports(day.event, 3);
    expect(points(printed)).toBe('C 30, D 10');
    const { warnings } = await server.organizer.ok('POST', 'imports/preview', { teams, results });
    expect(warnings).toEqual([expect.stringContaining('final places will differ')]);
  });
});

it('the public files give the public standings, and no hidden result, player or reason', async () => {
  const event = await server.event([...'ABCDE'].map((name) => ({ name, players: ['Ada Quill'] })));
  const day = await StagedEvent.of(event, [{ kind: 'round-robin', pools: 2 }]);
  const files = () =>
    Promise.all(
      ['teams', 'results'].map((name) =>
        server.organizer.download(`public/events/${event.slug}/${name}.csv`),
      ),
    );
  await day.play(1);
  await adjust(event, 'B', 7);
  await event.ok('PATCH', 'show', { hiddenFromRound: 2 });
  const before = await files();
  await day.play();
  await adjust(event, 'C', 333);

  const [teams, results] = await files();
  expect(String(results)).toBe(String(before[1]));
  expect(String(results)).toContain('team: ""B""; points: 7');
  expect(`${teams}${results}`).not.toContain('Ada');
  expect(figures((await readBack(teams, results)).printed)).toEqual(figures(await event.standings()));
});

const NAMES = [
  ...[
    '=1+1',
    '-Minus',
    "'=quoted",
    '1776',
    '007',
    '3-5',
    'Lewis, "Clark" & Co',
    'Águilas',
    'نسور',
    '鷹の目',
    'O’Keeffe’s',
  ],
  ...[
    'Bye',
    'None',
    'N/A',
    'Team A',
    'stage',
    'Semi; colon',
    '"Quoted"',
    'a | b',
    '🦦 Otters',
    'TRUE',
    'Junior Division',
  ],
];
const SCHOOLS = ['Smith; Jones Academy', 'Oak', 'Lewis and Clark', '@Maple', 'St. Mary’s, "Upper"', 'None'];
const PLAYERS = ['Quill, Ada', 'Ben Marsh, Jr.', 'Cy; Dee', '王芳', '-Eve', 'Flo and Gus'];

async function randomEvent(seed) {
  const random = seededRandom(`read back ${seed}`);
  const upTo = (most) => Math.floor(random() * (most + 1));
  const pick = (...choices) => choices[upTo(choices.length - 1)];
  const some = (list, most) => shuffled(list, random).slice(0, upTo(most));
  const divisions = pick(['Open'], ['Open'], ['Grades 3-5', '=Senior; "A"']);
  const [latecomer, ...names] = shuffled(NAMES, random).slice(0, 1 + divisions.length * (5 + upTo(3)));
  const event = await server.event(
    names.map((name, index) => ({
      ...{ name, division: divisions[index % divisions.length] },
      ...{ schools: some(SCHOOLS, 2), players: some(PLAYERS, 3) },
    })),
  );

  const table = () => pick({ kind: 'swiss', plannedRounds: 1 + upTo(2) }, { kind: 'round-robin', pools: 2 });
  const later = (takes) => ({ ...table(), takes, carryOver: pick(true, true, false) });
  const top = { kind: 'top', count: 3 };
  for (const { id } of (await event.desk()).divisions) {
    const after = pick(
      [],
      [later({ kind: 'all' })],
      [later(top)],
      [later(top), later({ kind: 'rest' })],
      [later({ kind: 'all' }), later(top)],
      [{ kind: 'single-elimination', takes: top }],
    );
    await event.ok('PUT', `divisions/${id}/stages`, { stages: [table(), ...after] });
    const scoring = {
      bye: pick('typical', 0, 25),
      missedRounds: pick('draw', 'zero'),
      tiebreaks: shuffled(TIEBREAKS, random).slice(upTo(3)),
    };
    if (random() < 0.4) await event.ok('PATCH', `divisions/${id}`, { scoring });
  }

  // The console may refuse a mishap, or a round that waits for an organizer's choice. The event is then as it was.
  const mishap = async () => {
    const { id } = await event.team(pick(...names));
    await pick(
      () => event.send('POST', 'adjustments', { teamId: id, points: pick(-15, 7, 40), reason: 'Recount' }),
      () => event.send('POST', 'adjustments', { teamId: id, points: -5, reason: 'Recount' }),
      () => event.send('PATCH', `teams/${id}`, { status: pick('late', 'withdrawn', 'present') }),
      () => event.send('POST', 'teams', { teams: [{ name: latecomer, division: divisions[0] }] }),
    )();
  };
  for (let left = 2 + upTo(7); left > 0; left--) {
    const { body } = await event.send('POST', 'rounds', await event.nextRounds());
    if (
      !body.roundIds ||
      (await event.send('POST', 'rounds/publish', { roundIds: body.roundIds })).status >= 400
    )
      break;
    for (const { id, b, result, revision } of (await event.floor()).matches) {
      if (b === null || result) continue;
      const a = 5 * upTo(9);
      const ending =
        random() < 0.8
          ? { kind: 'played', points: { a, b: (a % 10) + 10 * upTo(4) } }
          : pick({ kind: 'void' }, { kind: 'forfeit', absent: pick('a', 'b', 'both') });
      await event.send('POST', `matches/${id}/results`, { revision, ending, reason: 'Fire drill' });
    }
    await mishap();
  }
  await mishap();
  return event;
}

const SEEDS = Array.from(
  { length: 8 * Number(process.env['PLUNGE_FUZZ'] ?? 1) },
  (_, index) => index + Number(process.env['PLUNGE_FUZZ_SEED'] ?? 1),
);

it.each(SEEDS)(
  'random event %i reads back with the same teams and standings, at every stage',
  async (seed) => {
    const event = await randomEvent(seed);
    const listed = async (each) => {
      const { teams, divisions } = await each.desk();
      const nameOf = (id) => divisions.find((division) => division.id === id).name;
      return teams.map(({ name, schools, players, status, divisionId }) => [
        name,
        schools,
        players,
        status,
        nameOf(divisionId),
      ]);
    };
    expect(await tablesAt(event, 0)).not.toEqual([]);
    for (const place of [0, 1, 2]) {
      const tables = await tablesAt(event, place);
      const compared = (rows) =>
        figures(rows.filter(({ division }) => tables.some((row) => row.division === division)));
      if (tables.length === 0) continue;
      for (const format of ['csv', 'xlsx']) {
        const { printed, again } = await readExports(event, place + 1, format);
        expect(compared(printed)).toEqual(figures(tables));
        expect(compared(await tablesAt(again, -1))).toEqual(figures(tables));
        expect(await listed(again)).toEqual(await listed(event));
      }
    }
  },
);
