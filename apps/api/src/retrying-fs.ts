// On Windows a virus scanner or a sync program opens each new file for a moment, and until it lets go, the file cannot
// be opened, renamed, replaced or deleted. These are Node's own functions, made to wait for that.
import {
  close,
  createReadStream as nodeReadStream,
  existsSync,
  open as openByNumber,
  read,
  type ReadStream,
} from 'node:fs';
import * as fs from 'node:fs/promises';
import { callbackify, promisify } from 'node:util';
import { backOff } from 'exponential-backoff';

/** Elsewhere an open file is in nobody's way, and these codes mean something that waiting does not mend. */
function isHeld({ code = '' }: NodeJS.ErrnoException): boolean {
  return process.platform === 'win32' && ['EBUSY', 'EPERM', 'EACCES', 'ENOTEMPTY'].includes(code);
}

/** About 10 seconds in all. */
const PATIENCE = { startingDelay: 25, maxDelay: 250, numOfAttempts: 44, retry: isHeld };

function retrying<Call extends (...args: never[]) => Promise<unknown>>(call: Call): Call {
  return ((...args) => backOff(() => call(...args), PATIENCE)) as Call;
}

export const chmod = retrying(fs.chmod);
export const copyFile = retrying(fs.copyFile);
export const open = retrying(fs.open);
export const readFile = retrying(fs.readFile);
export const rename = retrying(fs.rename);
export const rm = retrying(fs.rm);
export const writeFile = retrying(fs.writeFile);

const STREAM_CALLS = { open: callbackify(retrying(promisify(openByNumber))), read, close };

export function createReadStream(
  path: string,
  options: { start?: number; encoding?: BufferEncoding; highWaterMark?: number } = {},
): ReadStream {
  return nodeReadStream(path, { ...options, fs: STREAM_CALLS });
}

/**
 * For work in which SQLite opens a file, since it settles for reading one that is held. This waits for the file, and
 * keeps it open so that nothing takes it meanwhile. On other systems, closing it would drop SQLite's locks.
 */
export async function whileWritable<Result>(file: string, work: () => Promise<Result>): Promise<Result> {
  if (process.platform !== 'win32' || !existsSync(file)) return work();
  const handle = await open(file, 'r+');
  return work().finally(() => handle.close());
}
