import { randomUUID } from 'node:crypto';
import {
  copyFileSync,
  existsSync,
  readdirSync,
  readFileSync,
  rmSync,
  statSync,
  truncateSync,
  writeFileSync,
} from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { AutomaticBackups } from '../../src/storage/backups/automatic-backups';
import { ConsoleWithChildren } from '../privacy/console-with-children';
import { ORGANIZER } from '../support/test-event';
import { onFolder, StartedConsole, Stick } from './started';

const disk = jest.requireActual('node:fs/promises');
const { statfs } = disk;

onFolder('the second folder', () => {
  const server = new StartedConsole();
  const children = new ConsoleWithChildren(server);
  let stick: Stick;
  let folder: string;

  const newStick = () => new Stick(join(server.folder, `stick é ${randomUUID()}`));
  const second = async () => (await server.folders()).second;
  const copies = async (path = folder) => (await server.folders(), readdirSync(path).sort().reverse());
  const notices = async () => (await server.folders(), server.organizer.ok('GET', 'starter/notices'));
  const erase = (event) => event.ok('POST', 'erasure', {});

  /** Answers in the stick's place when it is asked for its free space. The console's own disk stays as it is. */
  function stickAnswers(answer: (path: string) => Promise<unknown>) {
    const asked = jest.fn(answer);
    jest
      .spyOn(disk, 'statfs')
      .mockImplementation((path) => (path === server.dataFolder ? statfs : asked)(path));
    return asked;
  }

  beforeAll(async () => {
    await server.start();
    await server.setUp();
  });
  afterAll(() => server.dispose());
  beforeEach(async () => {
    await server.folders();
    await server.starter.settings.change(() => ({ folders: [], chosen: null }));
    await children.clearBackups();
    stick = newStick();
    folder = (await server.choose(stick.path)).path;
  });
  afterEach(() => jest.restoreAllMocks());

  /** An event whose children are on the stick. */
  async function copiedEvent(name?: string) {
    const made = await children.eventWithChildren({ name });
    await children.backUp();
    await server.folders();
    expect(await made.found(stick.everything())).toEqual(made.names);
    return made;
  }

  it('gets a backup when it is chosen, and the one after each round, byte for byte', async () => {
    expect(dirname(folder)).toBe(stick.path);
    await (await server.event(['Ants', 'Bees'])).publish();
    const names = await copies();
    expect(names).toEqual([expect.stringContaining('-round.'), expect.stringContaining('-asked.')]);
    for (const name of names)
      expect(readFileSync(join(folder, name)).equals(await children.download(name))).toBe(true);
    const [newest] = (await server.organizer.ok('GET', 'backups')).backups;
    expect(await second()).toMatchObject({ state: 'ready', newestAt: newest.at, erasureWaits: false });
  });

  it('gets the backup that is taken as the console stops, at the desk or by its window', async () => {
    await server.stop();
    expect(readdirSync(folder)).toHaveLength(2);
    await server.start();
    expect(await second()).toMatchObject({ path: folder, state: 'ready' });
  });

  it('refuses a place that is missing, relative, a file or in the data folder, and keeps the one that it has', async () => {
    const missing = join(server.folder, 'not plugged in');
    for (const [place, cause] of [
      [missing, 'There is no folder'],
      [stick.files()[0], 'There is no folder'],
      ['stick', 'full path'],
      [join(server.dataFolder, 'backups'), 'inside the data folder'],
    ]) {
      const { status, body } = await server.organizer.send('PUT', 'starter/second-folder', { place });
      expect([status, body.message]).toEqual([400, expect.stringContaining(cause)]);
    }
    expect(existsSync(missing)).toBe(false);
    expect((await second()).path).toBe(folder);
  });

  it('is taken up again when its place, in quotes or not, or the folder itself is chosen', async () => {
    for (const place of [`"${stick.path}"`, folder]) expect((await server.choose(place)).path).toBe(folder);
    expect(readdirSync(stick.path)).toEqual([basename(folder)]);
  });

  it('is reported missing, is not made again on the mount point, and catches up under another drive letter', async () => {
    stick.pull();
    await (await server.event(['Ants', 'Bees'])).publish();
    expect(await notices()).toEqual({ state: 'missing', erasureWaits: false });
    expect(readdirSync(stick.path)).toEqual([]);
    expect(await server.organizer.ok('GET', 'backups')).toMatchObject({
      failure: null,
      backups: { length: 2 },
    });

    stick.plugIn(`${stick.path} 1`);
    server.drives.push(stick.path);
    expect(await second()).toMatchObject({ state: 'ready', path: join(stick.path, basename(folder)) });
    expect(stick.files()).toHaveLength(2);
  });

  it('delays no round, score, backup or erasure while it hangs, and is then called slow', async () => {
    let letGo;
    const hanging = new Promise((resolve) => (letGo = resolve));
    const asked = stickAnswers((path) => hanging.then(() => statfs(path)));
    const { event, found } = await children.eventWithChildren();
    await children.backUp();
    await erase(event);
    expect(await children.backups()).toHaveLength(3);
    expect(asked).toHaveBeenCalledTimes(1);

    const later = jest.spyOn(performance, 'now').mockReturnValue(performance.now() + 61_000);
    const shown = await server.organizer.ok('GET', 'starter/notices').finally(() => later.mockRestore());
    expect(shown).toEqual({ state: 'slow', erasureWaits: true });
    letGo();
    expect(await notices()).toEqual({ state: 'ready', erasureWaits: false });
    expect(stick.files()).toHaveLength(3);
    expect(await found(stick.everything())).toEqual([]);
  });

  it('makes room by its oldest copies, and is called full before it gives up its last', async () => {
    const used = () => stick.files().reduce((sum, file) => sum + statSync(file).size, 0);
    let size = used() * 2.5;
    stickAnswers(async () => ({ bavail: size - used(), bsize: 1 }));
    const taken = [await children.backUp(), await children.backUp(), await children.backUp()];
    expect(await copies()).toEqual([taken[2], taken[1]]);
    expect((await second()).state).toBe('ready');

    size /= 2;
    await children.backUp();
    expect(await copies()).toEqual([taken[2], taken[1]]);
    expect((await notices()).state).toBe('full');
    expect(await children.backups()).toHaveLength(5);
  });

  describe('of a large console', () => {
    beforeEach(() => jest.spyOn(AutomaticBackups.prototype, 'savesEventsAlone').mockResolvedValue(true));

    it("gets each round's save, one more as the console stops, and loses those of a deleted event", async () => {
      await server.stop();
      await server.start();
      const [kept, deleted] = [await server.event(['Ants', 'Bees']), await server.event(['Cats', 'Dogs'])];
      for (const event of [kept, deleted]) await event.publish();
      const savesOf = ({ id }) => readdirSync(folder).filter((name) => name.includes(id));
      await server.folders();
      expect([savesOf(kept).length, savesOf(deleted).length]).toEqual([1, 1]);
      await children.remove(deleted);
      await server.stop();
      expect([savesOf(kept).length, savesOf(deleted).length]).toEqual([2, 0]);
      await server.start();
    });

    it('never gives up its last whole backup for saves', async () => {
      const [whole] = await copies();
      const publish = async () => (await (await server.event(['Ants', 'Bees'])).publish(), copies());
      await publish();
      const used = () => stick.files().reduce((sum, file) => sum + statSync(file).size, 0);
      const size = used() + 1.5 * statSync(join(folder, (await copies())[0])).size;
      stickAnswers(async () => ({ bavail: size - used(), bsize: 1 }));
      const [before] = await publish();
      expect(await publish()).toEqual([expect.stringContaining('-round-'), before, whole]);
    });
  });

  it('says that it cannot be written to, and recovers', async () => {
    const fault = stickAnswers(() => Promise.reject(Object.assign(new Error('i/o'), { code: 'EIO' })));
    await children.backUp();
    expect((await notices()).state).toBe('failed');
    fault.mockImplementation(statfs);
    expect(await copies()).toHaveLength(2);
  });

  it('keeps 40 copies, mends one that was cut short, and touches no file that it did not write', async () => {
    const { event } = await copiedEvent();
    const [newest] = await copies();
    const bytes = readFileSync(join(folder, newest));
    const old = (year) => `plunge-${year}-01-01T000000.000Z-round.sqlite`;
    const others = [join(stick.path, old(1999)), join(folder, 'mine.sqlite'), join(folder, 'mine.part')];
    for (const file of [...others, join(folder, `${old(1998)}.part`)]) writeFileSync(file, bytes);
    for (let year = 1971; year <= 2010; year++) writeFileSync(join(folder, old(year)), 'an old copy');
    truncateSync(join(folder, newest), 5000);

    const kept = (await copies()).filter((name) => name.startsWith('plunge-'));
    expect([kept.length, kept.at(-1)]).toEqual([40, old(1974)]);
    expect(readFileSync(join(folder, newest)).equals(bytes)).toBe(true);
    await erase(event);
    await server.folders();
    expect(others.map((file) => readFileSync(file).equals(bytes))).toEqual([true, true, true]);
  });

  it.each([
    ['cut short', (file) => truncateSync(file, 5000)],
    ['changed inside', (file) => writeFileSync(file, readFileSync(file).fill(7, 8192, 12_288))],
  ])('keeps a good copy whose original has been %s, also through an erasure', async (_, damage) => {
    const [erased, other] = [await copiedEvent(), await copiedEvent()];
    const [newest] = await copies();
    const good = readFileSync(join(folder, newest));
    const original = join(server.dataFolder, 'backups', newest);
    damage(original);
    const damaged = readFileSync(original);
    await server.folders();
    expect(readFileSync(join(folder, newest)).equals(good)).toBe(true);

    stick.pull();
    await erase(erased.event);
    writeFileSync(original, damaged);
    stick.plugIn();
    await server.folders();
    const copy = readFileSync(join(folder, newest));
    const text = copy.toString('latin1');
    expect([await erased.found(text), await other.found(text)]).toEqual([[], other.names]);
    await children.upload(copy);
  });

  it('is erased from along with the backups, and other events keep their names', async () => {
    const [erased, other] = [await copiedEvent(), await copiedEvent()];
    await erase(erased.event);
    expect(await notices()).toEqual({ state: 'ready', erasureWaits: false });
    expect(await erased.found(stick.everything())).toEqual([]);
    expect(await other.found(stick.everything())).toEqual(other.names);
  });

  it.each(['are still there', 'have been deleted'])(
    'is erased from when it comes back after a restart, if the originals %s',
    async (originals) => {
      const [erased, deleted, other] = [
        await copiedEvent(),
        await copiedEvent('Deleted Cup'),
        await copiedEvent(),
      ];
      const before = await copies();
      const damaged = join(folder, 'plunge-2001-01-01T000000.000Z-round.sqlite');
      copyFileSync(join(folder, before[0]), damaged);
      truncateSync(damaged, statSync(damaged).size - 4096);
      stick.pull();
      if (originals === 'have been deleted') await children.clearBackups();
      await erase(erased.event);
      await children.remove(deleted.event);
      await server.stop();
      await server.start();
      expect(await notices()).toEqual({ state: 'missing', erasureWaits: true });

      stick.plugIn();
      expect(await notices()).toEqual({ state: 'ready', erasureWaits: false });
      expect(await copies()).toEqual([expect.stringContaining('-asked.'), ...before]);
      const left = stick.everything();
      expect([await erased.found(left), await deleted.found(left), left.includes('Deleted Cup')]).toEqual([
        [],
        [],
        false,
      ]);
      expect(await other.found(left)).toEqual(other.names);
      await children.upload(readFileSync(join(folder, before[0])));
    },
  );

  it('is still erased from once another stick has taken its place, until it is forgotten', async () => {
    const { event, found } = await copiedEvent();
    const before = await copies();
    stick.pull();
    const next = await server.choose(stick.path);
    expect(next.path).not.toBe(folder);
    await erase(event);
    expect(await notices()).toEqual({ state: 'ready', erasureWaits: true });

    rmSync(stick.path, { recursive: true });
    stick.plugIn();
    expect(await notices()).toEqual({ state: 'missing', erasureWaits: false });
    expect([await copies(), await found(stick.everything())]).toEqual([before, []]);

    expect((await server.organizer.send('DELETE', `starter/earlier-folders/${next.name}`)).status).toBe(404);
    await server.organizer.ok('DELETE', 'starter/second-folder');
    await server.organizer.ok('DELETE', `starter/earlier-folders/${basename(folder)}`);
    expect(await server.folders()).toMatchObject({ second: null, earlier: [{ name: next.name }] });
    expect(await copies()).toEqual(before);
  });

  it("restores the console on a new computer, which then erases from the old one's folder", async () => {
    const { event, found } = await copiedEvent();
    const before = await copies();
    await server.starter.settings.change(() => ({ folders: [], chosen: null }));
    const spare = new StartedConsole();
    await spare.start();
    try {
      await spare.setUp();
      const own = (await spare.choose(stick.path)).path;
      expect([own === folder, (await spare.folders()).earlier]).toEqual([false, []]);

      const there = new ConsoleWithChildren(spare);
      await there.restore(await there.upload(readFileSync(join(folder, before[0]))));
      await spare.organizer.ok('POST', 'access/sign-in', ORGANIZER);
      await spare.organizer.ok('POST', `events/${event.id}/erasure`, {});
      await spare.folders();
      expect((await spare.folders()).earlier).toMatchObject([{ path: folder, erasureWaits: false }]);
      expect([await copies(), await found(stick.everything())]).toEqual([before, []]);
    } finally {
      await spare.dispose();
    }
  });
});
