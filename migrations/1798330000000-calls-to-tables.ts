import type { MigrationInterface, QueryRunner } from 'typeorm';

/** When matches were called to their tables, and the clock of a match that is played apart from its wave. */
export class CallsToTables1798330000000 implements MigrationInterface {
  async up(runner: QueryRunner): Promise<void> {
    await runner.query('ALTER TABLE rounds ADD COLUMN "calledAt" double precision');
    await runner.query('ALTER TABLE matches ADD COLUMN "calledAt" double precision');
    await runner.query('ALTER TABLE matches ADD COLUMN "ownClock" text');
  }

  async down(runner: QueryRunner): Promise<void> {
    await runner.query('ALTER TABLE matches DROP COLUMN "ownClock"');
    await runner.query('ALTER TABLE matches DROP COLUMN "calledAt"');
    await runner.query('ALTER TABLE rounds DROP COLUMN "calledAt"');
  }
}
