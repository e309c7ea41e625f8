// The same durable sheet writes on PostgreSQL and on SQLite, turn and turn about.
import { readFileSync } from 'node:fs';
import { pathToFileURL } from 'node:url';
import pg from 'pg';
import { median, progress, report } from '../harness';
import { run, withEvent } from '../load/busy-phones';

const RUNS = 5;

/** The CPU time of each of PostgreSQL's processes, in ms. It is known only on Linux. */
async function cpuOf(client: pg.Client) {
  const { rows } = await client.query<{ pid: number }>('SELECT pid FROM pg_stat_activity');
  const used = (pid: number) => {
    try {
      return Number(readFileSync(`/proc/${pid}/schedstat`, 'utf8').split(' ')[0]) / 1e6;
    } catch {
      return process.platform === 'linux' ? 0 : NaN;
    }
  };
  return new Map(rows.map(({ pid }) => [pid, used(pid)]));
}

export async function reportPostgresWrites() {
  const { startPostgres } = await import(pathToFileURL('tools/launch/postgres.js').href);
  const postgres = await startPostgres();
  const client = new pg.Client(postgres.url);
  await client.connect();
  const [onPostgres, onSqlite] = [
    await withEvent(RUNS, undefined, { DATABASE_URL: postgres.url }),
    await withEvent(RUNS),
  ];
  try {
    const runs = [];
    for (let round = 0; round <= RUNS; round++) {
      progress(round === 0 ? 'Warming up PostgreSQL and SQLite' : `Their run ${round} of ${RUNS}`);
      const [scripts, others] = [await onPostgres.next(), await onSqlite.next()];
      const before = await cpuOf(client);
      const postgres = await run(onPostgres.server, scripts);
      const ownMs = [...(await cpuOf(client))].reduce(
        (sum, [pid, ms]) => sum + Math.max(0, ms - (before.get(pid) ?? 0)),
        0,
      );
      const sqlite = await run(onSqlite.server, others);
      runs.push({
        postgres: { ...postgres, allCpu: postgres.cpu + (1000 * ownMs) / postgres.writes },
        sqlite: { ...sqlite, allCpu: sqlite.cpu },
      });
    }
    const of = (name: string, field: string) => median(runs.slice(1).map((each) => each[name][field]));
    const beside = (field: string) => ({
      figure: of('postgres', field),
      baseline: { name: 'on SQLite', figure: of('sqlite', field) },
    });
    report({ what: 'Durable sheet writes on PostgreSQL', unit: 'a second', ...beside('rate') });
    report({ what: 'Their p99', unit: 'ms', ...beside('p99') });
    report({ what: "The server's CPU for each", unit: 'µs', ...beside('cpu') });
    report({ what: "With PostgreSQL's own", unit: 'µs', ...beside('allCpu') });
  } finally {
    for (const { server } of [onPostgres, onSqlite]) await server.dispose();
    await client.end();
    await postgres.dispose();
  }
}
