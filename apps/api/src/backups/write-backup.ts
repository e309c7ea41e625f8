import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { rename, rm, writeFile } from 'node:fs/promises';
import { Worker } from 'node:worker_threads';
import { driverPath } from '../database/sqlite-driver';
import { seal } from './seal';

export const UNFINISHED = '.part';

// The driver's own error class would lose its message on the way out of the thread.
const COPY = `
  const { driver, from, to } = require('node:worker_threads').workerData;
  let connection;
  try {
    connection = new (require(driver))(from, { fileMustExist: true });
    connection.prepare('VACUUM INTO ?').run(to);
  } catch ({ message, code }) {
    throw Object.assign(new Error(message), { code });
  } finally {
    connection?.close();
  }`;

/**
 * Copies a database as it was at one moment. The copy is made on a connection and a thread of its own, so a
 * server goes on reading and writing meanwhile. `to` appears whole or not at all.
 */
export async function writeBackup(from: string, to: string): Promise<void> {
  const part = `${to}.${randomUUID()}${UNFINISHED}`;
  try {
    await writeFile(part, '', { mode: 0o600 });
    await once(
      new Worker(COPY, { eval: true, workerData: { driver: driverPath(), from, to: part } }),
      'exit',
    );
    await seal(part);
    await rename(part, to);
  } finally {
    await rm(part, { force: true });
  }
}
