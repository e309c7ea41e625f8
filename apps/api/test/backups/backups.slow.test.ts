import { once } from 'node:events';
import { readFileSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { MIGRATIONS } from '../../../../migrations';
import { BackupFolder } from '../../src/storage/backups/backup-folder';
import { openSqlite } from '../../src/storage/open-sqlite';
import { sqliteSource } from '../../src/storage/sql/sqlite-source';
import { ON_POSTGRES } from '../support/test-data';
import { ORGANIZER, tapped } from '../support/test-event';
import { useServer } from '../support/test-server';

const server = useServer();
const other = useServer();
const TEAMS = ['Ants', 'Bees', 'Cats', 'Dogs'];
const list = async () => (await server.organizer.ok('GET', 'backups')).backups;
const take = async () => (await server.organizer.ok('POST', 'backups')).name;
const downloaded = async () => server.organizer.download(`backups/${await take()}/file`);

class Later4102444800000 {
  async up(runner) {
    await runner.query('CREATE TABLE later (id text)');
  }
  async down() {}
}

/** The bytes of an SQLite file that the statements made. */
async function database(name, ...statements) {
  const file = join(server.folder, name);
  const source = await sqliteSource(file).initialize();
  for (const statement of statements)
    await (statement === 'migrate' ? source.runMigrations() : source.query(statement));
  await source.destroy();
  return readFileSync(file);
}

/** PostgreSQL has no folder, and there a round saves its event alone: see one-event.slow.test.ts. */
const onFolder = ON_POSTGRES ? describe.skip : describe;

onFolder('an automatic backup', () => {
  it('follows each published round, and holds that round', async () => {
    const event = await server.event(TEAMS);
    await event.publish();
    const [latest] = await list();
    expect(latest.reason).toBe('round');
    const before = await event.floor();
    await event.finishRound();
    await server.organizer.ok('POST', `backups/${latest.name}/restore`);
    expect(await event.floor()).toEqual(before);
  });

  it('does not stop a round being published when it fails, and the desk is told', async () => {
    const folder = join(other.dataFolder, 'backups');
    writeFileSync(folder, 'in the way');
    const event = await other.event(TEAMS);
    await event.publish();
    expect((await other.organizer.ok('GET', 'backups')).failure).toContain('EEXIST');
    rmSync(folder);
    await event.finishRound();
    await event.publish();
    expect((await other.organizer.ok('GET', 'backups')).failure).toBeNull();
  });

  it('comes before a migration, and the older program then refuses the newer database', async () => {
    const folder = join(server.folder, 'upgraded');
    for (const migrations of [MIGRATIONS, MIGRATIONS, [...MIGRATIONS, Later4102444800000]])
      await (await openSqlite(folder, migrations)).destroy();
    const backups = new BackupFolder(folder);
    const [only, ...more] = await backups.list();
    expect([only.reason, more]).toEqual(['upgrade', []]);
    expect((await backups.withFile(only.name, (file) => backups.check(file))).events).toEqual([]);
    await expect(openSqlite(folder)).rejects.toThrow('from a newer version');
  });

  it('pushes out only the oldest of its own kind', async () => {
    const backups = new BackupFolder(join(server.folder, 'upgraded'));
    const made = [];
    for (let count = 0; count < 7; count++) {
      writeFileSync(join(server.folder, 'sent'), 'x');
      made.push((await backups.receive(join(server.folder, 'sent'))).name);
    }
    const kept = await backups.list();
    expect(kept.slice(0, -1).map(({ name }) => name)).toEqual(made.slice(2).reverse());
    expect(kept.at(-1).reason).toBe('upgrade');
  });
});

describe('a restore at the desk', () => {
  it('renews the sockets, and a phone fills the gap', async () => {
    const event = await server.event(TEAMS);
    await event.publish();
    const phone = await event.phone();
    const begun = tapped(await phone.newSheet(), 'a');
    await phone.send(begun);
    const name = await take();
    const whole = tapped(begun, 'a', 'b', 'submit');
    await phone.send(whole);
    const live = await phone.client.connect();
    expect((await live.subscribe(`table/${phone.code}`)).snapshot.lengths[whole.id]).toBe(
      whole.entries.length,
    );

    const closed = once(live.socket, 'close');
    await server.organizer.ok('POST', `backups/${name}/restore`);
    await closed;
    expect((await phone.view()).lengths[whole.id]).toBe(begun.entries.length);
    await phone.send(whole);
    expect((await phone.view()).matches[0].result.points).toEqual({ a: 20, b: 10 });
  });

  it('first saves what it replaces, so it can be taken back', async () => {
    const name = await take();
    const later = await server.event(TEAMS, 'Made later');
    const desk = await later.desk();
    const replaced = await server.organizer.ok('POST', `backups/${name}/restore`);
    expect((await server.stranger().send('GET', `public/events/${later.slug}/standings`)).status).toBe(404);
    await server.organizer.ok('POST', `backups/${replaced.name}/restore`);
    expect(await later.desk()).toEqual(desk);
  });

  it('changes nothing if what it replaces cannot be saved', async () => {
    const name = await take();
    const later = await server.event(TEAMS);
    const file = join(server.dataFolder, 'plunge.sqlite');
    const move = (from, to) =>
      ON_POSTGRES
        ? server.data.query(`ALTER TABLE migrations${from} RENAME TO migrations${to}`)
        : renameSync(file + from, file + to);
    await move('', '_away');
    const { status } = await server.organizer.send('POST', `backups/${name}/restore`);
    await move('_away', '');
    expect(status).toBe(500);
    expect((await later.desk()).teams).toHaveLength(4);
  });

  it('does not bring back a sign-in that has been ended', async () => {
    const laptop = server.stranger();
    await laptop.ok('POST', 'access/sign-in', ORGANIZER);
    const { cookie } = laptop;
    const name = await take();
    await laptop.ok('POST', 'access/sign-out');
    await server.organizer.ok('POST', `backups/${name}/restore`);
    expect((await laptop.send('GET', 'events', undefined, { cookie })).status).toBe(401);
  });

  it('moves a console to another computer, where its own organizers sign in', async () => {
    const { events } = await server.organizer.ok('GET', 'events');
    const { name } = await other.organizer.ok('POST', 'backups/uploads', await downloaded());
    expect((await other.organizer.ok('GET', `backups/${name}`)).events).toContainEqual({
      name: 'Spring Plunge',
      teams: 4,
      results: 1,
    });
    await other.organizer.ok('POST', `backups/${name}/restore`);
    expect((await other.organizer.send('GET', 'events')).status).toBe(401);
    await other.organizer.ok('POST', 'access/sign-in', ORGANIZER);
    expect((await other.organizer.ok('GET', 'events')).events).toEqual(events);
  });
});

describe('a file that is refused', () => {
  const changed = async () => {
    const bytes = await downloaded();
    bytes.write('Bats', bytes.indexOf('Cats'));
    return bytes;
  };
  const newer = () =>
    database('newer', 'migrate', "INSERT INTO migrations (timestamp, name) VALUES (1, 'Later1')");
  it.each([
    ['empty', async () => Buffer.alloc(0), 'not an SQLite database'],
    ['a spreadsheet', async () => Buffer.from('Team\nAnts\n'), 'not an SQLite database'],
    ['larger than any other upload', async () => Buffer.alloc(11 * 2 ** 20), 'not an SQLite database'],
    ['cut short', async () => (await downloaded()).subarray(0, 20_000), 'damaged. It has been cut short'],
    ['one letter out', changed, 'damaged. It has been cut short or changed'],
    [
      'an unsealed copy, cut short',
      async () => (await database('short', 'migrate')).subarray(0, 20_000),
      'damaged',
    ],
    [
      'without one of its tables',
      () => database('lacking', 'migrate', 'DROP TABLE teams'),
      'no such table: teams',
    ],
    ["another program's", () => database('foreign', 'CREATE TABLE notes (text)'), 'another program'],
    ['from a newer version', newer, 'newer version'],
  ])('%s', async (_, make, cause) => {
    const bytes = await make();
    const before = await list();
    const { status, body } = await server.organizer.send('POST', 'backups/uploads', bytes);
    expect([status, body.message]).toEqual([400, expect.stringContaining(cause)]);
    expect(await list()).toEqual(before);
  });

  it('damaged since it was listed', async () => {
    const name = await take();
    const bytes = await changed();
    if (ON_POSTGRES)
      await server.data.query('UPDATE "backupParts" SET base64 = $1 WHERE name = $2', [
        bytes.toString('base64'),
        name,
      ]);
    else writeFileSync(join(server.dataFolder, 'backups', name), bytes);
    const before = await list();
    expect((await server.organizer.send('POST', `backups/${name}/restore`)).body.message).toContain(
      'damaged',
    );
    expect(await list()).toEqual(before);
  });

  it('not on the list', async () => {
    expect((await server.organizer.send('GET', 'backups/..%2Fplunge.sqlite/file')).status).toBe(404);
  });
});

it('keeps backups from an invited organizer', async () => {
  const guest = server.stranger();
  const invitation = await (await server.event([])).ok('POST', 'invitations');
  await guest.ok('POST', 'access/join', { ...invitation, name: 'Guest', password: 'we the people' });
  const name = await take();
  const { paths } = await guest.ok('GET', 'openapi.json');
  const routes = Object.keys(paths).filter((path) => path.startsWith('/api/backups'));
  expect(routes).toHaveLength(5);
  for (const path of routes) {
    for (const method of Object.keys(paths[path]).filter((key) => key !== 'parameters'))
      expect((await guest.send(method.toUpperCase(), path.slice(5).replace('{name}', name))).status).toBe(
        403,
      );
  }
  await server.organizer.ok('DELETE', `backups/${name}`);
  expect((await list()).map((backup) => backup.name)).not.toContain(name);
});
