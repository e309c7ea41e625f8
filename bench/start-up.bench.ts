import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { setTimeout as sleep } from 'node:timers/promises';
import type { Browser } from '@playwright/test';
import { downloadPath, folderNameOf } from '../tools/download/download-path.js';
import { freePort } from '../tools/launch/free-port.js';
import { median, progress, report } from './harness';
import { launchBrowser } from './harness/browser';

const RUNS = 3;
const IDLE_MS = 3_000;
const GIVE_UP_MS = 25_000;

const BARE = [
  '--eval',
  "require('node:http').createServer((_, reply) => reply.end()).listen(process.env.PORT, '127.0.0.1')",
];
/** Loaded into each server: it tells its memory when asked, and ends if the benchmark does. */
const PROBE = `data:text/javascript,process.on('message', () => process.send(process.memoryUsage.rss())).on('disconnect', () => process.exit())`;

/** From spawning the process, on an empty data folder, to its first 200 from the health route. */
async function startOnce(args: string[]) {
  const [port, data] = [await freePort(), mkdtempSync(join(tmpdir(), 'plunge-bench-'))];
  const env = {
    ...process.env,
    PORT: `${port}`,
    PLUNGE_HOST: '127.0.0.1',
    PLUNGE_DATA: data,
    DATABASE_URL: undefined,
  };
  const isReady = () =>
    fetch(`http://127.0.0.1:${port}/api/health`).then(
      ({ ok }) => ok,
      () => false,
    );
  const started = performance.now();
  const server = spawn(process.execPath, ['--import', PROBE, ...args], {
    env,
    stdio: ['ignore', 'ignore', 'inherit', 'ipc'],
  });
  const ended = once(server, 'exit');
  try {
    while (!(await isReady())) {
      if (server.exitCode !== null || performance.now() - started > GIVE_UP_MS) {
        throw new Error(`${args.join(' ')} never became ready.`);
      }
      await sleep(20);
    }
    const readyMs = performance.now() - started;
    await sleep(IDLE_MS);
    server.send('memory');
    const [bytes] = await once(server, 'message');
    return { readyMs, idleMb: bytes / 1e6 };
  } finally {
    // Not SIGTERM: the probe's open channel would keep the process alive after its clean stop.
    server.kill('SIGKILL');
    await ended;
    rmSync(data, { recursive: true });
  }
}

async function measure(name: string, args: string[]) {
  progress(`Starting ${name} ${RUNS} times`);
  const runs = [];
  while (runs.length < RUNS) runs.push(await startOnce(args));
  return { readyMs: median(runs.map((run) => run.readyMs)), idleMb: median(runs.map((run) => run.idleMb)) };
}

const name = 'bare node:http';
const bare = await measure(name, BARE);
const serve = await measure('plunge serve', ['tools/plunge.js', 'serve']);
const demo = await measure('plunge demo', ['tools/plunge.js', 'demo']);

const ready = { unit: 'ms', baseline: { name, figure: bare.readyMs } };
report({ what: 'plunge serve is ready', figure: serve.readyMs, ...ready, target: { atMost: 3_000 } });
report({ what: 'plunge demo is ready', figure: demo.readyMs, ...ready, target: { atMost: 5_000 } });
const idle = { unit: 'MB', baseline: { name, figure: bare.idleMb } };
report({ what: 'plunge serve, idle', figure: serve.idleMb, ...idle, target: { atMost: 200 } });
report({ what: 'plunge demo, playing', figure: demo.idleMb, ...idle });

/** From the double click, with no Node on the PATH, until a browser that was already open shows the setup page. */
async function doubleClickOnce(browser: Browser, folder: string) {
  const [page, home] = [await browser.newPage(), mkdtempSync(join(tmpdir(), 'plunge-bench-'))];
  const started = performance.now();
  const starter = spawn(join(folder, 'Start Plunge Console.sh'), ['--host', '127.0.0.1', '--port', '0'], {
    env: { HOME: home, PATH: home, BROWSER: 'none' },
    stdio: ['ignore', 'pipe', 'inherit'],
    detached: true,
  });
  const ended = once(starter, 'close');
  try {
    for await (const line of createInterface(starter.stdout)) {
      if (!line.includes('/desk/setup#')) continue;
      await page.goto(line.trim());
      await page.getByRole('heading', { name: 'Welcome to the desk' }).waitFor();
      return performance.now() - started;
    }
    throw new Error('The download printed no set-up link.');
  } finally {
    if (starter.exitCode === null) process.kill(-starter.pid, 'SIGKILL');
    starter.stdout.resume();
    await Promise.all([ended, page.close()]);
    rmSync(home, { recursive: true });
  }
}

if (process.platform === 'linux') {
  progress(`Making the download, and starting it ${RUNS} times`);
  execFileSync(process.execPath, ['tools/download.js']);
  const [browser, unpacked] = [await launchBrowser(), mkdtempSync(join(tmpdir(), 'plunge-bench-'))];
  try {
    execFileSync('tar', ['-xf', downloadPath(), '-C', unpacked]);
    const runs = [];
    while (runs.length < RUNS)
      runs.push(await doubleClickOnce(browser, join(unpacked, folderNameOf(downloadPath()))));
    report({
      what: 'The download shows the set-up page',
      figure: median(runs),
      unit: 'ms',
      target: { atMost: 5_000 },
    });
  } finally {
    await browser.close();
    rmSync(unpacked, { recursive: true });
  }
}
