// Two servers on one PostgreSQL, behind deploy/nginx.conf. tools/test-nginx.js supplies the database and two free ports.
import { MAX_FILE_BYTES } from '@plunge/spreadsheets';
import { ORGANIZER } from '../../apps/api/test/support/test-event';
import { HOST, LAPTOP, PHONE } from '../testing/browser';
import { expect, test } from '../testing/fixtures';
import { expectReceived, firstTable, startScoring, tap, won } from '../testing/monitor';
import { RunningConsole } from '../testing/running-console';
import { RunningNginx } from './running-nginx';

const servers = [new RunningConsole(), new RunningConsole()];
const { PLUNGE_NGINX_DATABASE = '', PLUNGE_NGINX_PORTS = '' } = process.env;
const [port, plainPort] = PLUNGE_NGINX_PORTS.split(',').map(Number);
let nginx: RunningNginx;
const origin = () => `https://${HOST}:${nginx.port}`;
const api = (path: string) => `https://127.0.0.1:${nginx.port}/api/${path}`;
const start = (server: RunningConsole) =>
  server.start({
    DATABASE_URL: PLUNGE_NGINX_DATABASE,
    PLUNGE_TRUST_PROXY: '127.0.0.1',
    PLUNGE_METRICS_TOKEN: 'made-up-for-this-test',
  });

test.describe.configure({ mode: 'serial' });
test.use({ ignoreHTTPSErrors: true });

test.beforeAll(async () => {
  await start(servers[0]);
  await servers[0].organizer();
  await start(servers[1]);
  nginx = new RunningNginx(port, plainPort);
  await nginx.start(servers.map((server) => server.port));
});
test.afterAll(() => Promise.all([nginx?.dispose(), ...servers.map((server) => server.dispose())]));

test('plain HTTP is sent to HTTPS, where both servers answer in turn and metrics are not offered', async ({
  request,
}) => {
  const plain = await request.get(`http://127.0.0.1:${nginx.plainPort}/m`, { maxRedirects: 0 });
  expect([plain.status(), plain.headers()['location']]).toEqual([308, 'https://127.0.0.1/m']);
  for (let count = 0; count < 4; count++) await expect(await request.get(api('ready'))).toBeOK();
  for (const server of servers)
    await expect.poll(() => nginx.log).toContain(`"server":"127.0.0.1:${server.port}"`);
  const headers = { authorization: 'Bearer made-up-for-this-test' };
  await expect(await request.get(`${servers[0].localOrigin}/api/metrics`, { headers })).toBeOK();
  expect((await request.get(api('metrics'), { headers })).status()).toBe(404);
});

test('every body that the server takes gets through, and a larger one is refused in words', async ({
  request,
}) => {
  await expect(await request.post(api('access/sign-in'), { data: ORGANIZER })).toBeOK();
  const send = async (path: string, bytes: number) => {
    const headers = { 'content-type': 'application/octet-stream' };
    return (await request.post(api(path), { headers, data: Buffer.alloc(bytes) })).json();
  };
  expect((await send('event-files', MAX_FILE_BYTES)).message).toContain('not an event file');
  expect((await send('backups/uploads', 3 * MAX_FILE_BYTES)).message).toContain('not a backup');
  expect((await send('event-files', 3 * MAX_FILE_BYTES)).code).toBe('too-large');
});

test('a desk signs in, a phone scores and a parent watches, through the loss of each server', async ({
  device,
  request,
}) => {
  const { event, table, a, b } = await firstTable(servers[0]);
  const [desk, phone, parent] = await Promise.all(
    [LAPTOP, PHONE, PHONE].map((size) => device({ ...size, ignoreHTTPSErrors: true })),
  );
  await desk.goto(`${origin()}/desk`);
  await desk.getByLabel('Your name').fill(ORGANIZER.name);
  await desk.getByLabel('Password').fill(ORGANIZER.password);
  await tap(desk, 'Sign in');
  await desk.getByRole('link', { name: 'Spring Plunge' }).click();
  await tap(desk, /^Start/);
  const [cookie] = await desk.context().cookies();
  expect(cookie).toMatchObject({ name: 'plunge_session', secure: true });

  await parent.goto(`${origin()}/?event=${event.slug}`);
  const match = parent.getByRole('article').filter({ hasText: a });
  await startScoring(phone, `${origin()}/m#${table.code}`);
  await tap(phone, won(a));
  await expect(match).toContainText('10');

  await servers[0].stop('SIGKILL');
  for (let count = 0; count < 4; count++)
    await expect(await request.post(api('access/sign-in'), { data: ORGANIZER })).toBeOK();
  await tap(phone, won(a));
  await expect(match).toContainText('20');

  await start(servers[0]);
  await servers[1].stop('SIGTERM');
  await tap(phone, won(a), won(b), 'Finish match', 'Submit the result');
  await expectReceived(phone);
  await expect(match).toContainText('30');
  await expect(desk.getByRole('button', { name: /round 2/i }).first()).toBeVisible();

  expect(nginx.log).toContain('"path":"/api/live","status":"101"');
  for (const secret of [table.code, cookie.value, ORGANIZER.password])
    expect(nginx.log).not.toContain(secret);
});
