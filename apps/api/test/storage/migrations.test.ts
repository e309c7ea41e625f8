import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { openSqlite } from '../../src/storage/open-sqlite';

const folder = mkdtempSync(join(tmpdir(), 'plunge-test-'));
afterAll(() => rmSync(folder, { recursive: true }));

it('makes exactly the tables that the entities describe', async () => {
  const source = await openSqlite(folder);
  const { upQueries } = await source.driver.createSchemaBuilder().log();
  await source.destroy();
  expect(upQueries.map(({ query }) => query)).toEqual([]);
});

it('keeps a write-ahead log that reaches the disk at each commit', async () => {
  const source = await openSqlite(folder);
  const settings = [
    ...(await source.query('PRAGMA journal_mode')),
    ...(await source.query('PRAGMA synchronous')),
    ...(await source.query('PRAGMA fullfsync')),
    ...(await source.query('PRAGMA checkpoint_fullfsync')),
  ];
  await source.destroy();
  expect(settings).toEqual([
    { journal_mode: 'wal' },
    { synchronous: 2 },
    { fullfsync: 1 },
    { checkpoint_fullfsync: 1 },
  ]);
});
