import type { EntityManager } from 'typeorm';
import { Award } from '../awards/award.entity';
import { Division } from '../events/division.entity';
import { Event } from '../events/event.entity';
import { Stage } from '../events/stage.entity';
import { Table } from '../events/table.entity';
import { Announcement } from '../floor/announcement.entity';
import { Call } from '../floor/call.entity';
import { found } from '../refusal';
import { Adjustment } from '../results/adjustment.entity';
import { Match } from '../rounds/match.entity';
import { Round } from '../rounds/round.entity';
import { FixedTable } from '../seating/fixed-table.entity';
import { ForbiddenPair } from '../seating/forbidden-pair.entity';
import { Monitor } from '../seating/monitor.entity';
import { StoredSheet } from '../sheets/stored-sheet.entity';
import { Projector } from '../show/projector.entity';
import { Team } from '../teams/team.entity';
import type { EventRow, RowClass } from './event-row';
import { rowsChangedSince, rowsWith } from './plain-sql';
import { Rows } from './rows';

export const FACT_TABLES = {
  divisions: Division,
  stages: Stage,
  teams: Team,
  tables: Table,
  monitors: Monitor,
  forbiddenPairs: ForbiddenPair,
  fixedTables: FixedTable,
  rounds: Round,
  matches: Match,
  sheets: StoredSheet,
  adjustments: Adjustment,
  calls: Call,
  announcements: Announcement,
  projectors: Projector,
  awards: Award,
};
type FactTables = typeof FACT_TABLES;

/** Everything about one event, at one version. It never changes, and is never shown as it is. */
export type Facts = { readonly event: Event } & {
  readonly [Name in keyof FactTables]: Rows<InstanceType<FactTables[Name]>>;
};

/** The event as the database has it now. Only rows that have changed since it was remembered are loaded. */
export async function loadFacts(manager: EntityManager, eventId: string, remembered?: Facts): Promise<Facts> {
  const event = found((await rowsWith(manager, Event, 'id', [eventId]))[0], 'event');
  // A database that its host has put back to an earlier copy has nothing in common with what was known.
  const known = remembered && remembered.event.version <= event.version ? remembered : undefined;
  if (known?.event.version === event.version) return known;
  const since = known?.event.version ?? -1;
  const facts: Record<string, unknown> = { event };
  for (const [name, table] of Object.entries<RowClass<EventRow>>(FACT_TABLES)) {
    let rows: Rows<EventRow> = known?.[name as keyof FactTables] ?? new Rows([]);
    if (known && event.lastRemoval > since) {
      const left = await manager.find(table, { select: { id: true }, where: { eventId } });
      rows = rows.only(new Set(left.map(({ id }) => id)));
    }
    facts[name] = rows.with(await rowsChangedSince(manager, table, eventId, since));
  }
  return facts as Facts;
}
