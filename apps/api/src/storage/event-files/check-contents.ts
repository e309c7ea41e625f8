import { type Fault, LIMITS, parseToFirstFault, pathText } from '@plunge/contracts';
import { Refusal, type Event, type EventRow, type Fields } from '@plunge/event';
import { joined, type Message, msg } from '@plunge/i18n';
import type { DataSource, EntityMetadata } from 'typeorm';

import { PORTABLE_TABLES, type EventContents } from '../database/event-contents';
import type { Entity } from '../entities/columns';
import {
  ActionEntity,
  DivisionEntity,
  EntryEntity,
  EventEntity,
  LogoEntity,
  MatchEntity,
  RoundEntity,
  SchoolEntity,
  StageEntity,
  TeamEntity,
} from '../entities/event-tables';
import { ruleFor } from './column-rules';
import { dropUnsoundMessages, isMessageField } from './sound-messages';

type Path = Fault['path'];

const MAX_ROWS = 200_000;
const DEEPEST = 20;

/** The links that hold an event together. Any other may lead to a row that has since been removed. */
const LINKS: [from: Entity<EventRow>, column: string, to: Entity<EventRow>][] = [
  [StageEntity, 'divisionId', DivisionEntity],
  [TeamEntity, 'divisionId', DivisionEntity],
  [EntryEntity, 'schoolId', SchoolEntity],
  [EntryEntity, 'divisionId', DivisionEntity],
  [RoundEntity, 'stageId', StageEntity],
  [MatchEntity, 'roundId', RoundEntity],
  [MatchEntity, 'a', TeamEntity],
  [MatchEntity, 'b', TeamEntity],
];

export function damaged(cause: Message): Refusal {
  return new Refusal('bad-file', msg('server.eventFile.damaged', { cause }));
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

function checkKnown(found: Fields, known: readonly string[], where: Path): void {
  const unknown = Object.keys(found).find((name) => !known.includes(name));
  if (unknown !== undefined)
    throw damaged(msg('server.eventFile.unknown', { path: pathText([...where, unknown.slice(0, 40)]) }));
}

/** A path into a column's value could hold a key that someone typed, so only the column is named. */
function faultIn([fault]: Fault[], column: Path): Message {
  const path = pathText(column);
  if (fault?.path.length !== column.length) return msg('fields.any.invalid', { path });
  const namesPath = fault.said.values !== undefined && 'path' in fault.said.values;
  return namesPath ? fault.said : joined([msg('fields.any.invalid', { path }), fault.said]);
}

/** A refusal names the place and never the value, which can be a child's name. */
function rowChecker(
  metadata: EntityMetadata,
  supplied: readonly string[],
  isOlder: boolean,
  timeZone: unknown,
): (row: unknown, where: Path) => Fields {
  const rules = metadata.columns
    .filter(({ propertyName }) => !supplied.includes(propertyName))
    .map(({ propertyName: name, type, isNullable }) => ({
      name,
      isNullable,
      rule: ruleFor(metadata, name, type),
    }));
  const names = rules.map(({ name }) => name);
  return (row, where) => {
    if (!isFields(row) || isTooDeep(row))
      throw damaged(msg('server.eventFile.unreadable', { path: pathText(where) }));
    checkKnown(row, names, where);
    dropUnsoundMessages(row, timeZone);
    for (const { name, isNullable, rule } of rules) {
      if (isOlder && isNullable) row[name] ??= null;
      if (row[name] === undefined)
        throw damaged(msg('fields.any.missing', { path: pathText([...where, name]) }));
      if (row[name] === null && isNullable) continue;
      const column = [...where, name];
      const { data, faults } = parseToFirstFault(rule, row[name], column);
      if (faults) throw damaged(faultIn(faults, column));
      // Text is kept as its rule cleaned it. An object stays whole, as its rule may know only a part of it.
      if (typeof data === 'string') row[name] = data;
    }
    return row;
  };
}

function checkLimits(rowsOf: (table: Entity<EventRow>) => Fields[]): void {
  if (rowsOf(TeamEntity).length > LIMITS.teams)
    throw new Refusal('too-large', msg('fields.tooManyTeams', { limit: LIMITS.teams }));
  if (rowsOf(DivisionEntity).length > LIMITS.divisions)
    throw new Refusal('too-large', msg('server.eventFile.divisions', { limit: LIMITS.divisions }));
  const rounds = new Map<unknown, number>();
  for (const { stageId } of rowsOf(RoundEntity)) rounds.set(stageId, (rounds.get(stageId) ?? 0) + 1);
  if ([...rounds.values()].some((count) => count > LIMITS.rounds))
    throw new Refusal('too-large', msg('server.eventFile.rounds', { limit: LIMITS.rounds }));
}

/** Validates a file's untrusted contents against the entities. */
export function checkContents(
  source: DataSource,
  event: unknown,
  tables: unknown,
  isOlder: boolean,
): EventContents {
  const nameOf = (table: Entity<EventRow>): string => source.getMetadata(table).tableName;
  if (!isFields(tables)) throw damaged(msg('fields.any.missing', { path: 'tables' }));
  checkKnown(tables, PORTABLE_TABLES.map(nameOf), ['tables']);
  if (Object.values(tables).flat().length > MAX_ROWS)
    throw new Refusal('too-large', msg('server.eventFile.rows'));

  const contents: EventContents = {
    event: rowChecker(
      source.getMetadata(EventEntity),
      ['stamps'],
      isOlder,
      isFields(event) && event['timeZone'],
    )(event, ['event']) as unknown as Event,
    rows: new Map(),
  };
  for (const table of PORTABLE_TABLES) {
    const list = tables[nameOf(table)] ?? (isOlder ? [] : undefined);
    if (!Array.isArray(list)) throw damaged(msg('server.eventFile.noList', { table: nameOf(table) }));
    const check = rowChecker(
      source.getMetadata(table),
      ['eventId', 'version'],
      isOlder,
      contents.event.timeZone,
    );
    contents.rows.set(
      table,
      list.map((row, index) => check(row, [nameOf(table), index])),
    );
  }

  const rowsOf = (table: Entity<EventRow>): Fields[] => contents.rows.get(table) ?? [];
  checkLimits(rowsOf);
  for (const [from, column, to] of LINKS) {
    const ids = new Set(rowsOf(to).map(({ id }) => id));
    const index = rowsOf(from).findIndex((row) => row[column] !== null && !ids.has(row[column]));
    if (index >= 0)
      throw damaged(
        msg('server.eventFile.brokenLink', { path: pathText([nameOf(from), index]), table: nameOf(to) }),
      );
  }
  const logoIds = rowsOf(LogoEntity).map(({ id }) => id);
  if (logoIds.join() !== (contents.event.logoId ?? ''))
    throw damaged(msg('fields.any.invalid', { path: pathText(['event', 'logoId']) }));
  const staged = new Set(rowsOf(StageEntity).map(({ divisionId }) => divisionId));
  if (staged.size === 0 || staged.size < rowsOf(DivisionEntity).length)
    throw damaged(msg('server.eventFile.noStage'));
  if (rowsOf(ActionEntity).some(({ number }) => Number(number) > contents.event.version))
    throw damaged(msg('server.eventFile.historyAhead'));
  return contents;
}
