// Not translated: its only text is a worker's code.
import { once } from 'node:events';
import { Worker } from 'node:worker_threads';
import { driverPath, FULL_SYNC } from '../sql/sqlite-driver';

// The driver's own error class would lose its message on the way out of the thread.
const COPY = `
  const { driver, from, to } = require('node:worker_threads').workerData;
  let connection;
  try {
    connection = new (require(driver))(from, { fileMustExist: true });
    connection.exec('${FULL_SYNC}');
    connection.prepare('VACUUM INTO ?').run(to);
  } catch ({ message, code }) {
    throw Object.assign(new Error(message), { code });
  } finally {
    connection?.close();
  }`;

/** On a connection and a thread of its own, so a server goes on reading and writing meanwhile. */
export async function copySqlite(from: string, to: string): Promise<void> {
  await once(new Worker(COPY, { eval: true, workerData: { driver: driverPath(), from, to } }), 'exit');
}
