import { LIMITS, parseToFirstFault } from '@plunge/contracts';
import { Refusal, type Event, type EventRow, type Fields } from '@plunge/event';
import type { DataSource, EntityMetadata } from 'typeorm';
import type { ZodError } from 'zod';
import { PORTABLE_TABLES, type EventContents } from '../database/event-contents';
import type { Entity } from '../entities/columns';
import {
  ActionEntity,
  DivisionEntity,
  EventEntity,
  MatchEntity,
  RoundEntity,
  StageEntity,
  TeamEntity,
} from '../entities/event-tables';
import { ruleFor } from './column-rules';
import { dropUnsoundMessages, isMessageField } from './sound-messages';

const MAX_ROWS = 200_000;
const DEEPEST = 20;

/** The links that hold an event together. Any other may lead to a row that has since been removed. */
const LINKS: [from: Entity<EventRow>, column: string, to: Entity<EventRow>][] = [
  [StageEntity, 'divisionId', DivisionEntity],
  [TeamEntity, 'divisionId', DivisionEntity],
  [RoundEntity, 'stageId', StageEntity],
  [MatchEntity, 'roundId', RoundEntity],
  [MatchEntity, 'a', TeamEntity],
  [MatchEntity, 'b', TeamEntity],
];

export function damaged(cause: string): Refusal {
  return new Refusal('bad-file', `This event file is damaged: ${cause}. Nothing was opened.`);
}

function isFields(value: unknown): value is Fields {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

function isTooDeep(value: unknown, depth = 0): boolean {
  if (typeof value !== 'object' || value === null) return false;
  return (
    depth > DEEPEST ||
    Object.entries(value).some(([field, inner]) => !isMessageField(field) && isTooDeep(inner, depth + 1))
  );
}

function checkKnown(found: Fields, known: readonly string[], where: string): void {
  const unknown = Object.keys(found).find((name) => !known.includes(name));
  if (unknown !== undefined)
    throw damaged(`${where} has ${JSON.stringify(unknown.slice(0, 40))}, which this version does not know`);
}

/** Our own messages go on from a field's name, and name the limit. Zod's may quote the value. */
function faultIn({ issues: [issue] }: ZodError): string {
  return issue?.path.length === 0 ? issue.message : 'is not a value that it can have';
}

/** A refusal names the place and never the value, which can be a child's name. */
function rowChecker(
  metadata: EntityMetadata,
  supplied: readonly string[],
  isOlder: boolean,
  timeZone: unknown,
): (row: unknown, where: string) => Fields {
  const rules = metadata.columns
    .filter(({ propertyName }) => !supplied.includes(propertyName))
    .map(({ propertyName: name, type, isNullable }) => ({
      name,
      isNullable,
      rule: ruleFor(metadata, name, type),
    }));
  const names = rules.map(({ name }) => name);
  return (row, where) => {
    if (!isFields(row) || isTooDeep(row)) throw damaged(`${where} cannot be read`);
    checkKnown(row, names, where);
    dropUnsoundMessages(row, timeZone);
    for (const { name, isNullable, rule } of rules) {
      if (isOlder && isNullable) row[name] ??= null;
      if (row[name] === undefined) throw damaged(`${where} has no "${name}"`);
      if (row[name] === null && isNullable) continue;
      const { data, error } = parseToFirstFault(rule, row[name]);
      if (error) throw damaged(`"${name}" in ${where} ${faultIn(error)}`);
      // Text is kept as its rule cleaned it. An object stays whole, as its rule may know only a part of it.
      if (typeof data === 'string') row[name] = data;
    }
    return row;
  };
}

function checkLimits(rowsOf: (table: Entity<EventRow>) => Fields[]): void {
  if (rowsOf(TeamEntity).length > LIMITS.teams)
    throw new Refusal('too-large', 'An event can have 5,000 teams at most.');
  if (rowsOf(DivisionEntity).length > LIMITS.divisions)
    throw new Refusal('too-large', `An event can have ${LIMITS.divisions} divisions at most.`);
  const rounds = new Map<unknown, number>();
  for (const { stageId } of rowsOf(RoundEntity)) rounds.set(stageId, (rounds.get(stageId) ?? 0) + 1);
  if ([...rounds.values()].some((count) => count > LIMITS.rounds))
    throw new Refusal('too-large', `A stage can have ${LIMITS.rounds} rounds at most.`);
}

/** Validates a file's untrusted contents against the entities. */
export function checkContents(
  source: DataSource,
  event: unknown,
  tables: unknown,
  isOlder: boolean,
): EventContents {
  const nameOf = (table: Entity<EventRow>): string => source.getMetadata(table).tableName;
  if (!isFields(tables)) throw damaged('it has no tables');
  checkKnown(tables, PORTABLE_TABLES.map(nameOf), 'it');
  if (Object.values(tables).flat().length > MAX_ROWS)
    throw new Refusal('too-large', 'An event file can have 200,000 rows at most.');

  const contents: EventContents = {
    event: rowChecker(
      source.getMetadata(EventEntity),
      ['stamps'],
      isOlder,
      isFields(event) && event['timeZone'],
    )(event, 'the event') as unknown as Event,
    rows: new Map(),
  };
  for (const table of PORTABLE_TABLES) {
    const list = tables[nameOf(table)] ?? (isOlder ? [] : undefined);
    if (!Array.isArray(list)) throw damaged(`it has no list of ${nameOf(table)}`);
    const check = rowChecker(
      source.getMetadata(table),
      ['eventId', 'version'],
      isOlder,
      contents.event.timeZone,
    );
    contents.rows.set(
      table,
      list.map((row, index) => check(row, `row ${index + 1} of ${nameOf(table)}`)),
    );
  }

  const rowsOf = (table: Entity<EventRow>): Fields[] => contents.rows.get(table) ?? [];
  checkLimits(rowsOf);
  for (const [from, column, to] of LINKS) {
    const ids = new Set(rowsOf(to).map(({ id }) => id));
    const index = rowsOf(from).findIndex((row) => row[column] !== null && !ids.has(row[column]));
    if (index >= 0)
      throw damaged(`row ${index + 1} of ${nameOf(from)} refers to one of the ${nameOf(to)} that it lacks`);
  }
  const staged = new Set(rowsOf(StageEntity).map(({ divisionId }) => divisionId));
  if (staged.size === 0 || staged.size < rowsOf(DivisionEntity).length)
    throw damaged('each division must have a stage');
  if (rowsOf(ActionEntity).some(({ number }) => Number(number) > contents.event.version))
    throw damaged('its history is ahead of the event');
  return contents;
}
