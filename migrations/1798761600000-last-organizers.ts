import { TableColumn, type MigrationInterface, type QueryRunner } from 'typeorm';
import { json, nullable } from './columns';

/** Records whose an event was when it left the console, so that nobody else can take its place with a file. */
export class LastOrganizers1798761600000 implements MigrationInterface {
  async up(runner: QueryRunner): Promise<void> {
    // A host may have carried today's records into a database that was restored from an older dump.
    if (await runner.hasColumn('privacyRecords', 'lastOrganizerIds')) return;
    await runner.addColumn('privacyRecords', new TableColumn(nullable(json('lastOrganizerIds'))));
  }

  async down(runner: QueryRunner): Promise<void> {
    await runner.dropColumn('privacyRecords', 'lastOrganizerIds');
  }
}
