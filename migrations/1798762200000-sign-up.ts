import { randomBytes } from 'node:crypto';
import { nameKey } from '@plunge/tournament';
import type { MigrationInterface, QueryRunner } from 'typeorm';
import { boolean, eventTable, integer, json, nullable, text, time } from './columns';

const COLUMNS = [
  ['events', 'deadline', 'double precision'],
  ['events', 'schoolCap', 'integer'],
  ['events', 'signUpSeen', 'integer'],
  ['divisions', 'cap', 'integer'],
  ['teams', 'accessNeed', 'text'],
  ['teams', 'heldName', 'text'],
] as const;

/** Gives a row to each school that a team names. */
async function addSchools(runner: QueryRunner): Promise<void> {
  const teams = (await runner.query(
    'SELECT "eventId", "version", "schools" FROM "teams" ORDER BY "position"',
  )) as { eventId: string; version: number; schools: string }[];
  const seen = new Set<string>();
  const marks = [0, 1, 2, 3].map((index) => runner.connection.driver.createParameter('', index)).join(', ');
  for (const { eventId, version, schools } of teams) {
    for (const name of JSON.parse(schools) as string[]) {
      const key = `${eventId} ${nameKey(name)}`;
      if (nameKey(name) === '' || seen.has(key)) continue;
      seen.add(key);
      await runner.query(
        `INSERT INTO "schools" ("id", "eventId", "version", "name", "implied") VALUES (${marks}, TRUE)`,
        [randomBytes(9).toString('base64url'), eventId, version, name],
      );
    }
  }
}

/** Schools, the waitlist and coaches' requests, with the deadline and the caps. */
export class SignUp1798762200000 implements MigrationInterface {
  async up(runner: QueryRunner): Promise<void> {
    for (const [table, column, type] of COLUMNS)
      await runner.query(`ALTER TABLE "${table}" ADD COLUMN "${column}" ${type}`);
    await runner.createTable(
      eventTable('schools', [
        text('name'),
        nullable(json('contacts')),
        nullable(text('language')),
        nullable(integer('cap')),
        nullable(boolean('implied')),
        nullable(time('answeredAt')),
        nullable(integer('lastAction')),
      ]),
    );
    await runner.createTable(
      eventTable('entries', [
        integer('position'),
        text('schoolId'),
        text('kind'),
        text('state'),
        nullable(text('teamId')),
        nullable(text('basis')),
        text('teamName'),
        nullable(text('name')),
        nullable(json('players')),
        nullable(text('divisionId')),
        nullable(text('accessNeed')),
        time('at'),
      ]),
    );
    await addSchools(runner);
  }

  async down(runner: QueryRunner): Promise<void> {
    await runner.dropTable('entries');
    await runner.dropTable('schools');
    for (const [table, column] of COLUMNS)
      await runner.query(`ALTER TABLE "${table}" DROP COLUMN "${column}"`);
  }
}
