import type { MigrationInterface, QueryRunner } from 'typeorm';

/** An event's test with a phone, and the addresses at which each table's phones keep their sheets. */
export class Reaching1798761800000 implements MigrationInterface {
  async up(runner: QueryRunner): Promise<void> {
    await runner.query('ALTER TABLE "events" ADD COLUMN "phoneTest" text');
    await runner.query('ALTER TABLE "tables" ADD COLUMN "addresses" text');
  }

  async down(runner: QueryRunner): Promise<void> {
    await runner.query('ALTER TABLE "tables" DROP COLUMN "addresses"');
    await runner.query('ALTER TABLE "events" DROP COLUMN "phoneTest"');
  }
}
