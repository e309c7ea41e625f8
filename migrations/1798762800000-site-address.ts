import type { MigrationInterface, QueryRunner } from 'typeorm';

/** Where the static site is, which an event's slips open. */
export class SiteAddress1798762800000 implements MigrationInterface {
  async up(runner: QueryRunner): Promise<void> {
    await runner.query('ALTER TABLE "events" ADD COLUMN "siteAddress" text');
  }

  async down(runner: QueryRunner): Promise<void> {
    await runner.query('ALTER TABLE "events" DROP COLUMN "siteAddress"');
  }
}
