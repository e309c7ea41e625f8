// Not translated: its only text is SQL and a worker's code.
import { once } from 'node:events';
import { Worker } from 'node:worker_threads';
import { driverPath, FULL_SYNC } from '../sql/sqlite-driver';
import { fillNewDatabase } from './new-database';
import { writeBackup } from './write-backup';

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

/** Copies rows into tables that this version makes, so nothing else in the file comes along: no trigger, and no deleted text. */
export function copyRows(from: string, to: string, eventId?: string): Promise<void> {
  return fillNewDatabase(to, { attached: from, eventId }, (copy, { table, columns, only }) => {
    const theirs = copy.prepare(`SELECT * FROM source.${table}`).columns();
    // Given "*", SQLite copies the rows and their indices as they are, which is several times quicker.
    const list = theirs.map(({ name }) => `"${name}"`).join() === columns.join() ? '*' : columns.join();
    const where = only ? `WHERE ${only.column} = ?` : '';
    copy
      .prepare(`INSERT INTO main.${table} SELECT ${list} FROM source.${table} ${where}`)
      .run(only ? [only.value] : []);
  });
}

/** Writes a backup of a database, or of one of its events, as it is at one moment. */
export function backUpSqlite(from: string, to: string, eventId?: string): Promise<void> {
  return eventId
    ? writeBackup(to, 'event', (part) => copyRows(from, part, eventId))
    : writeBackup(to, 'console', (part) => copySqlite(from, part));
}
