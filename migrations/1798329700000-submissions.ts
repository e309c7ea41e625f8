import type { MigrationInterface, QueryRunner } from 'typeorm';

/** Which sheet a match's result was submitted on, and how a sheet's own phone is known. */
export class Submissions1798329700000 implements MigrationInterface {
  async up(runner: QueryRunner): Promise<void> {
    await runner.query('ALTER TABLE "matches" ADD COLUMN "submission" text');
    await runner.query('ALTER TABLE "sheets" ADD COLUMN "secretHash" text');
  }

  async down(runner: QueryRunner): Promise<void> {
    await runner.query('ALTER TABLE "sheets" DROP COLUMN "secretHash"');
    await runner.query('ALTER TABLE "matches" DROP COLUMN "submission"');
  }
}
