import { Table, type MigrationInterface, type QueryRunner } from 'typeorm';
import {
  belongsTo,
  boolean,
  eventTable,
  index,
  integer,
  json,
  key,
  nullable,
  text,
  time,
  unique,
} from './columns';

function tables(): Table[] {
  return [
    new Table({
      name: 'organizers',
      columns: [key('id'), text('name'), text('nameKey'), text('passwordHash'), time('createdAt')],
      indices: [unique('nameKey')],
    }),
    new Table({
      name: 'tokens',
      columns: [
        key('hash'),
        text('purpose'),
        nullable(text('organizerId')),
        nullable(text('eventId')),
        time('expiresAt'),
      ],
      foreignKeys: [belongsTo('organizerId', 'organizers')],
    }),
    new Table({
      name: 'events',
      columns: [
        key('id'),
        integer('version'),
        integer('lastRemoval'),
        integer('lastAction'),
        text('slug'),
        text('name'),
        text('timeZone'),
        text('seed'),
        boolean('listed'),
        boolean('archived'),
        nullable(text('cardsAddress')),
        nullable(json('wifi')),
        boolean('tablesLimited'),
        json('timetable'),
        nullable(integer('hiddenFromRound')),
        nullable(boolean('wifiShown')),
        time('createdAt'),
      ],
      indices: [unique('slug')],
    }),
    eventTable('memberships', [text('organizerId')], [unique('organizerId', 'eventId')]),
    eventTable('divisions', [integer('position'), text('name'), json('format'), json('scoring')]),
    eventTable('stages', [
      text('divisionId'),
      integer('position'),
      text('kind'),
      json('settings'),
      nullable(json('draw')),
      nullable(json('roster')),
    ]),
    eventTable('teams', [
      text('divisionId'),
      integer('position'),
      text('name'),
      json('schools'),
      json('players'),
      text('status'),
    ]),
    eventTable('monitors', [integer('position'), text('name'), json('schools')]),
    eventTable('forbiddenPairs', [text('teamId'), text('otherTeamId')]),
    eventTable('fixedTables', [text('teamId'), text('tableId')]),
    eventTable(
      'tables',
      [integer('number'), text('code'), boolean('inUse'), nullable(text('monitorId'))],
      [unique('code')],
    ),
    eventTable(
      'rounds',
      [
        text('stageId'),
        integer('number'),
        nullable(text('name')),
        nullable(time('publishedAt')),
        text('basis'),
        json('format'),
        json('clock'),
        integer('wave'),
        json('earlierClocks'),
      ],
      [unique('stageId', 'number')],
    ),
    eventTable('matches', [
      text('roundId'),
      nullable(text('tableId')),
      integer('wave'),
      nullable(text('monitorId')),
      json('formerSeats'),
      text('a'),
      nullable(text('b')),
      text('toss'),
      boolean('byHand'),
      nullable(json('slot')),
      nullable(text('countedSheetId')),
      nullable(json('progress')),
      nullable(json('ratings')),
      json('doubts'),
      nullable(json('settled')),
      integer('revision'),
      nullable(json('result')),
    ]),
    eventTable(
      'sheets',
      [
        text('tableId'),
        nullable(text('matchId')),
        integer('arrival'),
        integer('length'),
        integer('reviewedLength'),
        text('content'),
      ],
      [index('matchId')],
    ),
    eventTable(
      'revisions',
      [
        text('matchId'),
        integer('number'),
        nullable(json('result')),
        nullable(text('sheetId')),
        nullable(text('organizerId')),
        nullable(text('reason')),
        time('at'),
      ],
      [unique('matchId', 'number')],
    ),
    eventTable('calls', [
      text('tableId'),
      text('kind'),
      text('state'),
      nullable(text('matchId')),
      nullable(text('teamId')),
      time('at'),
    ]),
    eventTable(
      'actions',
      [
        integer('number'),
        text('organizerId'),
        text('organizerName'),
        nullable(text('desk')),
        time('at'),
        text('summary'),
        nullable(json('changes')),
        boolean('undone'),
      ],
      [unique('eventId', 'number')],
    ),
    eventTable('adjustments', [
      text('stageId'),
      integer('round'),
      text('teamId'),
      integer('points'),
      text('reason'),
      time('at'),
    ]),
    eventTable('projectors', [
      integer('position'),
      text('name'),
      text('view'),
      nullable(text('divisionId')),
      boolean('chime'),
    ]),
    eventTable('announcements', [text('text'), text('audience'), time('at')]),
    eventTable('awards', [
      text('kind'),
      text('title'),
      nullable(text('divisionId')),
      nullable(integer('place')),
      json('teamIds'),
      boolean('revealed'),
    ]),
  ];
}

export class Tournaments1798156800000 implements MigrationInterface {
  async up(runner: QueryRunner): Promise<void> {
    for (const table of tables()) await runner.createTable(table);
  }

  async down(runner: QueryRunner): Promise<void> {
    for (const table of tables().reverse()) await runner.dropTable(table.name);
  }
}
