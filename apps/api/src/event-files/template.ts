import type { NewCopy } from '@plunge/contracts';
import { Award } from '../awards/award.entity';
import { newId, type EventRow, type RowClass } from '../database/event-row';
import type { Fields } from '../database/journal';
import { Division } from '../events/division.entity';
import { Stage } from '../events/stage.entity';
import { Table } from '../events/table.entity';
import { FixedTable } from '../seating/fixed-table.entity';
import { ForbiddenPair } from '../seating/forbidden-pair.entity';
import { Monitor } from '../seating/monitor.entity';
import { Team } from '../teams/team.entity';
import type { EventContents } from './event-contents';
import { withNewIdentity } from './new-identity';

type Kept = [table: RowClass<EventRow>, reset: (row: Fields) => object];

function kept<Row extends EventRow>(
  table: RowClass<Row>,
  reset: (row: Row) => Partial<Row> = () => ({}),
): Kept {
  return [table, (row) => reset(row as Row)];
}

/** A table that is in neither list records the day itself, and is left behind. */
const SETTINGS = [
  kept(Division),
  kept(Stage, ({ settings }) => ({
    settings: { ...settings, ended: undefined },
    draw: null,
    choices: null,
    roster: null,
  })),
  kept(Table, () => ({ connectedAt: null })),
  kept(Award, () => ({ teamIds: [], revealed: false })),
];
const PEOPLE = [
  kept(Team, ({ status }) => ({
    players: [],
    compliment: null,
    status: status === 'withdrawn' ? status : ('expected' as const),
  })),
  kept(FixedTable),
  kept(ForbiddenPair),
  kept(Monitor),
];
/** What was arranged for one day, and does not hold for the next. */
const ANOTHER_DAY = [
  kept(Stage, ({ settings }) => ({ settings: { ...settings, seeding: undefined } })),
  kept(Table, () => ({ monitorId: null })),
  kept(Team, () => ({ status: 'expected' as const, excusedRound: null })),
];

function resetRows(rows: EventContents['rows'], [table, reset]: Kept): [RowClass<EventRow>, Fields[]] {
  return [table, (rows.get(table) ?? []).map((row) => ({ ...row, ...reset(row) }))];
}

/** The same day before it began, with a new draw and no players. */
export function unplayedCopy({ event, rows }: EventContents, name: string): EventContents {
  return withNewIdentity({
    event: {
      ...event,
      name,
      version: 0,
      lastAction: 0,
      seed: newId(),
      archived: false,
      wifiShown: null,
      ceremony: null,
      erasedAt: null,
      createdAt: Date.now(),
    },
    rows: new Map([...SETTINGS, ...PEOPLE].map((table) => resetRows(rows, table))),
  });
}

/** An event for another day, with this one's settings. */
export function templateOf(original: EventContents, { name, keepTeams }: NewCopy): EventContents {
  const { event, rows } = unplayedCopy(original, name);
  const reset = new Map([...rows, ...ANOTHER_DAY.map((table) => resetRows(rows, table))]);
  if (!keepTeams) for (const [table] of PEOPLE) reset.delete(table);
  return { event: { ...event, timetable: [], planning: null, hiddenFromRound: null }, rows: reset };
}
