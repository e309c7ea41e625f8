import { Table, type MigrationInterface, type QueryRunner } from 'typeorm';
import { index, integer, json, key, text, time } from './columns';

function tables(): Table[] {
  return [
    new Table({ name: 'lastVersions', columns: [key('id'), integer('version')] }),
    new Table({ name: 'pulses', columns: [key('id'), time('at'), json('tableIds')] }),
    new Table({
      name: 'backupParts',
      columns: [key('id'), text('name'), integer('number'), integer('bytes'), text('base64')],
      indices: [index('name', 'number')],
    }),
  ];
}

/** What servers that share a database must know of one another. None of it is part of an event. */
export class SeveralServers1798243200000 implements MigrationInterface {
  async up(runner: QueryRunner): Promise<void> {
    for (const table of tables()) await runner.createTable(table);
  }

  async down(runner: QueryRunner): Promise<void> {
    for (const table of tables().reverse()) await runner.dropTable(table.name);
  }
}
