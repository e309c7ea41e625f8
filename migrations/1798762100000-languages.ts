import type { MigrationInterface, QueryRunner } from 'typeorm';

/** The language of an event's printouts and of each projector, and an announcement's text in other languages. */
export class Languages1798762100000 implements MigrationInterface {
  async up(runner: QueryRunner): Promise<void> {
    await runner.query('ALTER TABLE "events" ADD COLUMN "printLanguage" text');
    await runner.query('ALTER TABLE "projectors" ADD COLUMN "language" text');
    await runner.query('ALTER TABLE "announcements" ADD COLUMN "translations" text');
  }

  async down(runner: QueryRunner): Promise<void> {
    await runner.query('ALTER TABLE "announcements" DROP COLUMN "translations"');
    await runner.query('ALTER TABLE "projectors" DROP COLUMN "language"');
    await runner.query('ALTER TABLE "events" DROP COLUMN "printLanguage"');
  }
}
