import { spawn } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { constants } from 'node:os';
import { join } from 'node:path';

/** Ends a launcher with a message and no stack trace. */
export class Stop extends Error {}

const SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP'];
const PROGRESS_EVERY_MS = 10_000;

/** No tool may call home, leave a daemon behind or ask a question. */
const QUIET_TOOLS = {
  NX_DAEMON: 'false',
  NX_NO_CLOUD: 'true',
  NX_TUI: 'false',
  NX_INTERACTIVE: 'false',
  NX_SKIP_VSCODE_EXTENSION_INSTALL: 'true',
  NX_LOAD_DOT_ENV_FILES: 'false',
  NG_CLI_ANALYTICS: 'false',
  SCARF_ANALYTICS: 'false',
};

/** A package's program, run by this same Node: the links in node_modules/.bin need a shell on Windows. */
export function bin(name, packageName = name) {
  const folder = join('node_modules', packageName);
  const { bin: programs } = JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8'));
  return [process.execPath, join(folder, programs[name] ?? programs)];
}

export function npm() {
  const path = process.env.npm_execpath;
  if (path?.endsWith('npm-cli.js')) return [process.execPath, path];
  return process.platform === 'win32' ? ['cmd.exe', '/d', '/c', 'npm'] : ['npm'];
}

/** Runs a command to its end. A signal is passed on to it, and then ends this process too. */
export function run([program, ...args], { capture = false, env, ...spawnOptions } = {}) {
  const child = spawn(program, args, {
    stdio: capture ? ['ignore', 'pipe', 'pipe'] : ['ignore', 'inherit', 'inherit'],
    env: { ...process.env, ...QUIET_TOOLS, ...env },
    ...spawnOptions,
  });
  let output = '';
  let received;
  for (const stream of [child.stdout, child.stderr]) stream?.on('data', (piece) => (output += piece));
  const passOn = (signal) => child.kill((received = signal));
  for (const signal of SIGNALS) process.on(signal, passOn);

  return new Promise((resolve) => {
    child.on('error', (error) => (output += `${error.message}\n`));
    child.on('exit', () => received && process.exit(128 + constants.signals[received]));
    child.on('close', (code) => {
      for (const signal of SIGNALS) process.off(signal, passOn);
      resolve({ ok: code === 0, output });
    });
  });
}

/** Runs a long command behind a line of progress. Its own output is shown only if it fails. */
export async function step(doing, command, advice, options) {
  const started = Date.now();
  const seconds = () => Math.round((Date.now() - started) / 1000);
  console.log(`${doing}...`);
  const ticker = setInterval(() => console.log(`  still working (${seconds()} s)`), PROGRESS_EVERY_MS);
  const { ok, output } = await run(command, { ...options, capture: true });
  clearInterval(ticker);
  if (!ok) throw new Stop(`${output.trim()}\n\n${advice}`);
  console.log(`  done in ${seconds()} s`);
}
