import { Refusal } from '@plunge/event';
import { verbatim } from '@plunge/i18n';
import type { MigrationInterface, QueryRunner } from 'typeorm';
import { MIGRATIONS } from '../../../../../migrations';

export type Migrations = (new () => MigrationInterface)[];

/** The names of the migrations that a database has had. */
export async function migrationsRun(runner: QueryRunner): Promise<string[]> {
  if (!(await runner.hasColumn('migrations', 'name'))) return [];
  // Not translated: it is SQL.
  return ((await runner.query('SELECT name FROM migrations')) as { name: string }[]).map(({ name }) => name);
}

export function isNewer(run: readonly string[], migrations: Migrations = MIGRATIONS): boolean {
  return run.some((name) => !migrations.some((known) => known.name === name));
}

/** Whether it has data that is about to be upgraded. One from a newer version is refused. */
export async function needsUpgrade(
  runner: QueryRunner,
  migrations: Migrations,
  place: string,
): Promise<boolean> {
  const run = await migrationsRun(runner);
  if (isNewer(run, migrations)) {
    // Not translated: only the command line shows it, as the console starts.
    throw new Refusal(
      'conflict',
      verbatim(
        `The database in ${place} is from a newer version of Plunge Console: update this one, or restore a backup from before the upgrade.`,
      ),
    );
  }
  return run.length > 0 && run.length < migrations.length;
}
