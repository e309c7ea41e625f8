import type { MigrationInterface, QueryRunner } from 'typeorm';

/** Keeps the organizer's choices of who goes on, and where the teams stand in a bracket's first draft. */
export class WhoGoesOn1798329900000 implements MigrationInterface {
  async up(runner: QueryRunner): Promise<void> {
    await runner.query('ALTER TABLE stages ADD COLUMN choices text');
    await runner.query('ALTER TABLE rounds ADD COLUMN lineup text');
  }

  async down(runner: QueryRunner): Promise<void> {
    await runner.query('ALTER TABLE rounds DROP COLUMN lineup');
    await runner.query('ALTER TABLE stages DROP COLUMN choices');
  }
}
