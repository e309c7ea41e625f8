import type { MigrationInterface, QueryRunner } from 'typeorm';

/** How many teams an event ranks in public. */
export class RankTop1798762700000 implements MigrationInterface {
  async up(runner: QueryRunner): Promise<void> {
    await runner.query('ALTER TABLE "events" ADD COLUMN "rankTop" integer');
  }

  async down(runner: QueryRunner): Promise<void> {
    await runner.query('ALTER TABLE "events" DROP COLUMN "rankTop"');
  }
}
