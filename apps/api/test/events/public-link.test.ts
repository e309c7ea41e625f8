import { randomUUID } from 'node:crypto';
import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { gunzipSync, gzipSync } from 'node:zlib';
import { MIGRATIONS } from '../../../../migrations';
import { sqliteSource } from '../../src/storage/sql/sqlite-source';
import { KeptRelease } from '../releases/kept-release';
import { useServer } from '../support/test-server';

const server = useServer();
const secretOf = (stem) => expect.stringMatching(new RegExp(`^${stem}-[a-z0-9]{16}$`));
const statusAt = async (slug) =>
  (await server.stranger().send('GET', `public/events/${slug}/standings`)).status;
const listed = async () =>
  (await server.stranger().ok('GET', 'public/events')).events.map(({ slug }) => slug);
const slugOf = async (event) => (await event.desk()).event.slug;
const lastAction = async (event) => (await event.ok('GET', 'history')).actions[0];

describe('unlisting', () => {
  it('gives the event a secret link, and ends the old one', async () => {
    const event = await server.event([], 'Quiet');
    expect(await listed()).toContain('quiet');
    await event.ok('PATCH', '', { listed: false });
    const slug = await slugOf(event);
    expect(slug).toEqual(secretOf('quiet'));
    expect([await statusAt('quiet'), await statusAt(slug)]).toEqual([404, 200]);
    expect((await listed()).join()).not.toContain('quiet');

    await event.ok('PATCH', '', { listed: false, name: 'Quieter' });
    expect(await slugOf(event)).toBe(slug);
  });

  it('turns away the pages that are open at the old link', async () => {
    const event = await server.event(['Ants', 'Bees'], 'Watched');
    const topics = ['public/watched', `public/watched/teams/${(await event.team('Ants')).id}`];
    const live = await server.stranger().connect();
    for (const topic of topics) await live.subscribe(topic);
    await event.ok('PATCH', '', { listed: false });
    const heard = [await live.next(), await live.next()];
    expect(heard.map(({ topic, problem }) => `${topic} ${problem?.code}`).sort()).toEqual(
      topics.map((topic) => `${topic} not-found`),
    );
    live.socket.terminate();
  });

  it('cannot be undone, and undoing a listing ends the link that was on the list', async () => {
    const event = await server.event([], 'Undone');
    await event.ok('PATCH', '', { listed: false });
    expect((await event.send('POST', `history/${(await lastAction(event)).id}/undo`)).status).toBe(409);

    const first = await slugOf(event);
    await event.ok('PATCH', '', { listed: true });
    expect(await listed()).toContain(first);
    await event.ok('POST', `history/${(await lastAction(event)).id}/undo`);
    const second = await slugOf(event);
    expect([await statusAt(first), await statusAt(second)]).toEqual([404, 200]);

    await event.ok('POST', `history/${(await lastAction(event)).id}/undo`);
    expect([await slugOf(event), await statusAt(first), await statusAt('undone')]).toEqual([
      second,
      404,
      404,
    ]);
  });

  it('keeps the secret out of the names of downloads', async () => {
    const event = await server.event(['Ants', 'Bees'], 'Saved');
    await event.ok('PATCH', '', { listed: false });
    const nameOf = async (path) => (await event.send('GET', path)).headers.get('content-disposition');
    expect(await nameOf('file')).toContain('"saved.plunge"');
    expect(await nameOf('exports/teams?format=csv')).toContain('"saved-teams.csv"');
  });
});

it.each([
  ['a copy', 'copies', { name: 'Next year', keepTeams: true }, 'next-year'],
  ['a rehearsal', 'rehearsals', undefined, 'rehearsal-original'],
])('%s starts unlisted, at a secret link', async (_, path, body, stem) => {
  const { slug } = await (await server.event(['Ants', 'Bees'], 'Original')).ok('POST', path, body);
  expect(slug).toEqual(secretOf(stem));
  expect([await statusAt(stem), await statusAt(slug)]).toEqual([404, 200]);
  expect(await listed()).not.toContain(slug);
});

it('an event file that opens beside its event does not bring back a link that has ended', async () => {
  const event = await server.event(['Ants', 'Bees'], 'Twice');
  await event.ok('PATCH', '', { listed: false });
  const [ended, file] = [await slugOf(event), await server.organizer.download(`events/${event.id}/file`)];
  for (const listed of [true, false]) await event.ok('PATCH', '', { listed });
  const { slug } = await server.organizer.ok('POST', 'event-files', file);
  expect([slug, await statusAt(ended)]).toEqual([secretOf('twice'), 404]);
});

it('gives an ended link to no other event, even once its own is deleted', async () => {
  const event = await server.event(['Ants', 'Bees'], 'Namesake');
  const file = await server.organizer.download(`events/${event.id}/file`);
  await event.ok('PATCH', '', { listed: false });
  const secret = await slugOf(event);
  expect((await server.event([], 'Namesake')).slug).toBe('namesake-2');

  await event.ok('PUT', 'archived', { archived: true });
  await event.ok('DELETE', '');
  expect((await server.event([], 'Namesake')).slug).toBe('namesake-3');
  const anothers = gzipSync(gunzipSync(file).toString().replaceAll(event.id, randomUUID()));
  const opened = await server.organizer.ok('POST', 'event-files', anothers);
  expect([opened.slug, await statusAt('namesake'), await statusAt(secret)]).toEqual(['namesake-4', 404, 404]);
});

describe('an event that an older release had unlisted', () => {
  const release = new KeptRelease('0.2.0');
  const folder = mkdtempSync(join(tmpdir(), 'plunge-test-'));
  afterAll(() => rmSync(folder, { recursive: true }));

  async function unlistedDatabase() {
    const file = release.placeDatabase(folder);
    const source = await sqliteSource(file, []).initialize();
    await source.query('UPDATE events SET listed = FALSE');
    await source.destroy();
    return file;
  }

  it('gets a secret link as its database is migrated, and its helper is known as one', async () => {
    const source = await sqliteSource(await unlistedDatabase(), MIGRATIONS).initialize();
    await source.runMigrations({ transaction: 'all' });
    const events = await source.query('SELECT slug FROM events');
    const members = await source.query(
      'SELECT name, invited FROM memberships JOIN organizers ON organizers.id = organizerId ORDER BY name',
    );
    await source.destroy();
    expect(events).toEqual([{ slug: secretOf('kept-plunge') }]);
    expect(members).toEqual([
      { name: 'Organizer', invited: null },
      { name: 'Second desk', invited: 1 },
    ]);
  });

  describe('in an event file', () => {
    const [first, second] = [useServer(), useServer()];

    it('gets a secret link, which then moves with it', async () => {
      const kept = release.json('event.plunge');
      const file = gzipSync(JSON.stringify({ ...kept, event: { ...kept.event, listed: false } }));
      const { id, slug } = await first.organizer.ok('POST', 'event-files', file);
      expect(slug).toEqual(secretOf('kept-plunge'));
      const moved = await first.organizer.download(`events/${id}/file`);
      expect((await second.organizer.ok('POST', 'event-files', moved)).slug).toBe(slug);
    });
  });

  // A restore replaces the organizers, so this comes last.
  it('gets a secret link as its backup is restored', async () => {
    const backup = readFileSync(await unlistedDatabase());
    const { name } = await server.organizer.ok('POST', 'backups/uploads', backup);
    await server.organizer.ok('POST', `backups/${name}/restore`);
    const organizer = server.stranger();
    await organizer.ok('POST', 'access/sign-in', release.json('expected.json.gz').accounts[0]);
    expect((await organizer.ok('GET', 'events')).events).toMatchObject([{ slug: secretOf('kept-plunge') }]);
    expect(await statusAt('kept-plunge')).toBe(404);
  });
});
