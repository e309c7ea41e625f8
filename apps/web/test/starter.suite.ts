import { Refusal } from '@plunge/event';
import { verbatim } from '@plunge/i18n';
import { desk } from './support/desk';
import { FakeServer } from './support/fake-server';
import { alerts, all, fill, open, tap, text, unfold, wait } from './support/page';

const STICK = { name: 'copies', path: 'E:\\copies', state: 'ready', newestAt: null, erasureWaits: false };

let server: FakeServer;
let access, folders, notices, drives, stopped;

beforeEach(async () => {
  server = await FakeServer.with(['Otters', 'Hawks']);
  access = { organizer: { name: 'Organizer', isFirst: true }, needsSetup: false, hasStarter: true };
  folders = { data: 'C:\\Data', second: null, earlier: [] };
  notices = { state: null, erasureWaits: false };
  [drives, stopped] = [[], jest.fn()];
  server.routes = {
    'GET access': () => access,
    'GET events': () => ({ events: [] }),
    'GET backups': () => ({ folder: 'C:\\Data\\backups', automatic: true, backups: [], failure: null }),
    'GET starter/folders': () => folders,
    'GET starter/notices': () => notices,
    'GET starter/drives': () => ({ drives }),
    'POST starter/stop': stopped,
    'PUT starter/second-folder': ({ place }) => {
      if (place !== 'E:\\') throw new Refusal('bad-input', verbatim(`There is no folder ${place}.`));
      folders.second = STICK;
    },
    'DELETE starter/second-folder': () => void Object.assign(folders, { second: null, earlier: [STICK] }),
    'DELETE starter/earlier-folders/{name}': (name) =>
      void (folders.earlier = folders.earlier.filter((each) => each.name !== name)),
  };
});

it('shows the data folder, stops after asking, and comes back when the console does', async () => {
  await open(desk, '/desk');
  expect(text()).toContain('C:\\Data');
  await tap('Stop the console');
  expect(stopped).not.toHaveBeenCalled();
  await tap('Stop it');
  await server.wifi('off');
  expect(stopped).toHaveBeenCalledTimes(1);
  expect(text()).toContain('The console has been stopped');
  expect(text()).not.toMatch(/can't reach Plunge Console|Sign out/);
  await server.wifi('on');
  expect(text()).toContain('Your events');
});

it('promises a last copy on stopping only while the stick can take it', async () => {
  folders.second = { ...STICK, state: 'missing' };
  await open(desk, '/desk');
  await tap('Stop the console');
  expect(text()).toContain('The last backup cannot be copied');
  folders.second = STICK;
  await wait(5000);
  expect(text()).toContain('One last backup is copied');
});

it('says how to start it again when its window has been closed', async () => {
  await open(desk, '/desk');
  await server.wifi('off');
  expect(text()).toContain('If its window was closed, double-click Start Plunge Console');
});

it.each([
  ['on a hosted console', { hasStarter: undefined }],
  ['to a later organizer', { organizer: { name: 'Helper', isFirst: false } }],
])('offers none of it %s', async (_, change) => {
  Object.assign(access, change);
  for (const address of ['/desk', '/desk/backups']) {
    await open(desk, address);
    expect(text()).not.toMatch(/Stop the console|Second folder|computer fails/);
  }
});

it('names the file for a forgotten password only where there is one', async () => {
  access.organizer = null;
  await open(desk, '/desk');
  expect(text()).toContain('double-click Forgot password');
  access.hasStarter = undefined;
  await open(desk, '/desk');
  expect(text()).not.toContain('double-click');
  expect(text()).toContain('ask the person who set this console up for a link');
});

it('offers a stick as it is plugged in, says why a typed folder is refused, and lets the stick go', async () => {
  await open(desk, '/desk/backups');
  await tap('Choose a USB drive or folder');
  await unfold('Type a folder');
  await fill('full path', 'F:\\');
  await tap('Use this folder');
  expect(alerts()).toBe('There is no folder F:\\.');

  drives.push({ path: 'E:\\', freeBytes: 7.5e9 });
  await wait(2000);
  expect(text()).toContain('7.5 GB free');
  await tap('Use this drive');
  expect([all('dialog'), text()]).toEqual([[], expect.stringMatching(/copied to: ?E:\\copies/)]);

  await tap('Stop copying', 'Forget');
  expect(text()).toContain('nothing that you erase will be erased from them');
  await tap('Forget it');
  expect(text()).not.toContain('E:\\copies');
});

it('tells any organizer about the stick during the day, until all is well', async () => {
  access.organizer.isFirst = false;
  await open(desk, `/desk/events/${server.event.facts.event.id}/round`);
  const words = {
    missing: 'The backup USB drive or folder is missing',
    full: 'The backup USB drive or folder is full',
    slow: 'The backup USB drive or folder is not responding',
    failed: 'Nothing can be saved to the backup USB drive or folder',
  };
  for (const [state, said] of Object.entries(words)) {
    notices.state = state;
    await wait(10_000);
    expect(text()).toContain(said);
  }
  notices = { state: 'ready', erasureWaits: true };
  await wait(10_000);
  expect(text()).toContain('may still contain what you erased');
  notices.erasureWaits = false;
  await wait(10_000);
  expect(text()).not.toContain('backup USB drive');
});
