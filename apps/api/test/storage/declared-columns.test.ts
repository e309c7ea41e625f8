import { MIGRATIONS } from '../../../../migrations';
import { DECLARED_COLUMNS } from '../../src/storage/entities/entities';
import { sqliteSource } from '../../src/storage/sql/sqlite-source';

/** These belong to the console and not to an event. Only `backupParts` holds names, in backups that erasing rewrites. */
const OUTSIDE_EVENTS = [
  'organizers',
  'tokens',
  'schoolLinks',
  'seasons',
  'seasonEvents',
  'lastVersions',
  'pulses',
  'privacyRecords',
  'backupParts',
  'migrations',
];

const declared = [...DECLARED_COLUMNS].flatMap(([{ name }, columns]) =>
  Object.keys(columns).flatMap((column) => (columns[column] ? `${name}.${column}` : [])),
);

/** How the columns that the migrations make, and then these statements, differ from those that are declared. */
async function differences(...statements: string[]) {
  const source = await sqliteSource(':memory:', MIGRATIONS).initialize();
  await source.runMigrations({ transaction: 'all' });
  for (const statement of statements) await source.query(statement);
  const rows = await source.query(
    `SELECT t.name AS "table", c.name AS "column" FROM sqlite_master t, pragma_table_info(t.name) c
     WHERE t.type = 'table' AND t.name NOT LIKE 'sqlite_%' ORDER BY 1, 2`,
  );
  await source.destroy();
  const real = rows.flatMap(({ table, column }) =>
    OUTSIDE_EVENTS.includes(table) ? [] : `${table}.${column}`,
  );
  return {
    undeclared: real.filter((column) => !declared.includes(column)),
    missing: declared.filter((column) => !real.includes(column)),
  };
}

it('declares what every column of the migrated database holds, so that erasing misses none', async () => {
  expect(await differences()).toEqual({ undeclared: [], missing: [] });
});

it('notices a column or a table that only a migration has, and a column that only a declaration has', async () => {
  expect(
    await differences('ALTER TABLE teams RENAME compliment TO nickname', 'CREATE TABLE parents (phone text)'),
  ).toEqual({ undeclared: ['parents.phone', 'teams.nickname'], missing: ['teams.compliment'] });
});
