import type { MigrationInterface, QueryRunner } from 'typeorm';
import { eventTable, text } from './columns';

const COLUMNS = ['date', 'place', 'contact', 'description', 'signer', 'logoId'];

/** What an event says about itself, and its logo. */
export class Details1798762300000 implements MigrationInterface {
  async up(runner: QueryRunner): Promise<void> {
    for (const column of COLUMNS) await runner.query(`ALTER TABLE "events" ADD COLUMN "${column}" text`);
    await runner.createTable(eventTable('logos', [text('base64')]));
  }

  async down(runner: QueryRunner): Promise<void> {
    await runner.dropTable('logos');
    for (const column of COLUMNS) await runner.query(`ALTER TABLE "events" DROP COLUMN "${column}"`);
  }
}
