// What an upload leaves behind, and the moment at which a restored SQLite file takes the live one's place.
import { once } from 'node:events';
import {
  existsSync,
  linkSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  rmdirSync,
  statSync,
  writeFileSync,
} from 'node:fs';
import { request } from 'node:http';
import { join } from 'node:path';
import type { BackupFolder } from '../../src/storage/backups/backup-folder';
import { BackupStore } from '../../src/storage/backups/backup-store';
import { BackupThread } from '../../src/storage/backups/backup-thread';
import { BackupsService } from '../../src/storage/backups/backups.service';
import { verifyChecksum } from '../../src/storage/backups/checksum';
import { piecesOf } from '../../src/storage/backups/file-pieces';
import { sqliteSource } from '../../src/storage/sql/sqlite-source';
import { ConsoleWithChildren } from '../privacy/console-with-children';
import { slugOf } from '../privacy/ended-for-good';
import { ON_POSTGRES } from '../support/test-data';
import { useServer } from '../support/test-server';

const disk = jest.requireActual('node:fs/promises');
const server = useServer();
const desk = new ConsoleWithChildren(server);
const TEAMS = ['Ants', 'Bees', 'Cats', 'Dogs'];
const inData = (...path) => join(server.dataFolder, ...path);
const scratch = () => readdirSync(server.dataFolder).filter((name) => name.includes('scratch'));
const onFolder = ON_POSTGRES ? describe.skip : describe;

beforeEach(() => desk.clearBackups());
afterEach(() => jest.restoreAllMocks());

function beginUpload(headers = {}) {
  return request(`${server.origin}/api/backups/uploads`, {
    method: 'POST',
    agent: false,
    headers: { cookie: server.organizer.cookie, 'content-type': 'application/octet-stream', ...headers },
  }).on('error', () => undefined);
}

onFolder('an upload', () => {
  it.each([
    ['that declares its size', { 'content-length': 2 ** 40 }],
    ['that does not', {}],
  ])('%s is refused before it fills the disk', async (_, headers) => {
    jest.spyOn(disk, 'statfs').mockResolvedValue({ bavail: 2 ** 20, bsize: 1 });
    const upload = beginUpload(headers);
    upload.write(Buffer.alloc(2 ** 19));
    const [response] = await once(upload, 'response');
    const { message } = JSON.parse((await response.toArray()).join(''));
    upload.destroy();
    expect([response.statusCode, message]).toEqual([413, expect.stringContaining('and 1 MB is free')]);
    expect([scratch(), await desk.backups()]).toEqual([[], []]);
  });

  it('holds up no backup while it arrives, and leaves nothing when it is broken off', async () => {
    const service = server.server.app.get(BackupsService);
    const receive = service.receive.bind(service);
    const begun = new Promise<{ outcome: Promise<unknown> }>((resolve) => {
      jest.spyOn(service, 'receive').mockImplementation((upload) => {
        const outcome = receive(upload);
        resolve({ outcome });
        return outcome;
      });
    });
    const upload = beginUpload({ 'content-length': 600 * 2 ** 20 });
    upload.write(Buffer.alloc(2 ** 20));
    const { outcome } = await begun;
    const name = await desk.backUp();
    expect(scratch()).toHaveLength(1);
    upload.destroy();
    await expect(outcome).rejects.toThrow('The upload stopped');
    expect([scratch(), await desk.backups()]).toEqual([[], [name]]);
  });
});

onFolder('a backup at the desk', () => {
  it('is refused before it fills the disk', async () => {
    jest.spyOn(disk, 'statfs').mockResolvedValue({ bavail: 1000, bsize: 1 });
    const { status, body } = await server.organizer.send('POST', 'backups');
    expect([status, body.key, await desk.backups()]).toEqual([413, 'server.backup.noRoom', []]);
  });
});

onFolder('the swap', () => {
  it('keeps what was written while the next database was being made', async () => {
    const event = await server.event(TEAMS, 'Scored meanwhile');
    await event.publish();
    const name = await desk.backUp();
    const { thread } = server.server.app.get(BackupStore);
    const run = thread.run.bind(thread);
    let slug;
    jest.spyOn(thread, 'run').mockImplementation(async (job, ...args) => {
      const result = await run(job, ...args);
      if (job !== 'rebuild') return result;
      await event.finishRound();
      await event.ok('PATCH', '', { listed: false });
      slug = await slugOf(event);
    });
    const replaced = await desk.restore(name);
    expect([await slugOf(event), (await event.floor()).matches[0].result]).toEqual([slug, null]);
    expect((await server.organizer.ok('GET', `backups/${replaced.name}`)).events).toContainEqual({
      name: 'Scored meanwhile',
      teams: 4,
      results: 2,
    });
    expect(await verifyChecksum(inData('backups', replaced.name))).toBe('valid');
    expect([statSync(inData('plunge.sqlite-wal')).size, scratch()]).toEqual([0, []]);
  });

  it('works on a disk that has no links', async () => {
    const name = await desk.backUp();
    const later = await server.event(TEAMS);
    const refused = jest
      .spyOn(disk, 'link')
      .mockRejectedValue(Object.assign(new Error('FAT'), { code: 'EPERM' }));
    const replaced = await desk.restore(name);
    expect([refused.mock.calls.length, (await later.send('GET', 'history')).status]).toEqual([1, 403]);
    await desk.restore(replaced.name);
    expect((await later.desk()).teams).toHaveLength(4);
  });

  it('is refused while another program has the database open, and the console goes on', async () => {
    const name = await desk.backUp();
    const later = await server.event(TEAMS);
    const program = await sqliteSource(inData('plunge.sqlite')).initialize();
    await program.query('SELECT 1 FROM events');
    const { status, body } = await server.organizer.send('POST', `backups/${name}/restore`);
    await program.destroy();
    expect([status, body.message]).toEqual([409, expect.stringContaining('another program')]);
    expect([await desk.backups(), scratch()]).toEqual([[name], []]);
    await later.publish();
  });

  it('goes on by itself if the file could not be opened again at first', async () => {
    const event = await server.event(TEAMS);
    const name = await desk.backUp();
    await event.publish();
    const store = server.server.app.get(BackupStore) as BackupFolder;
    const swapIn = store.swapIn.bind(store);
    // SQLite cannot make its log while a folder has that name.
    jest.spyOn(store, 'swapIn').mockImplementation(async (next) => {
      const replaced = await swapIn(next);
      mkdirSync(inData('plunge.sqlite-wal'));
      return replaced;
    });
    const replaced = await desk.restore(name);
    expect((await server.stranger().send('GET', 'ready')).status).toBe(503);
    rmdirSync(inData('plunge.sqlite-wal'));
    expect([replaced.reason, (await event.floor()).matches]).toEqual(['restore', []]);
    await event.publish();
  });

  it('brings along nothing but rows, and none of an event that was half deleted', async () => {
    const [kept, going] = [await server.event(TEAMS), await server.event(['Halfgone'])];
    const file = join(server.folder, 'odd.sqlite');
    writeFileSync(file, await desk.download(await desk.backUp()));
    const odd = await sqliteSource(file).initialize();
    for (const statement of [
      'PRAGMA application_id = 0',
      'PRAGMA foreign_keys = OFF',
      `DELETE FROM events WHERE id = '${going.id}'`,
      `INSERT INTO "lastVersions" VALUES ('${going.id}', 9)`,
      "CREATE TRIGGER stray BEFORE INSERT ON rounds BEGIN SELECT RAISE(ABORT, 'no'); END",
    ])
      await odd.query(statement);
    await odd.destroy();
    await desk.restore(await desk.upload(readFileSync(file)));
    await kept.publish();
    await server.stop();
    expect(readFileSync(inData('plunge.sqlite')).includes('Halfgone')).toBe(false);
    await server.start();
  });

  it('is tidied after at the next start, if a crash cut it short', async () => {
    const event = await server.event(TEAMS);
    const name = await desk.backUp();
    await server.stop();
    mkdirSync(inData('plunge-scratch-a1b2c3'));
    writeFileSync(inData('plunge-scratch-a1b2c3', 'backup.sqlite.next'), 'names');
    linkSync(inData('plunge.sqlite'), inData('backups', 'plunge-2020-01-01T000000.000Z-restore.sqlite'));
    await server.start();
    expect([scratch(), await desk.backups(), (await event.desk()).teams.length]).toEqual([[], [name], 4]);
  });
});

it('gives no mixture of a file and the one that replaced it', async () => {
  const file = join(server.folder, 'replaced');
  writeFileSync(file, Buffer.alloc(3 * 2 ** 20));
  const pieces = piecesOf(file);
  await pieces.next();
  writeFileSync(file, Buffer.alloc(2 * 2 ** 20));
  await expect(pieces.next()).rejects.toMatchObject({ code: 'not-found' });
});

it('fails the jobs of a thread that dies, and starts another for the next', async () => {
  const [file, flag] = [join(server.folder, 'worker.cjs'), join(server.folder, 'died')];
  writeFileSync(
    file,
    `const [fs, { parentPort }] = [require('node:fs'), require('node:worker_threads')];
    parentPort.on('message', ({ id, args: [flag] }) => {
      if (fs.existsSync(flag)) return parentPort.postMessage({ id, result: 'done' });
      fs.writeFileSync(flag, '');
      process.exit(1);
    });`,
  );
  const thread = new BackupThread(file);
  await expect(thread.run('digestOf', flag)).rejects.toThrow('has ended');
  expect([existsSync(flag), await thread.run('digestOf', flag)]).toEqual([true, 'done']);
  await thread.stop();
});
