// What erasing and deleting leave on the disk, and what they do to the event's words.
import { randomUUID } from 'node:crypto';
import { copyFileSync, existsSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { MIGRATIONS } from '../../../../migrations';
import { BackupStore } from '../../src/storage/backups/backup-store';
import { migrationsRun } from '../../src/storage/sql/migrations-run';
import { sqliteSource } from '../../src/storage/sql/sqlite-source';
import { KeptRelease } from '../releases/kept-release';
import { contentsOf } from '../support/full-event';
import { ON_POSTGRES } from '../support/test-data';
import { TestEvent } from '../support/test-event';
import { TestServer, useServer } from '../support/test-server';
import { ConsoleWithChildren } from './console-with-children';

const server = useServer();
const desk = new ConsoleWithChildren(server);
const onFolder = ON_POSTGRES ? it.skip : it;
beforeEach(() => desk.clearBackups());

describe("erasing children's names", () => {
  it('leaves none in the database, any backup or the event file, and changes no score', async () => {
    const { event, names, found, resend } = await desk.eventWithChildren();
    await desk.backUp();
    const standings = await event.standings();
    expect(await found()).toEqual(names);

    expect(await event.ok('POST', 'erasure')).toEqual({ names: 4, teamsToRename: ['Ulysses and Co'] });
    await resend();
    expect(await found()).toEqual([]);
    expect(await found(JSON.stringify(await contentsOf(event)))).toEqual([]);
    expect((await event.desk()).announcements[0]).toMatchObject({
      text: '[name], come to the desk',
      translations: { es: '[name], ven a la mesa de control' },
    });
    expect(await event.standings()).toEqual(standings);
  });

  it("keeps every backup fit to restore, with other events' names in it, when a helper erases", async () => {
    const [erased, other] = [await desk.eventWithChildren(), await desk.eventWithChildren()];
    const name = await desk.backUp();
    const [listed, whole, standings] = [
      await desk.backups(),
      await contentsOf(other.event),
      await erased.event.standings(),
    ];
    await (await desk.helperOf(erased.event)).ok('POST', 'erasure');

    expect(await desk.backups()).toEqual(listed);
    for (const each of listed) await server.organizer.ok('GET', `backups/${each}`);
    await desk.restore(name);
    expect((await contentsOf(other.event)).tables).toEqual(whole.tables);
    expect([await erased.event.standings(), await erased.found()]).toEqual([standings, []]);
  });

  it('leaves none in a backup that is taken at the same moment', async () => {
    const { event, found } = await desk.eventWithChildren();
    await Promise.all([desk.backUp(), event.ok('POST', 'erasure'), desk.backUp(), desk.backUp()]);
    expect(await found()).toEqual([]);
  });

  it('leaves the event as it was if a backup cannot be rewritten, and works when tried again', async () => {
    const { event, found } = await desk.eventWithChildren();
    const { teams } = await event.desk();
    const full = Object.assign(new Error('No space left.'), { code: 'ENOSPC' });
    jest.spyOn(server.server.app.get(BackupStore), 'rewriteAll').mockRejectedValueOnce(full);
    expect((await event.send('POST', 'erasure')).body.message).toContain('disk is full');
    await desk.restore(await desk.backUp());
    expect((await event.desk()).teams).toEqual(teams);
    await event.ok('POST', 'erasure');
    expect(await found()).toEqual([]);
  });

  it('takes the old name of a renamed team out of the history, the sheets and the backups', async () => {
    const { event } = await desk.eventWithChildren({ namesake: 'Ozymandias' });
    await desk.backUp();
    await event.ok('PATCH', `teams/${(await event.team('Ozymandias and Co')).id}`, { name: 'Owls' });
    await event.ok('POST', 'erasure');
    expect((await server.data.everything()).includes('Ozymandias')).toBe(false);
  });

  onFolder(
    'reaches unfinished, unlisted and set-aside copies, and deletes only those that it cannot rewrite',
    async () => {
      const other = await server.event(['Gnus', 'Hens'], 'Another event');
      const earlier = await desk.download(await desk.backUp());
      const { event, found } = await desk.eventWithChildren({ namesake: 'Zenobia' });
      const bytes = await desk.download(await desk.backUp());
      const at = (...path) => join(server.dataFolder, ...path);
      for (const folder of ['set-aside-ruined', 'set-aside-early', 'set-aside-whole']) mkdirSync(at(folder));
      const ruined = (of) => Buffer.concat([Buffer.from('ruined'), of]);
      writeFileSync(at('backups', `plunge-x.sqlite.${randomUUID()}.part`), bytes.subarray(0, -5000));
      writeFileSync(at('backups', 'renamed.db'), bytes);
      writeFileSync(at('nightly.sqlite'), bytes);
      writeFileSync(at('set-aside-ruined', 'plunge.sqlite'), ruined(bytes));
      writeFileSync(at('set-aside-early', 'plunge.sqlite'), ruined(earlier));
      for (const name of ['plunge.sqlite', 'plunge.sqlite-wal'])
        copyFileSync(at(name), at('set-aside-whole', name));
      writeFileSync(at('notes.txt'), `About ${event.id}`);

      expect(await event.ok('POST', 'erasure')).toMatchObject({ damagedFilesDeleted: 1 });
      expect(await found()).toEqual([]);
      for (const file of [
        at('backups', 'renamed.db'),
        at('nightly.sqlite'),
        at('set-aside-whole', 'plunge.sqlite'),
      ])
        expect(JSON.stringify(await server.server.app.get(BackupStore).check(file))).toContain(
          'Another event',
        );
      expect([readdirSync(at('set-aside-ruined')), existsSync(at('notes.txt'))]).toEqual([[], true]);
      expect(readFileSync(at('set-aside-early', 'plunge.sqlite'), 'latin1')).toContain(other.id);
    },
  );

  onFolder('leaves the backup from before an upgrade as the older version can read it', async () => {
    const release = new KeptRelease('0.2.0');
    const [{ id, slug, accounts }, { tables }] = [
      release.json('expected.json.gz'),
      release.json('event.plunge'),
    ];
    const players = tables.teams
      .flatMap((team) => team.players)
      .map((name) => Buffer.from(name).toString('latin1'));
    const upgraded = new TestServer();
    release.placeDatabase(upgraded.dataFolder);
    await upgraded.start();
    try {
      const organizer = upgraded.stranger();
      await organizer.ok('POST', 'access/sign-in', accounts[0]);
      const left = async () => {
        const everything = await upgraded.data.everything();
        return players.filter((name) => everything.includes(name));
      };
      expect(await left()).not.toEqual([]);
      await new TestEvent(organizer, id, slug).ok('POST', 'erasure');
      expect(await left()).toEqual([]);

      const [{ name, reason }] = (await organizer.ok('GET', 'backups')).backups;
      const source = await sqliteSource(join(upgraded.dataFolder, 'backups', name)).initialize();
      const run = await migrationsRun(source.createQueryRunner()).finally(() => source.destroy());
      expect([reason, run]).toEqual(['upgrade', MIGRATIONS.slice(0, 2).map((each) => each.name)]);
    } finally {
      await upgraded.dispose();
    }
  });
});

describe('the words of an event', () => {
  async function wordy() {
    const players = ['Will Turner', 'An Le', 'Jo Place', 'Pat Round', 'Sam Added', 'Al Lunch'];
    const event = await server.event([{ name: 'Turner Road', players }, 'Bees']);
    for (const text of ['Food will be in an hour', 'Will the owner of a red coat come?', 'An Le, call home'])
      await event.ok('POST', 'announcements', { text, audience: 'everyone' });
    const slot = { kind: 'break', at: 1e12, minutes: 30, round: null, wave: null };
    await event.ok('PUT', 'timetable', {
      slots: ['Round 1', 'Lunch', 'Cake for Jo'].map((title) => ({ ...slot, title })),
    });
    await event.ok('POST', 'awards', { title: 'The Turner cup' });
    await event.publish();
    const teamId = (await event.team('Turner Road')).id;
    await event.ok('POST', 'adjustments', { teamId, points: 5, reason: 'turner will play fair' });
    return event;
  }
  const wordsOf = async (event) => {
    const { event: row, tables } = await contentsOf(event);
    return [
      ...[...tables.awards, ...row.timetable].map(({ title }) => title),
      ...tables.announcements.map(({ text }) => text),
      ...tables.actions.map(({ summary }) => summary),
    ];
  };

  it('keep "Lunch will be in an hour" with players Will Turner and An Le', async () => {
    const event = await server.event([{ name: 'Ants', players: ['Will Turner', 'An Le'] }]);
    await event.ok('POST', 'announcements', { text: 'Lunch will be in an hour', audience: 'everyone' });
    await event.ok('POST', 'erasure');
    expect(await wordsOf(event)).toContain('Lunch will be in an hour');
  });

  it('are shown first, and only what was typed is touched', async () => {
    const event = await wordy();
    const before = await wordsOf(event);
    expect(await event.ok('GET', 'erasure')).toEqual({
      names: 6,
      teamsToRename: ['Turner Road'],
      texts: [
        { before: 'An Le, call home', after: '[name], call home' },
        { before: 'Cake for Jo', after: 'Cake for [name]' },
        { before: 'The Turner cup', after: 'The [name] cup' },
        { before: 'Will the owner of a red coat come?', after: '[name] the owner of a red coat come?' },
        { before: 'turner will play fair', after: '[name] will play fair' },
      ],
    });
    expect(await wordsOf(event)).toEqual(before);

    await event.ok('POST', 'erasure');
    expect(await wordsOf(event)).toEqual(
      expect.arrayContaining([
        ...['First place', 'Round 1', 'Lunch', 'Cake for [name]', 'Food will be in an hour'],
        'Added the award The [name] cup.',
        'Gave 5 points to Turner Road. Reason: [name] will play fair',
      ]),
    );
  });

  it('stay as they are where the organizer says so, in the backups too', async () => {
    const event = await wordy();
    const name = await desk.backUp();
    const keep = ['Will the owner of a red coat come?', 'The Turner cup'];
    await event.ok('POST', 'erasure', { keep });
    const expected = expect.arrayContaining([
      ...keep,
      'Added the award The Turner cup.',
      '[name], call home',
    ]);
    expect(await wordsOf(event)).toEqual(expected);
    await desk.restore(name);
    expect(await wordsOf(event)).toEqual(expected);
  });

  it('lose a name that only the history of an event from a file still has', async () => {
    const file = await contentsOf(await wordy());
    file.tables.adjustments = [];
    file.tables.awards = file.tables.awards.filter(({ title }) => title !== 'The Turner cup');
    const { id, slug } = await server.organizer.ok('POST', 'event-files', gzipSync(JSON.stringify(file)));
    const copy = new TestEvent(server.organizer, id, slug);
    await copy.ok('POST', 'erasure');
    expect((await wordsOf(copy)).filter((text) => /turner(?! Road)/i.test(text))).toEqual([]);
  });

  it('stay within the length of a title, so that the event file still opens', async () => {
    const event = await server.event([{ name: 'Ants', players: ['Jo'] }]);
    await event.ok('POST', 'awards', { title: 'Jo, '.repeat(30).trim() });
    await event.ok('POST', 'erasure');
    await server.organizer.ok(
      'POST',
      'event-files',
      await server.organizer.download(`events/${event.id}/file`),
    );
  });
});

describe('deleting an event', () => {
  const eventsIn = async (name) =>
    (await server.organizer.ok('GET', `backups/${name}`)).events.map((each) => each.name);

  it('as the first organizer takes it out of every backup, and leaves the others in', async () => {
    const { event, found } = await desk.eventWithChildren({ name: 'Deleted by the first' });
    await server.event([], 'Neighbor');
    const name = await desk.backUp();
    await desk.remove(event);
    expect(await found()).toEqual([]);
    expect((await server.data.everything()).includes('Deleted by the first')).toBe(false);
    expect(await eventsIn(name)).toContain('Neighbor');
  });

  it('as a helper leaves it in the backups, without its children', async () => {
    const { event, found } = await desk.eventWithChildren();
    const helper = await desk.helperOf(event);
    const [name, standings] = [await desk.backUp(), await event.standings()];
    await desk.remove(helper);
    expect([await found(), (await event.send('GET', 'history')).status]).toEqual([[], 403]);
    await desk.restore(name);
    expect([await found(), await event.standings()]).toEqual([[], standings]);
  });

  it('touches no backup when it is refused', async () => {
    const { event } = await desk.eventWithChildren({ name: 'Not archived' });
    const name = await desk.backUp();
    expect((await event.send('DELETE', '')).status).toBe(409);
    expect(await eventsIn(name)).toContain('Not archived');
  });
});
