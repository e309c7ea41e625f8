import { Event } from '../events/event.entity';
import { DECLARED_COLUMNS } from './declared-columns';
import { ALL_ENTITIES } from './entities';
import { sqliteSource } from './open-sqlite';

/** These belong to the console and not to an event, and hold nothing about a child. */
const OUTSIDE_EVENTS = ['organizers', 'tokens', 'lastVersions', 'pulses', 'privacyRecords'];

const source = sqliteSource(':memory:');
beforeAll(() => source.initialize());
afterAll(() => source.destroy());

function undeclared(declarations) {
  return ALL_ENTITIES.flatMap((entity) => {
    const { tableName, columns } = source.getMetadata(entity);
    return columns
      .filter(({ propertyName }) => !declarations.get(entity)?.[propertyName])
      .flatMap(({ propertyName }) =>
        OUTSIDE_EVENTS.includes(tableName) ? [] : `${tableName}.${propertyName}`,
      );
  });
}

it('has every column of an event declared in declared-columns.ts', () => {
  expect(undeclared(DECLARED_COLUMNS)).toEqual([]);
});

it('notices a column that is not declared', () => {
  const { timetable, ...others } = DECLARED_COLUMNS.get(Event);
  expect(undeclared(new Map([...DECLARED_COLUMNS, [Event, others]]))).toEqual(['events.timetable']);
});
