import { Table, type MigrationInterface, type QueryRunner } from 'typeorm';
import { belongsTo, integer, key, text, unique } from './columns';

/** The hashes of the links through which coaches enter their teams. */
export class SchoolLinks1798762400000 implements MigrationInterface {
  async up(runner: QueryRunner): Promise<void> {
    await runner.createTable(
      new Table({
        name: 'schoolLinks',
        columns: [key('hash'), text('eventId'), text('schoolId'), integer('writes')],
        indices: [unique('eventId', 'schoolId')],
        foreignKeys: [belongsTo('eventId', 'events')],
      }),
    );
  }

  async down(runner: QueryRunner): Promise<void> {
    await runner.dropTable('schoolLinks');
  }
}
