import type { MigrationInterface, QueryRunner } from 'typeorm';

const COLUMNS = [
  ['actions', 'summaryMessage'],
  ['adjustments', 'reasonMessage'],
  ['awards', 'titleMessage'],
  ['divisions', 'nameMessage'],
  ['revisions', 'reasonMessage'],
];

/** The key and values beside text that the console writes. Rows that are stored already keep their English alone. */
export class Messages1798761900000 implements MigrationInterface {
  async up(runner: QueryRunner): Promise<void> {
    for (const [table, column] of COLUMNS)
      await runner.query(`ALTER TABLE "${table}" ADD COLUMN "${column}" text`);
  }

  async down(runner: QueryRunner): Promise<void> {
    for (const [table, column] of COLUMNS)
      await runner.query(`ALTER TABLE "${table}" DROP COLUMN "${column}"`);
  }
}
