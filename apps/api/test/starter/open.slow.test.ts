import { once } from 'node:events';
import { existsSync, mkdtempSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { createServer, type AddressInfo } from 'node:net';
import { networkInterfaces, tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { Client } from '../support/client';
import { plunge } from '../support/plunge';
import { ORGANIZER, setUp } from '../support/test-event';
import { onFolder } from './started';

const hasIPv6 = Object.values(networkInterfaces())
  .flat()
  .some((each) => each?.address === '::1');
const withIPv6 = hasIPv6 ? it : it.skip;

onFolder('plunge open', () => {
  const { env } = process;
  let folder: string;
  let data: string;

  beforeEach(() => {
    folder = mkdtempSync(join(tmpdir(), 'plunge-open-'));
    data = join(folder, 'plunge-console');
    const browser = join(folder, 'browser');
    writeFileSync(browser, `#!/bin/sh\necho "$1" >> "${folder}/opened"\n`, { mode: 0o700 });
    writeFileSync(join(folder, 'opened'), '');
    process.env = {
      ...env,
      BROWSER: browser,
      PLUNGE_DATA: data,
      PLUNGE_HOST: '127.0.0.1',
      PLUNGE_LOG_LEVEL: 'silent',
    };
  });
  afterEach(() => {
    process.env = env;
    rmSync(folder, { recursive: true, force: true });
  });

  /** The links that the browser has been given since the last call, once there are that many. */
  async function opened(count = 1) {
    const links = () => readFileSync(join(folder, 'opened'), 'utf8').split('\n').slice(0, -1);
    for (let tries = 0; links().length < count && tries < 2000; tries++) await sleep(10);
    expect(links()).toHaveLength(count);
    const urls = links().map((link) => new URL(link));
    writeFileSync(join(folder, 'opened'), '');
    return urls;
  }

  async function stop(url: URL) {
    const owner =
      url.hash && url.pathname === '/desk/setup'
        ? await setUp(url.origin, url.hash.slice(1))
        : new Client(url.origin);
    if (!owner.cookie) await owner.ok('POST', 'access/sign-in', ORGANIZER);
    await owner.ok('POST', 'starter/stop');
  }

  async function startAndStop(...options: string[]) {
    const running = plunge('open', ...options);
    const [url] = await opened();
    await stop(url);
    return { url, port: Number(url.port), ...(await running) };
  }

  async function occupy(host: string, port = 0) {
    const other = createServer().listen({ host, port });
    await once(other, 'listening');
    return { port: (other.address() as AddressInfo).port, close: () => once(other.close(), 'close') };
  }

  it('opens the set-up link, then the desk on the same port, and stops when the desk asks', async () => {
    process.env['DATABASE_URL'] = 'not the one that it uses';
    const first = await startAndStop('--port', '0');
    expect(first).toMatchObject({ code: 0, err: '', url: { pathname: '/desk/setup' } });
    expect(first.out).toContain(first.url.href);
    expect(first.out).toContain(`its data in ${data}`);
    expect(first.out).toContain('has stopped');
    expect([statSync(data).mode & 0o777, existsSync(join(data, 'running.json'))]).toEqual([0o700, false]);

    const next = await startAndStop();
    expect(next.url.href).toBe(`${first.url.origin}/desk`);
    expect(next.out).not.toContain('tents');
  });

  it('takes another port when its own is in use, says so, and keeps that one', async () => {
    const { port } = await startAndStop('--port', '0');
    const other = await occupy('127.0.0.1', port);
    const moved = await startAndStop().finally(other.close);
    expect(moved.out).toContain(`changed from ${port} to ${moved.port}. Print the table tents`);
    expect((await startAndStop()).port).toBe(moved.port);
  });

  withIPv6(
    'leaves a port that another program has on localhost alone, where the browser would find that program',
    async () => {
      const other = await occupy('::1');
      const { port } = await startAndStop('--port', String(other.port)).finally(other.close);
      expect(port).not.toBe(other.port);
    },
  );

  it('runs one console when clicks race, and each opens the same set-up link', async () => {
    const clicks = [1, 2, 3].map(() => plunge('open', '--port', '0'));
    const urls = await opened(3);
    expect(new Set(urls.map(String)).size).toBe(1);
    expect(statSync(join(data, 'running.json')).mode & 0o777).toBe(0o600);
    await stop(urls[0]);
    const ends = await Promise.all(clicks);
    expect(ends.map(({ code }) => code)).toEqual([0, 0, 0]);
    expect(ends.filter(({ out }) => out.includes('already running'))).toHaveLength(2);
  });

  it('opens the desk or a password link at a later click, and keeps the window open if it has more to say', async () => {
    await startAndStop('--port', '0');
    writeFileSync(join(data, 'running.json'), 'left by a power cut');
    const running = plunge('open', '--new-password');
    const [url] = await opened();
    expect(url.pathname).toBe('/desk/password');
    expect((await plunge('open')).code).toBe(0);
    expect((await plunge('open', '--new-password')).code).toBe(0);
    expect((await opened(2)).map(({ pathname }) => pathname).sort()).toEqual(['/desk', '/desk/password']);

    const record = JSON.parse(readFileSync(join(data, 'running.json'), 'utf8'));
    writeFileSync(join(data, 'running.json'), JSON.stringify({ ...record, program: '/an/older/download' }));
    expect(await plunge('open')).toMatchObject({
      code: 1,
      err: expect.stringContaining('/an/older/download'),
    });
    await opened();
    await stop(url);
    await running;
  });

  it('says why it cannot start', async () => {
    writeFileSync(data, '');
    expect(await plunge('open')).toMatchObject({
      code: 1,
      err: expect.stringMatching(/could not start.*plunge-console/),
    });
  });
});
