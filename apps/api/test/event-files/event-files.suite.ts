import { gunzipSync, gzipSync } from 'node:zlib';
import { Client } from '../support/client';
import { StagedEvent } from '../support/staged-event';
import { tapped, TestEvent } from '../support/test-event';
import { useServer } from '../support/test-server';

const server = useServer();
const spare = useServer();
const ROSTER = [{ name: 'Ants', players: ['Zelda Quill', 'Yusuf'] }, 'Bees', 'Cats', 'Dogs', 'Eels'];

const fileOf = (event) => event.organizer.download(`events/${event.id}/file`);
const jsonOf = async (event) => JSON.parse(String(gunzipSync(await fileOf(event))));

async function made({ organizer }, path, body) {
  const { id, slug, ...rest } = await organizer.ok('POST', path, body);
  return Object.assign(new TestEvent(organizer, id, slug), rest);
}

/** One round finished, and a second with a sheet under way. */
async function midDay(roster = ROSTER, on = server) {
  const event = await on.event(roster);
  await event.publish();
  await event.finishRound();
  await event.ok('POST', 'adjustments', {
    teamId: (await event.team('Bees')).id,
    points: -5,
    reason: 'Late',
  });
  await event.publish();
  const phone = await event.phone();
  const sheet = tapped(await phone.newSheet(), 'a');
  await phone.send(sheet);
  return { event, phone, sheet };
}

describe('an event file', () => {
  it('carries the day on at another computer, where the phones send what it lacks', async () => {
    const { event, phone, sheet } = await midDay();
    const opened = await made(spare, 'event-files', await fileOf(event));
    expect(opened).toMatchObject({ id: event.id, slug: event.slug, asCopy: false });
    expect(await opened.desk()).toEqual(await event.desk());
    expect((await jsonOf(opened)).tables).toEqual((await jsonOf(event)).tables);

    const moved = new Client(spare.origin, { authorization: `Bearer ${phone.code}` });
    await moved.ok('PUT', `table/sheets/${sheet.id}`, tapped(sheet, 'a', 'b', 'submit'));
    const { matches, strays } = await opened.floor();
    expect([matches[0].result.points, strays]).toEqual([{ a: 20, b: 10 }, []]);
    await opened.finishRound();
    await opened.publish();
  });

  it('opens beside its original as a copy that shares no id or code', async () => {
    const { event, phone, sheet } = await midDay();
    await phone.send({ ...sheet, id: 'a', generation: 2 });
    const copy = await made(server, 'event-files', await fileOf(event));
    expect(copy).toMatchObject({ name: 'Spring Plunge (copy)', asCopy: true });
    expect(await copy.standings()).toEqual(await event.standings());
    const [{ tables }, copied] = [await jsonOf(event), JSON.stringify((await jsonOf(copy)).tables)];
    const own = [
      ...Object.values(tables).flatMap((rows) => rows.map(({ id }) => id)),
      ...tables.tables.map(({ code }) => code),
    ];
    expect(own.filter((id) => id !== 'a' && copied.includes(id))).toEqual([]);

    const copysPhone = await copy.phone();
    const begun = { ...(await copysPhone.view()).matches[0].sheet, secret: sheet.secret };
    await copysPhone.send(tapped(begun, 'b', 'submit'));
    expect((await copy.floor()).matches[0].result.points).toEqual({ a: 10, b: 10 });
    expect((await event.floor()).matches[0].result).toBeNull();
  });

  it('carries pools and a bracket that is half played into a copy', async () => {
    const event = await server.event([...'ABCDEFGH']);
    await StagedEvent.of(event, [
      { kind: 'round-robin', pools: 4 },
      { kind: 'single-elimination', takes: { kind: 'top-of-pools', count: 1 } },
    ]);
    const play = async (one) => {
      await one.ok('POST', 'rounds/publish', await one.ok('POST', 'rounds', await nextOf(one)));
      await one.finishRound();
    };
    const nextOf = async (one) => {
      const { id, nextRound } = (await one.desk()).divisions[0].stages.find((stage) => stage.nextRound);
      return { rounds: [{ stageId: id, number: nextRound.number }] };
    };
    await play(event);
    await play(event);
    const copy = await made(server, 'event-files', await fileOf(event));
    const places = async (one) => {
      await play(one);
      return String(await one.organizer.download(`events/${one.id}/exports/standings?stage=2`));
    };
    const expected = await places(event);
    expect(expected).toContain('Open,,,A,,,,,,,1,');
    expect(await places(copy)).toBe(expected);
  });

  it("cannot attach its rows to another event's match", async () => {
    const theirs = await midDay(ROSTER, spare);
    const file = await jsonOf((await midDay()).event);
    file.tables.sheets[0].matchId = theirs.sheet.matchId;
    expect((await made(spare, 'event-files', Buffer.from(JSON.stringify(file)))).asCopy).toBe(true);
    await theirs.phone.send(tapped(theirs.sheet, 'submit'));
    expect((await theirs.event.floor()).matches[0].doubts).toEqual([]);
  });

  describe('is refused, and nothing is made', () => {
    let good;
    beforeAll(async () => (good = await fileOf((await midDay()).event)));
    const edited = (edit) => () => {
      const file = JSON.parse(String(gunzipSync(good)));
      edit(file.tables, file);
      return gzipSync(JSON.stringify(file));
    };

    it.each([
      ['a spreadsheet', () => Buffer.from('Team\nAnts'), 'not an event file'],
      ['a backup', () => Buffer.from('SQLite format 3\0'), 'a backup of a whole console'],
      ['cut short', () => good.subarray(0, -50), 'cut short'],
      ['unpacked and cut short', () => gunzipSync(good).subarray(0, 500), 'cut short'],
      ['too large unpacked', () => gzipSync(Buffer.alloc(101 * 2 ** 20), { level: 1 }), '100 MB unpacked'],
      ['newer', edited((_, file) => (file.version = 99)), 'newer version'],
      [
        'with organizers',
        edited((tables) => (tables.memberships = [])),
        'tables.memberships, which this version',
      ],
      ['with a row for another event', edited(({ teams }) => (teams[0].eventId = 'x')), 'teams[0].eventId'],
      ['with a journal', edited(({ actions }) => (actions[0].changes = [])), 'actions[0].changes'],
      ['without a table', edited((tables) => delete tables.rounds), 'no list of rounds'],
      ['without a column', edited(({ teams }) => delete teams[1].name), 'teams[1].name is missing'],
      [
        'with a wrong type',
        edited(({ teams }) => (teams[0].players = 'Zelda')),
        'teams[0].players must be a list',
      ],
      ['with a wrong zone', edited((_, { event }) => (event.timeZone = 'Mars')), 'event.timeZone'],
      [
        'with a broken sheet',
        edited(({ sheets }) => (sheets[0].content = '{')),
        'sheets[0].content is not a scoresheet',
      ],
      ['with a lost team', edited(({ teams }) => teams.pop()), 'a row of teams that is missing'],
      ['with a row twice', edited(({ teams }) => teams.push(teams[0])), 'there twice'],
      [
        'with a division that has no stage',
        edited(({ divisions }) => divisions.push({ ...divisions[0], id: 'x' })),
        'must have a stage',
      ],
      [
        'with a draw that no screen could show',
        edited(({ stages }) =>
          Object.assign(stages[0], { kind: 'round-robin', draw: { seeds: [], passedOver: [], met: [1] } }),
        ),
        'do not fit together',
      ],
    ])('%s', async (_, bytes, cause) => {
      const before = await spare.organizer.ok('GET', 'events');
      expect((await spare.organizer.send('POST', 'event-files', bytes())).body.message).toContain(cause);
      expect(await spare.organizer.ok('GET', 'events')).toEqual(before);
    });
  });
});

describe("next year's copy", () => {
  it('has the settings, and if asked the teams, but no children and nothing played', async () => {
    const { event } = await midDay();
    const [{ id, scoring }] = (await event.desk()).divisions;
    await event.ok('PATCH', `divisions/${id}`, { scoring: { ...scoring, bye: 45 } });
    const copy = await made(server, `events/${event.id}/copies`, { name: 'Next year', keepTeams: true });
    const { divisions, teams } = await copy.desk();
    const { adjustments } = (await jsonOf(copy)).tables;
    expect([copy.slug, divisions[0].scoring.bye, divisions[0].stages[0].rounds, adjustments]).toEqual([
      expect.stringMatching(/^next-year-\w{16}$/),
      45,
      [],
      [],
    ]);
    expect(teams.map(({ name, players }) => name + players)).toEqual([
      'Ants',
      'Bees',
      'Cats',
      'Dogs',
      'Eels',
    ]);
    await copy.publish();

    const bare = await made(server, `events/${event.id}/copies`, { name: 'Next year' });
    await bare.ok('POST', 'teams', { teams: [{ name: 'Gnus' }, { name: 'Hens' }] });
    await bare.publish();
    expect(await bare.desk()).toMatchObject({ teams: [{}, {}], divisions: [{ scoring: { bye: 45 } }] });
  });
});

describe('archiving and deleting', () => {
  it('takes an event off the public list, then off the disk, and its file brings it back', async () => {
    const { event, phone } = await midDay([{ name: 'Ants', players: ['Xanthippe'] }, 'Bees', 'Cats', 'Dogs']);
    const [file, standings] = [await fileOf(event), await event.standings()];
    expect((await event.send('DELETE', '')).status).toBe(409);
    await event.finishRound();
    await event.ok('PUT', 'archived', { archived: true });
    expect(JSON.stringify(await server.stranger().ok('GET', 'public/events'))).not.toContain(
      `"${event.slug}"`,
    );
    const live = await server.stranger().connect();
    await live.subscribe(`public/${event.slug}`);

    await event.ok('DELETE', '');
    expect((await live.next()).problem.code).toBe('not-found');
    live.socket.terminate();
    expect((await phone.client.peek(`table/${phone.code}`)).problem.code).toBe('wrong-code');
    expect(await server.data.everything()).not.toContain('Xanthippe');
    expect(await (await made(server, 'event-files', file)).standings()).toEqual(standings);
  });
});
