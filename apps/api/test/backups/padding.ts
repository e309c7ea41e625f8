import { join } from 'node:path';
import { sqliteDriver } from '../../src/storage/sql/sqlite-driver';

/** Makes an SQLite database larger, as years of events would, by giving an event logos of a megabyte that it does not use. */
export function pad(dataFolder: string, eventId: string, megabytes: number) {
  const connection = new (sqliteDriver())(join(dataFolder, 'plunge.sqlite'), {
    fileMustExist: true,
    timeout: 5000,
  });
  connection.exec(`WITH RECURSIVE counted(n) AS (SELECT 1 UNION ALL SELECT n + 1 FROM counted WHERE n < ${megabytes})
    INSERT INTO logos (id, "eventId", version, base64)
    SELECT hex(randomblob(16)), '${eventId}', 0, hex(zeroblob(524288)) FROM counted`);
  connection.close();
}
