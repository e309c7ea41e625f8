import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { MIGRATIONS } from '../../../../migrations';
import { sqliteSource } from '../../src/storage/sql/sqlite-source';
import { useServer } from '../support/test-server';
import { KeptRelease } from './kept-release';

const server = useServer();
const secretOf = (stem) => expect.stringMatching(new RegExp(`^${stem}-[a-z0-9]{16}$`));
const statusAt = async (slug) =>
  (await server.stranger().send('GET', `public/events/${slug}/standings`)).status;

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
