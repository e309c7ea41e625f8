import { ALL_ENTITIES, DECLARED_COLUMNS } from '../../src/storage/entities/entities';
import { EventEntity } from '../../src/storage/entities/event-tables';
import { sqliteSource } from '../../src/storage/sql/sqlite-source';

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
  const { timetable, ...others } = DECLARED_COLUMNS.get(EventEntity);
  expect(undeclared(new Map([...DECLARED_COLUMNS, [EventEntity, others]]))).toEqual(['events.timetable']);
});
