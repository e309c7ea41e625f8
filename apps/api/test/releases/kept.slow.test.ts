import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { gunzipSync } from 'node:zlib';
import { createServer } from '../../src/server';
import { Client } from '../support/client';
import { signUpOf } from '../support/coach';
import { TestEvent } from '../support/test-event';
import { useServer } from '../support/test-server';
import { KeptRelease } from './kept-release';
import { shownAt } from './shown';

// Comparisons are by toMatchObject: a field may be added, but no field or row may go or change.
describe.each(KeptRelease.all())('what release $version stored', (release) => {
  const { id, slug, accounts, renamed, shown, atHome } = release.json('expected.json.gz');
  const phone = release.json('phone.json');

  async function signedIn(origin, account = accounts[0]) {
    const organizer = new Client(origin);
    await organizer.ok('POST', 'access/sign-in', account);
    return organizer;
  }

  /** The rules that hold wherever the event has been opened, in the order of a day. */
  function itOpensWhole(organizerOf, { withHistory }) {
    const event = () => new TestEvent(organizerOf(), id, slug);

    it('has every row', async () => {
      const now = JSON.parse(String(gunzipSync(await organizerOf().download(`events/${id}/file`))));
      const { event: row, tables } = release.json('event.plunge');
      // These two count writes, and opening is one.
      const { version, lastRemoval, ...settings } = row;
      expect(now).toMatchObject({ event: settings, tables });
    });

    it('has a school for each that its teams name', async () => {
      const named = new Set(release.json('event.plunge').tables.teams.flatMap(({ schools }) => schools));
      expect(named.size).toBeGreaterThan(0);
      expect((await signUpOf(event())).schools.map(({ name }) => name).sort()).toEqual([...named].sort());
    });

    it('shows what it showed', async () => {
      const expected = withHistory ? { ...shown, ...atHome } : shown;
      const now = JSON.stringify(await shownAt(organizerOf(), Object.keys(expected)));
      // Releases up to 0.2.0 called an action undoable even where a later step was in its way.
      const alike = (text: string) => JSON.parse(text.replaceAll('"state":"blocked"', '"state":"undoable"'));
      expect(alike(now)).toMatchObject(alike(JSON.stringify(expected)));
    });

    if (withHistory) {
      it('lets each organizer in', async () => {
        for (const account of accounts) {
          const organizer = await signedIn(organizerOf().origin, account);
          expect((await new TestEvent(organizer, id, slug).desk()).teams).not.toEqual([]);
        }
      });

      it('undoes the last thing done', async () => {
        const team = await event().team(renamed.to);
        await event().ok('POST', `history/${(await event().ok('GET', 'history')).actions[0].id}/undo`);
        expect((await event().team(renamed.from)).id).toBe(team.id);
      });
    }

    it("takes the phone's sheet under the table's code, and plays the day out", async () => {
      const table = new Client(organizerOf().origin, { authorization: `Bearer ${phone.code}` });
      await table.ok('PUT', `table/sheets/${phone.sent.id}`, phone.sent);
      const match = (await event().floor()).matches.find((each) => each.id === phone.sent.matchId);
      expect(match).toMatchObject({ result: { points: phone.points }, doubts: [] });
      await event().finishRound();
      expect((await event().floor()).matches.filter(({ result }) => !result)).toEqual([]);
    });
  }

  describe('its database', () => {
    let dataFolder, server, organizer;
    beforeAll(async () => {
      dataFolder = mkdtempSync(join(tmpdir(), 'plunge-test-'));
      release.placeDatabase(dataFolder);
      server = await createServer({
        host: '127.0.0.1',
        dataFolder,
        webFolder: dataFolder,
        pairingWorker: '',
      });
      organizer = await signedIn(`http://127.0.0.1:${await server.listen(0)}`);
    });
    afterAll(async () => {
      await server.close();
      rmSync(dataFolder, { recursive: true });
    });
    itOpensWhole(() => organizer, { withHistory: true });
  });

  describe('its backup', () => {
    const server = useServer();
    let organizer;
    beforeAll(async () => {
      const { name } = await server.organizer.ok(
        'POST',
        'backups/uploads',
        release.unpacked('backup.sqlite.gz'),
      );
      await server.organizer.ok('POST', `backups/${name}/restore`);
      organizer = await signedIn(server.origin);
    });
    itOpensWhole(() => organizer, { withHistory: true });
  });

  describe('its event file', () => {
    const server = useServer();
    beforeAll(() => server.organizer.ok('POST', 'event-files', release.bytes('event.plunge')));
    itOpensWhole(() => server.organizer, { withHistory: false });

    it('had a row in every table', () => {
      const tables = Object.entries(release.json('event.plunge').tables);
      expect(tables.filter(([, rows]) => rows.length === 0)).toEqual([]);
    });
  });
});
