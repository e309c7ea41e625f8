import { FACT_TABLES, found, Rows, type Event, type EventRow, type Facts } from '@plunge/event';
import type { EntityManager } from 'typeorm';
import { entityNamed } from '../entities/entities';
import { EventEntity } from '../entities/event-tables';
import { rowsChangedSince, rowsWith } from '../sql/plain-sql';

export async function loadEvent(manager: EntityManager, eventId: string): Promise<Event> {
  return found((await rowsWith(manager, EventEntity, 'id', [eventId]))[0], 'event');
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
  for (const name of FACT_TABLES) {
    const entity = entityNamed(name);
    let rows: Rows<EventRow> = known?.[name] ?? new Rows([]);
    if (known && event.lastRemoval > since) {
      const left = await manager.find(entity, { select: { id: true }, where: { eventId } });
      rows = rows.only(new Set(left.map(({ id }) => id)));
    }
    facts[name] = rows.with(await rowsChangedSince(manager, entity, eventId, since));
  }
  return facts as Facts;
}
