// Fills a data folder with finished events: one is played, and its rows are copied under new ids.
import { randomInt, randomUUID } from 'node:crypto';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { newTableCode } from '@plunge/event';
import { newId } from '../../apps/api/src/new-id';
import { EVENT_TABLES } from '../../apps/api/src/storage/entities/entities';
import { DATABASE_FILE, driverPath } from '../../apps/api/src/storage/sql/sqlite-driver';
import { TestEvent } from '../../apps/api/test/support/test-event';
import type { RunningConsole } from '../../e2e/testing/running-console';
import { Connection } from '../load/connection';
import { nextRound, planRounds, teamsOf } from '../load/scripts';

export const SMALL_HEAP = { NODE_OPTIONS: '--max-old-space-size=256' };
const TABLES = ['events', ...EVENT_TABLES.map(({ name }) => name)];
const MAYBE_AN_ID = /[\w-]{12,}/g;

/** Every match is scored move by move, and every team has four players. */
export async function playedEvent(server: RunningConsole, teams: number, rounds: number) {
  const roster = teamsOf(teams).map((team, index) => ({
    ...team,
    players: ['Ann', 'Ben', 'Cal', 'Dee'].map((given) => `${given} Child${index}`),
  }));
  const event = await server.event(roster, 'Finished');
  await planRounds(event, rounds);
  const connections = Array.from({ length: 20 }, () => new Connection(server.port));
  for (let round = 0; round < rounds; round++) {
    const scripts = await nextRound(event);
    await Promise.all(
      connections.map(async (connection) => {
        for (let script = scripts.pop(); script; script = scripts.pop()) await script.deliver(connection);
      }),
    );
  }
  for (const connection of connections) connection.close();
  return event;
}

/** The server must be stopped. */
export function copiesOf({ dataFolder }: RunningConsole, original: TestEvent, count: number) {
  const database = new (createRequire(import.meta.url)(driverPath()))(join(dataFolder, DATABASE_FILE));
  const rowsOf = (table: string) => `FROM "${table}" WHERE "${table === 'events' ? 'id' : 'eventId'}" = ?`;
  const ids = TABLES.flatMap((table) =>
    database
      .prepare(`SELECT id ${rowsOf(table)}`)
      .pluck()
      .all(original.id),
  );
  let fresh = new Map<string, string>();
  database.function('renamed', (text) => text?.replace(MAYBE_AN_ID, (id) => fresh.get(id) ?? id) ?? null);
  database.function('new_code', () => newTableCode({ randomInt, newId, now: 0 }));
  database.exec('PRAGMA synchronous = OFF; PRAGMA secure_delete = ON; PRAGMA cache_size = -200000');
  const copies = Array.from({ length: count }, (_, index) => {
    fresh = new Map(ids.map((id) => [id, id.length > newId().length ? randomUUID() : newId()]));
    const slug = `finished-copy-${index}`;
    database.exec('BEGIN');
    for (const table of TABLES) {
      const values = database.pragma(`table_info("${table}")`).map(({ name, type }) => {
        if (name === 'slug') return `'${slug}'`;
        return name === 'code' ? 'new_code()' : /text/i.test(type) ? `renamed("${name}")` : `"${name}"`;
      });
      database.prepare(`INSERT INTO "${table}" SELECT ${values.join()} ${rowsOf(table)}`).run(original.id);
    }
    database.exec('COMMIT');
    return new TestEvent(original.organizer, fresh.get(original.id), slug);
  });
  database.close();
  return copies;
}
