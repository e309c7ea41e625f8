// The monitor's service worker, behind a proxy with a self-signed certificate.
import { launchOptions, PHONE } from '../testing/browser';
import { expect, test } from '../testing/fixtures';
import { HttpsProxy } from '../testing/https-proxy';
import {
  button,
  expectCodesFetched,
  expectReceived,
  expectScore,
  firstTable,
  startScoring,
  tap,
  won,
} from '../testing/monitor';

// A context's `ignoreHTTPSErrors` does not reach a service worker.
test.use({
  launchOptions: { ...launchOptions, args: [...launchOptions.args, '--ignore-certificate-errors'] },
});

let proxy: HttpsProxy;
test.beforeEach(async ({ server }) => void (proxy = await HttpsProxy.before(server.port)));
test.afterEach(() => proxy.close());

const versionOf = async (page) =>
  (await page.locator('script[src]').getAttribute('src')).replace(/^main-|\.js$/g, '');
/** The worker opens its copy if the server takes 3 seconds, as a busy machine can. */
const expectUpgrade = (page, version: string, load = () => page.reload()) =>
  expect(async () => {
    await load();
    expect(await versionOf(page)).toBe(version);
  }).toPass({ timeout: 60_000 });
const keptIn = (page, cacheName: string): Promise<string[]> =>
  page.evaluate(
    async (name) => (await (await caches.open(name)).keys()).map(({ url }) => new URL(url).pathname),
    cacheName,
  );
const lastTap = (page) =>
  page.evaluate(async () => (await caches.match('/m', { cacheName: 'monitor-match' }))?.json());
const keptScripts = async (page) =>
  (await keptIn(page, 'monitor-files')).filter((path) => path.startsWith('/main'));

test('/m reloads offline, keeps its version through a match, and takes the upgrade after it', async ({
  server,
  device,
}) => {
  const { table, a, b, atDesk } = await firstTable(server);
  const phone = await device(PHONE);
  await startScoring(phone, `${proxy.origin}/m#${table.code}`);
  await tap(phone, won(a));
  await expect.poll(() => lastTap(phone)).toBeGreaterThan(0);
  const first = await versionOf(phone);

  proxy.set('unreachable');
  await phone.reload();
  await expectScore(phone, 10, 0);
  await tap(phone, won(b));
  const other = await phone.context().newPage();
  await expect(other.goto(`${proxy.origin}/rules`)).rejects.toThrow('net::ERR');
  await other.close();

  proxy.version = 'UPGRADE1';
  proxy.set('up');
  await phone.reload();
  await expectScore(phone, 10, 10);
  await expectReceived(phone);
  expect(await versionOf(phone)).toBe(first);
  await expect(button(phone, 'Update')).toBeHidden();

  await tap(phone, won(a), 'Finish match', 'Submit the result');
  await expect.poll(async () => (await atDesk()).result?.points).toEqual({ a: 20, b: 10 });
  await expect.poll(() => lastTap(phone)).toBe(0);
  await expectUpgrade(phone, 'UPGRADE1');
  await expect.poll(() => keptScripts(phone)).toEqual(['/main-UPGRADE1.js']);
  expect(
    (await keptIn(phone, 'monitor-files')).filter((path) => !/^\/m$|\.(js|json|css|woff2|svg)$/.test(path)),
  ).toEqual([]);

  for (const state of ['bad gateway', 'silent'] as const) {
    proxy.set(state);
    await phone.reload();
    await expect(phone).toHaveTitle(/^Table 1/);
    expect(await versionOf(phone)).toBe('UPGRADE1');
  }
});

test('a match that was left unfinished holds no upgrade back', async ({ server, device }) => {
  const { event, table, a } = await firstTable(server);
  const phone = await device(PHONE);
  await startScoring(phone, `${proxy.origin}/m#${table.code}`);
  await tap(phone, won(a));
  await expectReceived(phone);
  await expect.poll(() => lastTap(phone)).toBeGreaterThan(0);
  await event.finishRound();
  proxy.version = 'UPGRADE1';
  await phone.reload();
  await expectUpgrade(phone, 'UPGRADE1', () =>
    Promise.all([phone.waitForEvent('load'), tap(phone, 'Update')]),
  );
  await expect.poll(() => keptScripts(phone)).toEqual(['/main-UPGRADE1.js']);

  // The worker's clock is moved, as if the page had been unusable for an hour.
  await expect.poll(() => lastTap(phone)).toBeGreaterThan(0);
  await phone
    .context()
    .serviceWorkers()[0]
    .evaluate('{ const { now } = Date; Date.now = () => now() + 3_600_000; }');
  proxy.version = 'UPGRADE2';
  await expectUpgrade(phone, 'UPGRADE2');
});

test('the result code is kept too, though it comes after the first screen', async ({ server, device }) => {
  const { table, a } = await firstTable(server);
  const phone = await device(PHONE);
  await startScoring(phone, `${proxy.origin}/m#${table.code}`);
  await expectCodesFetched(phone);
  await tap(phone, won(a));
  const scripts = await phone.evaluate(() =>
    performance
      .getEntriesByType('resource')
      .flatMap(({ name }) => (name.endsWith('.js') ? new URL(name).pathname : [])),
  );
  await expect.poll(() => keptIn(phone, 'monitor-files')).toEqual(expect.arrayContaining(scripts));
  proxy.set('unreachable');
  await (await phone.context().newCDPSession(phone)).send('Network.clearBrowserCache');
  await phone.reload();
  await tap(phone, 'Finish match', 'Submit the result', 'Show it at the desk');
  await expect(phone.getByRole('img', { name: 'QR code of the result' })).toBeVisible();
});
