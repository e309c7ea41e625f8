// The static site's service worker, and what the site asks of its host.
import { cpSync, readdirSync, readFileSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Page } from '@playwright/test';
import { slipLink } from '@plunge/scoresheet/codes';
import { LONG_CHECK, Writer } from '../../libs/scoresheet/src/codes/digits';
import { PHONE } from '../testing/browser';
import { expect, test } from '../testing/fixtures';
import { expectScore, tap, won } from '../testing/monitor';
import { slipFor } from '../testing/pad';
import { SiteHost, visitOnce } from '../testing/site';

let host: SiteHost;
test.beforeEach(async () => void (host = await SiteHost.start()));
test.afterEach(() => host.close());

/** The site as a later release would build it: with other names for its main script and its messages. */
function release(name: string) {
  const folder = test.info().outputPath(name);
  cpSync('dist/site', folder, { recursive: true });
  const [, hash] = /-(\w+)\.json$/.exec(readdirSync(join(folder, 'messages'))[0]);
  const renamed = (text: string) => text.replace(/main-\w{8}\.js/g, `main-${name}.js`).replaceAll(hash, name);
  for (const file of readdirSync(folder, { recursive: true, encoding: 'utf8' })) {
    if (!/\.(html|js|json)$/.test(file)) continue;
    const text = readFileSync(join(folder, file), 'utf8');
    writeFileSync(join(folder, file), renamed(text).replace(/(?<=^const BUILD = \{"version":")\w+/, name));
    renameSync(join(folder, file), join(folder, renamed(file)));
  }
  return folder;
}

const mainOf = (page: Page) => page.locator('script[src^=main]').getAttribute('src');
const cacheNames = (page: Page) => page.evaluate(() => caches.keys());

/** Looks for a new version, as the browser does at each visit, and says how that ended. */
const lookForUpdate = (page: Page) =>
  page.evaluate(async () => {
    const registration = await navigator.serviceWorker.getRegistration();
    await registration.update();
    const worker = registration.installing ?? registration.waiting ?? registration.active;
    while (!['activated', 'redundant'].includes(worker.state))
      await new Promise((resolve) => worker.addEventListener('statechange', resolve, { once: true }));
    return worker.state;
  });

test('it can be installed, holds no desk, and asks only for its own files', async ({ device }) => {
  const page = await device(PHONE);
  const asked: string[] = [];
  page.context().on('request', (request) => asked.push(`${request.method()} ${request.url()}`));
  await visitOnce(page, host.address);
  const devtools = await page.context().newCDPSession(page);
  const { installabilityErrors } = await devtools.send('Page.getInstallabilityErrors');
  // A test's device is a private window.
  expect(installabilityErrors.filter(({ errorId }) => errorId !== 'in-incognito')).toEqual([]);
  const { manifest, errors } = await devtools.send('Page.getAppManifest');
  expect({ errors, start: manifest.startUrl }).toEqual({ errors: [], start: host.address });

  await page.goto(slipLink(host.address, slipFor(1)));
  await tap(page, 'Yes, start scoring', 'Start the clock', won('Owls'), 'Finish match', 'Submit the result');
  await tap(page, 'Show the code');
  const files = readdirSync('dist/site', { recursive: true, encoding: 'utf8' });
  const own = ['', ...files.flatMap((file) => [file, `${file}/`])].map(
    (file) => `GET ${host.address}${file.replaceAll('\\', '/')}`,
  );
  expect(asked.filter((request) => !own.includes(request))).toEqual([]);
  const scripts = files.filter((file) => file.endsWith('.js'));
  expect(scripts.filter((file) => readFileSync(join('dist/site', file)).includes('pc-desk-page'))).toEqual(
    [],
  );

  // The same server under another name stands for another host.
  const elsewhere = host.address.replace('127.0.0.1', 'school.test');
  const forbidden = await page.evaluate(
    (url) =>
      new Promise((resolve) => {
        addEventListener('securitypolicyviolation', ({ effectiveDirective }) => resolve(effectiveDirective));
        fetch(url, { mode: 'no-cors' }).then(
          () => resolve('nothing'),
          () => undefined,
        );
      }),
    elsewhere,
  );
  expect(forbidden).toBe('connect-src');
});

test('an update leaves a match alone, and a half-published one is not taken', async ({ device }) => {
  const page = await device(PHONE);
  await visitOnce(page, slipLink(host.address, slipFor(1)));
  await tap(page, 'Yes, start scoring', 'Start the clock', won('Owls'));
  const first = await mainOf(page);

  const partial = release('PARTIAL1');
  rmSync(join(partial, 'main-PARTIAL1.js'));
  const mixed = release('MIXEDUP1');
  cpSync('dist/site/pad', join(mixed, 'pad'), { recursive: true });
  for (const broken of [partial, mixed]) {
    host.publish(broken);
    expect(await lookForUpdate(page)).toBe('redundant');
  }
  expect(await cacheNames(page)).toHaveLength(1);

  host.publish(release('RELEASE2'));
  expect(await lookForUpdate(page)).toBe('activated');
  host.reachable = false;
  await tap(page, won('Foxes'), 'More', 'Español');
  await expect(page.getByRole('heading', { name: 'Mesa 3' })).toBeAttached();
  expect(await mainOf(page)).toBe(first);

  await page.reload();
  await expectScore(page, 10, 10);
  expect(await mainOf(page)).toBe('main-RELEASE2.js');

  host.reachable = true;
  host.publish(release('RELEASE3'));
  expect(await lookForUpdate(page)).toBe('activated');
  expect((await cacheNames(page)).map((name) => name.slice(-8))).toEqual(['RELEASE2', 'RELEASE3']);
});

test('a slip from a newer console offers the update', async ({ device }) => {
  const page = await device(PHONE);
  await visitOnce(page, host.address);
  host.reachable = false;
  await page.goto(`${host.address}pad/#${new Writer(2).finish(LONG_CHECK)}`);
  await expect(page.getByRole('alert')).toContainText('needs a newer version');
  await tap(page, 'Update');
  await expect(page.getByRole('alert')).toContainText('could not be updated');
  host.publish(release('RELEASE2'));
  host.reachable = true;
  await Promise.all([page.waitForEvent('load'), tap(page, 'Update')]);
  expect(await mainOf(page)).toBe('main-RELEASE2.js');
});

test('two sites on one host keep their own files, and one that lost them gets them back', async ({
  device,
}) => {
  const page = await device(PHONE);
  await visitOnce(page, host.address);
  await page.evaluate(async () => caches.delete((await caches.keys())[0]));
  await visitOnce(page, `${host.address}play/`);
  const inner = await mainOf(page);

  const root = new URL('/', host.address).href;
  for (const name of ['RELEASE1', 'RELEASE2', 'RELEASE3']) {
    host.folders.set('/', release(name));
    await visitOnce(page, root);
    await lookForUpdate(page);
  }
  host.reachable = false;
  for (const path of ['rules', 'rules/index.html', 'rules/?from=email']) {
    await page.goto(host.address + path);
    await expect(page.getByRole('link', { name: 'Play', exact: true })).toBeVisible();
    expect(await mainOf(page)).toBe(inner);
  }
  await page.goto(`${root}rules/`);
  expect(await mainOf(page)).toBe('main-RELEASE3.js');
});

test('on plain HTTP the pad works, and says that it is not kept', async ({ device }) => {
  const page = await device(PHONE);
  const address = host.address.replace('127.0.0.1', 'school.test');
  await page.goto(`${address}pad/`);
  await expect(page.getByRole('status')).toContainText("This browser can't save the site");
  host.reachable = false;
  await page.goto(slipLink(address, slipFor(1)));
  await tap(page, 'Yes, start scoring', won('Owls'), 'Finish match', 'Submit the result', 'Show the code');
  await expect(page.getByRole('img', { name: 'QR code of the result' })).toBeVisible();
});
