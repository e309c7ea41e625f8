import type { MigrationInterface, QueryRunner } from 'typeorm';

const COLUMNS = [
  ['events', 'meeting'],
  ['events', 'finalOf'],
  ['events', 'finalChoice'],
  ['teams', 'earlierOpponents'],
  ['teams', 'qualifiedAs'],
  ['tables', 'earlierIds'],
];

/** What a next meeting and a final remember of the events that they were made from. */
export class MeetingsAndFinals1798762600000 implements MigrationInterface {
  async up(runner: QueryRunner): Promise<void> {
    for (const [table, column] of COLUMNS)
      await runner.query(`ALTER TABLE "${table}" ADD COLUMN "${column}" text`);
  }

  async down(runner: QueryRunner): Promise<void> {
    for (const [table, column] of COLUMNS)
      await runner.query(`ALTER TABLE "${table}" DROP COLUMN "${column}"`);
  }
}
