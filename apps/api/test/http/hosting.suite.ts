import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { useServer } from '../support/test-server';

const server = useServer();
const get = (path, headers = {}) => fetch(server.origin + path, { headers, redirect: 'manual' });
/** As a browser does. Without a Cache-Control of its own, `fetch` would add one that asks for the whole file. */
const revalidate = (path, etag) => get(path, { 'if-none-match': etag, 'cache-control': 'max-age=0' });

beforeAll(() => {
  mkdirSync(server.webFolder);
  writeFileSync(join(server.webFolder, 'index.html'), '<p>Page</p>'.repeat(50));
  writeFileSync(join(server.webFolder, 'index.html.gz'), gzipSync('<p>Page</p>'.repeat(50)));
  writeFileSync(join(server.webFolder, 'main-ABCD1234.js'), 'code');
  writeFileSync(join(server.folder, 'secret.txt'), 'secret');
});

it.each([
  ['/', 'no-cache'],
  ['/desk/events/one/round', 'no-cache'],
  ['/m', 'public, max-age=86400'],
  ['/main-ABCD1234.js', 'public, max-age=31536000, immutable'],
])('serves %s as %s', async (path, caching) => {
  const { status, headers } = await get(path);
  expect([status, headers.get('cache-control')]).toEqual([200, caching]);
});

it('compresses a page, and sends no header that insists on HTTPS', async () => {
  const { headers } = await get('/');
  expect(headers.get('content-encoding')).toBe('gzip');
  expect(headers.get('content-security-policy')).not.toContain('upgrade-insecure-requests');
  expect(headers.get('strict-transport-security')).toBeNull();
  expect((await revalidate('/', headers.get('etag'))).status).toBe(304);
});

it('lets only the desk run WebAssembly', async () => {
  const allows = async (path: string) =>
    (await get(path)).headers
      .get('content-security-policy')
      ?.includes("script-src 'self' 'wasm-unsafe-eval'");
  const paths = ['/desk', '/desk/events/one/round/scan', '/m', '/'];
  expect(await Promise.all(paths.map(allows))).toEqual([true, true, false, false]);
});

it('sends the plain page to a client that takes no compression', async () => {
  const page = await get('/m', { 'accept-encoding': 'identity' });
  expect([page.headers.get('content-encoding'), page.headers.get('vary')]).toEqual([null, 'accept-encoding']);
  expect(await page.text()).toBe('<p>Page</p>'.repeat(50));
});

it("keeps the monitor's page cacheable when it is unchanged, and never a missing file", async () => {
  const unchanged = await revalidate('/m', (await get('/m')).headers.get('etag'));
  expect([unchanged.status, unchanged.headers.get('cache-control')]).toEqual([304, 'public, max-age=86400']);
  const missing = await get('/main-00000000.js');
  expect([missing.status, missing.headers.get('cache-control')]).toEqual([404, null]);
});

it('sends a browser with a mistyped address to the front page', async () => {
  const { status, headers } = await get('/dsek', { accept: 'text/html' });
  expect([status, headers.get('location')]).toEqual([302, '/']);
});

it('sends a script without the headers that only a page needs', async () => {
  const { headers } = await get('/main-ABCD1234.js');
  expect([headers.get('content-security-policy'), headers.get('x-content-type-options')]).toEqual([
    null,
    'nosniff',
  ]);
});

it.each(['/..%2fsecret.txt', '/media/..%2f..%2fsecret.txt', '/missing.js', '/api/missing'])(
  'has nothing at %s',
  async (path) => {
    expect(await (await get(path)).json()).toMatchObject({ code: 'not-found' });
  },
);

it.each(['{', '[]', '{"name":7}', '{"name":"Cup","colour":"red"}'])(
  'refuses the body %s with a cause',
  async (body) => {
    expect((await server.organizer.send('POST', 'events', body)).body).toMatchObject({
      code: 'bad-input',
      key: expect.stringMatching(/^(fields|server)\./),
      message: expect.stringMatching(/\w{3}/),
    });
  },
);

it('describes every public route, and what it answers', async () => {
  const { paths } = await server.stranger().ok('GET', 'openapi.json');
  const event = '/api/public/events/{slug}';
  for (const path of [
    '/api/health',
    '/api/rule-sets',
    '/api/public/events',
    `${event}/standings`,
    `${event}/teams.csv`,
    `${event}/results.csv`,
  ]) {
    expect(paths[path].get.responses[200].content).toBeDefined();
  }
});
