import type { NewCopy } from '@plunge/contracts';
import { Award } from '../awards/award.entity';
import { newId, type EventRow, type RowClass } from '../database/event-row';
import type { Fields } from '../database/journal';
import { Division } from '../events/division.entity';
import { slugFor } from '../events/slug';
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
    settings: { ...settings, ended: undefined, seeding: undefined },
    draw: null,
    roster: null,
  })),
  kept(Table, () => ({ connectedAt: null, monitorId: null })),
  kept(Award, () => ({ teamIds: [], revealed: false })),
];
const PEOPLE = [
  kept(Team, () => ({ players: [], compliment: null, status: 'expected' as const, excusedRound: null })),
  kept(FixedTable),
  kept(ForbiddenPair),
  kept(Monitor),
];

/** An event with another's settings, a new draw and nothing played. */
export function templateOf({ event, rows }: EventContents, { name, keepTeams }: NewCopy): EventContents {
  const tables = keepTeams ? [...SETTINGS, ...PEOPLE] : SETTINGS;
  return withNewIdentity({
    event: {
      ...event,
      name,
      slug: slugFor(name, new Set()),
      version: 0,
      lastAction: 0,
      seed: newId(),
      archived: false,
      timetable: [],
      hiddenFromRound: null,
      wifiShown: null,
      ceremony: null,
      createdAt: Date.now(),
    },
    rows: new Map(
      tables.map(([table, reset]) => [
        table,
        (rows.get(table) ?? []).map((row) => ({ ...row, ...reset(row) })),
      ]),
    ),
  });
}
