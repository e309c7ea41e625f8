import { found, type Event, type EventRow, type Fields } from '@plunge/event';
import type { EntityManager } from 'typeorm';
import { checkHeapRoom } from '../../heap-room';
import type { Entity } from '../entities/columns';
import { EVENT_TABLES } from '../entities/entities';
import { ActionEntity, EventEntity, MembershipEntity } from '../entities/event-tables';
import { tableSizes } from '../sql/row-sizes';

/** Its rows are held several times over on their way into a file or a copy. */
const [HEAP_A_ROW, HEAP_A_BYTE] = [3000, 7];

/** Memberships belong to the install, so they are not exported with an event. */
export const PORTABLE_TABLES = EVENT_TABLES.filter((table) => table !== MembershipEntity);

/** One event as plain rows, whatever tables there are. */
export interface EventContents {
  event: Event;
  /** Without `eventId` and `version`, which the write that stores them supplies. */
  rows: Map<Entity<EventRow>, Fields[]>;
}

/** The history's journal is left out. An undo would trust it, and it holds the names of children who have left. */
export async function loadContents(
  manager: EntityManager,
  eventId: string,
  tables = PORTABLE_TABLES,
): Promise<EventContents> {
  const event = found(await manager.findOneBy(EventEntity, { id: eventId }), 'event');
  const sizes = await tableSizes(manager, tables, eventId);
  checkHeapRoom(
    sizes.reduce((sum, { rows, bytes }) => sum + rows * HEAP_A_ROW + bytes * HEAP_A_BYTE, 0),
    'wholeEvent',
  );
  const rows: EventContents['rows'] = new Map();
  for (const table of tables) {
    const stored = await manager.find(table, { where: { eventId }, order: { id: 'ASC' } });
    const plain = stored.map((row) =>
      Object.fromEntries(Object.entries(row).filter(([field]) => field !== 'eventId' && field !== 'version')),
    );
    rows.set(table, table === ActionEntity ? plain.map((action) => ({ ...action, changes: null })) : plain);
  }
  return { event: { ...event, stamps: undefined }, rows };
}

/** An event that has just been deleted may still have rows, which it must not find if its file is opened again. */
export async function deleteLeftovers(manager: EntityManager, eventId: string): Promise<void> {
  if (await manager.existsBy(EventEntity, { id: eventId })) return;
  for (const table of EVENT_TABLES) await manager.delete(table, { eventId });
}
