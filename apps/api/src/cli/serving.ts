// What `serve` and `demo` share: starting the server, saying where it is, and stopping it cleanly.
import { resolve } from 'node:path';
import { fileURLToPath } from 'node:url';
import { setFlagsFromString } from 'node:v8';
import { Refusal } from '@plunge/event';
import { renderUnicodeCompact } from 'uqr';
import { networkOrigins, originOf, ownHost } from '../http/addresses';
import { log } from '../log';
import { createServer, type Server } from '../server';
import type { SiteOptions } from '../site';
import { codeOf } from '../storage/sql/faults';
import { dataPlace, type DataOptions } from './data-place';
import { forbiddenPort } from './forbidden-port';
import { CommandRefusal } from './terminal';

export interface ServeOptions extends DataOptions, SiteOptions {
  port: number;
  logLevel: string;
}

export interface Origins {
  port: number;
  here: string;
  network: string[];
}

const ignore = (): void => undefined;

export async function openServer(options: ServeOptions): Promise<Server> {
  // Where memory is plentiful, V8 would let the heap grow to four times what is in use before collecting it.
  setFlagsFromString('--heap-growing-percent=50');
  log.level = options.logLevel;
  // A log on a full disk, or with its reader gone, must not stop the day.
  process.stderr.off('error', ignore).on('error', ignore);
  try {
    return await createServer({
      ...options,
      ...dataPlace(options),
      // Beside the bundle that this code runs from.
      webFolder: fileURLToPath(new URL('../web', import.meta.url)),
      pairingWorker: fileURLToPath(new URL('pairing-worker.js', import.meta.url)),
      backupWorker: fileURLToPath(new URL('backup-worker.js', import.meta.url)),
    });
  } catch (error) {
    if (error instanceof Refusal) throw new CommandRefusal(error.message, { cause: error });
    if (!/^(SQLITE_|EACCES|EPERM|EROFS|EEXIST|ENOTDIR|ENOENT|ENOSPC)/.test(codeOf(error))) throw error;
    throw new CommandRefusal(
      `The database in ${resolve(options.data)} cannot be opened (${(error as Error).message}): choose another folder with --data, or put a backup in its place with plunge restore.`,
    );
  }
}

export async function listen(server: Server, { port, host, publicUrl }: ServeOptions): Promise<Origins> {
  try {
    const taken = await server.listen(port);
    log.info({ host, port: taken }, 'Listening.');
    if (publicUrl) return { port: taken, here: publicUrl, network: [publicUrl] };
    return { port: taken, here: originOf(ownHost(host), taken), network: networkOrigins(host, taken) };
  } catch (error) {
    if (codeOf(error) === 'EADDRINUSE')
      throw new CommandRefusal(
        `Port ${port} is in use: stop the program that has it, or choose another with --port.`,
      );
    if (codeOf(error) === 'EACCES') throw new CommandRefusal(forbiddenPort(port));
    if (/^(EADDRNOTAVAIL|ENOTFOUND|EAI_)/.test(codeOf(error)))
      throw new CommandRefusal(`${host} is not an address of this computer: check --host.`);
    throw error;
  }
}

/** Where phones go, with a QR code to scan off the screen. */
export function networkNotice({ network: [first, ...others] }: Origins, path = ''): string {
  if (!first) return 'Phones cannot reach it: it is not listening on any network.\n';
  const also = others.length > 0 ? ` (also ${others.join(', ')})` : '';
  return `Phones on the same Wi-Fi can open ${first}${path}${also}\n\n${renderUnicodeCompact(first + path, { border: 2 })}\n`;
}

export function untilStopped(atDesk?: AbortSignal): Promise<void> {
  return new Promise((stop) => {
    atDesk?.addEventListener('abort', () => stop());
    for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP'])
      process.on(signal, () => {
        log.info({ signal }, 'Stopping.');
        stop();
      });
  });
}
