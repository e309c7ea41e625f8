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

export async function loadEvent(manager: EntityManager, eventId: string): Promise<Event> {
  return found((await rowsWith(manager, Event, 'id', [eventId]))[0], 'event');
}

/** The event as the database has it now. */
export async function loadFacts(manager: EntityManager, eventId: string, known?: Facts): Promise<Facts> {
  return catchUp(manager, await loadEvent(manager, eventId), known);
}

/** Loads only the rows that have changed since `known`, which the event must have come from. */
export async function catchUp(manager: EntityManager, event: Event, known?: Facts): Promise<Facts> {
  const eventId = event.id;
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
