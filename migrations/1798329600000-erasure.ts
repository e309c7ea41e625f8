import { randomBytes } from 'node:crypto';
import { Table, type MigrationInterface, type QueryRunner } from 'typeorm';
import { boolean, json, key, nullable, text, time } from './columns';

/** What has been erased, and the stamps by which a server knows that the database was put back to an earlier copy. */
export class Erasure1798329600000 implements MigrationInterface {
  async up(runner: QueryRunner): Promise<void> {
    // For SQLite, TypeORM's addColumn would copy the whole table and drop the old one.
    await runner.query('ALTER TABLE "events" ADD COLUMN "erasedAt" double precision');
    await runner.query('ALTER TABLE "events" ADD COLUMN "stamps" text');
    await runner.query(`UPDATE "events" SET "stamps" = '${randomBytes(6).toString('base64url')}'`);
    // Until now, only the history recorded an erasure.
    await runner.query(`UPDATE "events" SET "erasedAt" = (
      SELECT max("at") FROM "actions"
      WHERE "eventId" = "events"."id" AND "summary" LIKE 'Erased the children''s names.%')`);
    await runner.createTable(
      new Table({
        name: 'privacyRecords',
        columns: [
          key('id'),
          nullable(time('erasedAt')),
          boolean('deleted'),
          nullable(text('slug')),
          json('endedSlugs'),
          json('tableCodes'),
          json('removedOrganizerIds'),
        ],
      }),
    );
  }

  async down(runner: QueryRunner): Promise<void> {
    await runner.dropTable('privacyRecords');
    await runner.query('ALTER TABLE "events" DROP COLUMN "stamps"');
    await runner.query('ALTER TABLE "events" DROP COLUMN "erasedAt"');
  }
}
