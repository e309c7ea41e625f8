import type { MigrationInterface, QueryRunner } from 'typeorm';

/** What an event's timetable was made from. */
export class Planning1798330100000 implements MigrationInterface {
  async up(runner: QueryRunner): Promise<void> {
    await runner.query('ALTER TABLE "events" ADD COLUMN "planning" text');
  }

  async down(runner: QueryRunner): Promise<void> {
    await runner.query('ALTER TABLE "events" DROP COLUMN "planning"');
  }
}
