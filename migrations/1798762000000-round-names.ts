import type { MigrationInterface, QueryRunner } from 'typeorm';

/** A bracket round's name as a key and values, so that each page can show it in its own language. */
export class RoundNames1798762000000 implements MigrationInterface {
  async up(runner: QueryRunner): Promise<void> {
    await runner.query('ALTER TABLE "rounds" ADD COLUMN "nameMessage" text');
  }

  async down(runner: QueryRunner): Promise<void> {
    await runner.query('ALTER TABLE "rounds" DROP COLUMN "nameMessage"');
  }
}
