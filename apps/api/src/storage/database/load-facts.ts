import { emptyFacts, FACT_TABLES, found, Rows, type Event, type EventRow, type Facts } from '@plunge/event';
import type { EntityManager } from 'typeorm';
import { checkEventFits, heapWanted$ } from '../../heap-room';
import type { Entity } from '../entities/columns';
import { entityNamed } from '../entities/entities';
import { EventEntity } from '../entities/event-tables';
import { rowsChangedSince, rowsWith } from '../sql/plain-sql';
import { idsIn, pagesOf, rowSizes, tableSizes, type TableSize } from '../sql/row-sizes';
import type { Reading } from '../sql/store';
import { compacter } from './compact-rows';
import { FACT_ENTITIES, NOTHING, sizeOf, type EventSize } from './event-size';

/** Rows that take less than this are read at once, and nothing makes room for them. */
export const FEW_BYTES = 1_000_000;

/** A changed row is counted again, so a size runs ahead of the truth until the event is measured afresh. */
const sizes = new WeakMap<Facts, { size: EventSize; measured: EventSize }>();

export function sizeInMemory(facts: Facts | undefined): EventSize {
  return (facts && sizes.get(facts)?.size) ?? NOTHING;
}

export function bytesOf({ heap, outside }: EventSize): number {
  return heap + outside;
}

export async function loadEvent(manager: EntityManager, eventId: string): Promise<Event> {
  return found((await rowsWith(manager, EventEntity, 'id', [eventId]))[0], 'event');
}

/** The event as the database has it now. A write that has added many rows to it says that it `isGrowing`. */
export async function loadFacts(
  manager: EntityManager,
  eventId: string,
  known?: Facts,
  isGrowing = false,
): Promise<Facts> {
  const event = await loadEvent(manager, eventId);
  if (known?.event.version === event.version) return known;
  return catchUp(manager, event, known, await changesSince(manager, event, known), isGrowing);
}

export function changesSince(manager: EntityManager, { id }: Event, known?: Facts): Promise<TableSize[]> {
  return tableSizes(manager, FACT_ENTITIES, id, known?.event.version);
}

/** Loads only the rows that have changed since `known`, which the event must have come from. It refuses an event that cannot fit. */
export async function catchUp(
  manager: EntityManager,
  event: Event,
  known: Facts | undefined,
  changes: readonly TableSize[],
  isGrowing = false,
): Promise<Facts> {
  let size = sizeOf(changes, sizeInMemory(known));
  let measured = (known && sizes.get(known)?.measured) ?? size;
  const isRough = bytesOf(size) > 1.1 * bytesOf(measured) + FEW_BYTES;
  if (known && (isRough || isGrowing)) size = measured = sizeOf(await changesSince(manager, event));
  checkEventFits(measured.heap, isGrowing);
  const added = sizeOf(changes).heap;
  if (added > FEW_BYTES) heapWanted$.next(added);

  const since = known?.event.version ?? -1;
  const compact = compacter();
  const facts: Record<string, unknown> = { event };
  for (const name of FACT_TABLES) {
    const entity = entityNamed(name);
    let rows: Rows<EventRow> = known?.[name] ?? new Rows([]);
    if (rows.all.length > 0 && event.lastRemoval > since)
      rows = rows.only(await idsIn(manager, entity, event.id));
    if (changes.some((table) => table.entity === entity))
      rows = rows.with(compact(entity, await rowsChangedSince(manager, entity, event.id, since)));
    facts[name] = rows;
  }
  sizes.set(facts as Facts, { size, measured });
  return facts as Facts;
}

/**
 * Reads a large event a page at a time, so that no write waits for it and its rows are never held twice. Some pages may
 * be newer than `event`, so what this gives must be caught up before it is used.
 */
export async function loadInPages(read: Reading, event: Event, tables: readonly TableSize[]): Promise<Facts> {
  const size = sizeOf(tables);
  checkEventFits(size.heap, false);
  heapWanted$.next(size.heap);
  const compact = compacter();
  const facts: Record<string, unknown> = emptyFacts(event);
  for (const { entity } of tables) {
    const rows: EventRow[] = [];
    for (const page of pagesOf(await read((manager) => rowSizes(manager, entity, event.id)))) {
      const ids = page.get(entity) ?? [];
      const stored = await read((manager) => rowsWith(manager, entity as Entity<EventRow>, 'id', ids));
      rows.push(...compact(entity, stored));
    }
    facts[entity.name] = new Rows(rows);
  }
  sizes.set(facts as Facts, { size, measured: size });
  return facts as Facts;
}
