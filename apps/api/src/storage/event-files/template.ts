import type { NewCopy } from '@plunge/contracts';
import { conductAwards, placeAwards, type EventRow, type Fields } from '@plunge/event';
import { namedDivision } from '@plunge/tournament';
import { newId } from '../../new-id';
import { realSources } from '../../sources';
import type { EventContents } from '../database/event-contents';
import type { Entity } from '../entities/columns';
import {
  AwardEntity,
  DivisionEntity,
  FixedTableEntity,
  ForbiddenPairEntity,
  LogoEntity,
  MonitorEntity,
  RoundEntity,
  SchoolEntity,
  StageEntity,
  TableEntity,
  TeamEntity,
} from '../entities/event-tables';
import { withNewIdentity } from './new-identity';

type Kept = [table: Entity<EventRow>, reset: (row: Fields) => object];

function kept<Row extends EventRow>(
  table: Entity<Row>,
  reset: (row: Row) => Partial<Row> = () => ({}),
): Kept {
  return [table, (row) => reset(row as Row)];
}

/** An event from an earlier release has its default titles in English alone. A copy of it is given their messages. */
const DEFAULT_TITLES = new Map(
  [...placeAwards(realSources(), '', Infinity), ...conductAwards(realSources())].map(
    ({ title, titleMessage }) => [title, titleMessage],
  ),
);

/** A table that is in neither list records the day itself, and is left behind. */
const SETTINGS = [
  kept(LogoEntity),
  kept(DivisionEntity, ({ name }) => namedDivision(name)),
  kept(StageEntity, ({ settings }) => ({
    settings: { ...settings, ended: undefined },
    draw: null,
    choices: null,
    roster: null,
  })),
  kept(TableEntity, () => ({ connectedAt: null })),
  kept(AwardEntity, ({ title }) => ({
    titleMessage: DEFAULT_TITLES.get(title) ?? null,
    teamIds: [],
    revealed: false,
  })),
];
const PEOPLE = [
  kept(TeamEntity, ({ status }) => ({
    players: [],
    compliment: null,
    accessNeed: null,
    status: status === 'withdrawn' ? status : ('expected' as const),
  })),
  kept(SchoolEntity, () => ({ contacts: null, answeredAt: null, lastAction: null })),
  kept(FixedTableEntity),
  kept(ForbiddenPairEntity),
  kept(MonitorEntity),
];
/** What was arranged for one day, and does not hold for the next. */
const ANOTHER_DAY = [
  kept(StageEntity, ({ settings }) => ({ settings: { ...settings, seeding: undefined } })),
  kept(TableEntity, () => ({ monitorId: null })),
  kept(TeamEntity, () => ({
    status: 'expected' as const,
    excusedRound: null,
    earlierOpponents: null,
    qualifiedAs: null,
  })),
];

/** All that a copy is made from. */
export const TEMPLATE_TABLES = [RoundEntity, ...[...SETTINGS, ...PEOPLE].map(([table]) => table)];

function resetRows(rows: EventContents['rows'], [table, reset]: Kept): [Entity<EventRow>, Fields[]] {
  return [table, (rows.get(table) ?? []).map((row) => ({ ...row, ...reset(row) }))];
}

/** The event as it was before any play, with a new seed, and no players, contacts or waitlist. */
export function unplayedCopy({ event, rows }: EventContents, name: string): EventContents {
  const unplayed = new Map([...SETTINGS, ...PEOPLE].map((table) => resetRows(rows, table)));
  // A published round made every name public, and the copy has no round to show it.
  if (rows.get(RoundEntity)?.some(({ publishedAt }) => publishedAt !== null))
    unplayed.set(
      ...resetRows(
        unplayed,
        kept(TeamEntity, () => ({ heldName: null })),
      ),
    );
  return withNewIdentity({
    event: {
      ...event,
      name,
      version: 0,
      lastAction: 0,
      signUpSeen: null,
      seed: newId(),
      archived: false,
      wifiShown: null,
      ceremony: null,
      erasedAt: null,
      createdAt: Date.now(),
    },
    rows: unplayed,
  });
}

/** An event for another day, with this one's settings. */
export function templateOf(original: EventContents, { name, keepTeams }: NewCopy): EventContents {
  const { event, rows } = unplayedCopy(original, name);
  const reset = new Map([...rows, ...ANOTHER_DAY.map((table) => resetRows(rows, table))]);
  if (!keepTeams) for (const [table] of PEOPLE) reset.delete(table);
  return {
    event: { ...event, date: null, deadline: null, timetable: [], planning: null, hiddenFromRound: null },
    rows: reset,
  };
}
