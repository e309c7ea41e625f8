import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import { gunzipSync } from 'node:zlib';
import { MIGRATIONS } from '../../../../migrations';
import { PORTABLE_TABLES } from '../../src/storage/database/event-contents';
import { writeEventFile } from '../../src/storage/event-files/event-file';
import { sqliteSource } from '../../src/storage/sql/sqlite-source';
import { KeptRelease, migrationHashes } from './kept-release';

const folder = mkdtempSync(join(tmpdir(), 'plunge-test-'));
afterAll(() => rmSync(folder, { recursive: true }));

async function opened(file, migrations, work) {
  const source = await sqliteSource(file, migrations).initialize();
  try {
    return await work(source);
  } finally {
    await source.destroy();
  }
}

const schemaOf = (source) => source.query('SELECT name, sql FROM sqlite_master ORDER BY name');

async function tableOf(source, name) {
  const columns = await source.query('SELECT name, type, "notnull" FROM pragma_table_info(?) ORDER BY name', [
    name,
  ]);
  return {
    columns,
    rows: columns.length > 0 ? await source.query(`SELECT * FROM "${name}" ORDER BY id`) : [],
  };
}

describe.each(KeptRelease.all())('since release $version', (release) => {
  const kept = release.json('event.plunge');

  /** The tables of an event file whose columns or rows differ once the release's database has been migrated. */
  function changedTables(migrations) {
    return opened(release.placeDatabase(folder), migrations, async (source) => {
      const today = PORTABLE_TABLES.map((table) => source.getMetadata(table).tableName);
      const names = [...new Set(['events', ...Object.keys(kept.tables), ...today])];
      const read = () => Promise.all(names.map((name) => tableOf(source, name)));
      const before = await read();
      await source.runMigrations({ transaction: 'all' });
      const after = await read();
      return names.filter((_, index) => !isDeepStrictEqual(before[index], after[index]));
    });
  }

  it('none of its migrations has been edited', () => {
    expect(migrationHashes()).toMatchObject(release.json('migrations.json'));
  });

  it('its migrations come first, and still make the tables that they made', async () => {
    const [run, schema] = await opened(release.placeDatabase(folder), MIGRATIONS, async (source) => [
      await source.query('SELECT name FROM migrations ORDER BY id'),
      await schemaOf(source),
    ]);
    const released = MIGRATIONS.slice(0, run.length);
    expect(released.map(({ name }) => ({ name }))).toEqual(run);
    await opened(':memory:', released, async (source) => {
      await source.runMigrations({ transaction: 'all' });
      expect(await schemaOf(source)).toEqual(schema);
    });
  });

  it("no migration has changed an event's tables without raising VERSION in event-file.ts", async () => {
    const empty = await opened(':memory:', [], (source) =>
      writeEventFile(source, { event: {}, rows: new Map() }),
    );
    const { version } = JSON.parse(String(gunzipSync(empty)));
    expect(version > kept.version ? [] : await changedTables(MIGRATIONS)).toEqual([]);
  });

  it.each([
    ['ALTER TABLE teams ADD COLUMN motto text', 'teams'],
    ['ALTER TABLE events ADD COLUMN motto text', 'events'],
    ['DROP TABLE projectors', 'projectors'],
    ['UPDATE adjustments SET points = points * 10', 'adjustments'],
  ])('"%s" would be noticed', async (sql, table) => {
    class Later9999999999999 {
      up = (runner) => runner.query(sql);
    }
    expect(await changedTables([...MIGRATIONS, Later9999999999999])).toContain(table);
  });
});
