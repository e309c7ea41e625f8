import { randomBytes } from 'node:crypto';
import { mkdir } from 'node:fs/promises';
import { resolve } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { fileURLToPath } from 'node:url';
import type { NewStarterLink } from '@plunge/contracts';
import type { Server } from '../server';
import { findDrives } from '../second-folder/drives';
import type { Starter } from '../starter/starter';
import { StarterLinksService } from '../starter/starter-links.service';
import { StarterSettings } from '../starter/starter-settings';
import { FolderInUse } from '../storage/sql/lock-folder';
import { explaining } from './data-place';
import { starterFolder } from './default-data';
import { freePort, USUAL_PORT } from './free-port';
import { openBrowser } from './open-browser';
import { askRunning, forgetRunning, noteRunning } from './running-file';
import { listen, networkNotice, openServer, untilStopped, type ServeOptions } from './serving';
import { CommandRefusal, type Terminal } from './terminal';

/** Long enough for a first start under a virus scanner, or an upgrade. */
const OTHER_START_MS = 60_000;
const TRY_EVERY_MS = 200;
const PROGRAM = fileURLToPath(new URL('../..', import.meta.url));

export interface OpenOptions {
  data?: string;
  port?: number;
  host: string;
  logLevel: string;
  newPassword?: boolean;
}

/** Runs the console unless it is running already, and opens the browser on it. The folder's lock settles a race. */
export async function openCommand(options: OpenOptions, terminal: Terminal): Promise<void> {
  const data = resolve(options.data || starterFolder());
  const link: NewStarterLink = { to: options.newPassword ? 'new-password' : 'desk' };
  const desk = new AbortController();
  const starter: Starter = {
    dataFolder: data,
    key: randomBytes(24).toString('base64url'),
    settings: new StarterSettings(data),
    findDrives,
    stop: () => desk.abort(),
  };
  const serving = { data, starter, host: options.host, logLevel: options.logLevel, port: USUAL_PORT };

  terminal.out('Starting Plunge Console…\n');
  await explaining('Plunge Console could not start.', async () => {
    await mkdir(data, { recursive: true, mode: 0o700 });
    for (const until = Date.now() + OTHER_START_MS; Date.now() < until; await sleep(TRY_EVERY_MS)) {
      const server = await openUnlessInUse(serving);
      if (server) {
        try {
          const port = await choosePort(starter, options);
          await run(server, { ...serving, port }, link, desk.signal, terminal);
        } finally {
          await forgetRunning(data).finally(() => server.close());
        }
        return terminal.out('Plunge Console has stopped. You can close this window.\n');
      }
      const running = await askRunning(data, link);
      if (running) return showRunning(running, terminal);
    }
    throw new CommandRefusal(
      `Another Plunge Console has the data in ${data}, but does not answer. Close its window, or restart the computer, and try again.`,
    );
  });
}

function openUnlessInUse(options: ServeOptions): Promise<Server | undefined> {
  return openServer(options).catch((error: unknown) => {
    if ((error as Error).cause instanceof FolderInUse) return undefined;
    throw error;
  });
}

async function choosePort({ settings }: Starter, { host, port }: OpenOptions): Promise<number> {
  return freePort(host, port ?? (await settings.read()).port ?? USUAL_PORT);
}

async function run(
  server: Server,
  options: ServeOptions & { starter: Starter },
  link: NewStarterLink,
  stoppedAtDesk: AbortSignal,
  terminal: Terminal,
): Promise<void> {
  const { data, starter } = options;
  const origins = await listen(server, options);
  const stopped = untilStopped(stoppedAtDesk);
  const { port: former = origins.port } = await starter.settings.read();
  await starter.settings.change(() => ({ port: origins.port }));
  const url = origins.here + (await server.app.get(StarterLinksService).linkTo(link)).path;
  await noteRunning(data, { origin: origins.here, key: starter.key, program: PROGRAM });

  const moved =
    former !== origins.port
      ? `\nIts port has changed from ${former} to ${origins.port}. Print the table tents and the poster again.\n`
      : '';
  terminal.out(
    `\nPlunge Console is running, with its data in ${data}\n${networkNotice(origins)}${moved}\n${byHand(url)}\nKeep this window open. Stop the console at the desk, or with Ctrl+C.\n`,
  );
  void openBrowser(url);
  await stopped;
}

/** A refusal keeps the window open, so that it can be read. */
async function showRunning(
  { url, program }: { url: string; program: string },
  terminal: Terminal,
): Promise<void> {
  terminal.out(`\nPlunge Console is already running. ${byHand(url)}`);
  if (!(await openBrowser(url))) throw new CommandRefusal('No browser could be started.');
  if (program !== PROGRAM)
    throw new CommandRefusal(
      `The copy that is running is the one in ${program}\nTo use this one, stop that one at the desk, and then start this one again.`,
    );
}

function byHand(url: string): string {
  return `If no browser opens, go to\n\n  ${url}\n`;
}
