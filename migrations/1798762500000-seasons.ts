import { Table, type MigrationInterface, type QueryRunner } from 'typeorm';
import { belongsTo, index, integer, json, key, nullable, text, time, unique } from './columns';

/** Seasons, and the events that each holds. */
export class Seasons1798762500000 implements MigrationInterface {
  async up(runner: QueryRunner): Promise<void> {
    await runner.createTable(
      new Table({
        name: 'seasons',
        columns: [
          key('id'),
          text('slug'),
          text('name'),
          text('ownerId'),
          nullable(integer('bestEvents')),
          integer('schoolTeams'),
          nullable(integer('rankTop')),
          time('createdAt'),
        ],
        indices: [unique('slug')],
      }),
    );
    await runner.createTable(
      new Table({
        name: 'seasonEvents',
        columns: [key('id'), text('seasonId'), text('eventId'), json('marks')],
        indices: [unique('seasonId', 'eventId'), index('eventId')],
        foreignKeys: [belongsTo('seasonId', 'seasons'), belongsTo('eventId', 'events')],
      }),
    );
  }

  async down(runner: QueryRunner): Promise<void> {
    await runner.dropTable('seasonEvents');
    await runner.dropTable('seasons');
  }
}
