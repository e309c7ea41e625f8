// What an event takes in memory, worked out from its rows' lengths before any is read.
import { FACT_TABLES } from '@plunge/event';
import type { EntityManager } from 'typeorm';
import { checkEventFits } from '../../heap-room';
import { entityNamed } from '../entities/entities';
import { MatchEntity, StoredSheetEntity } from '../entities/event-tables';
import { tableSizes, type TableSize } from '../sql/row-sizes';

export const FACT_ENTITIES = FACT_TABLES.map(entityNamed);

/** These cover a row's share of the indexes and views too. The `memory` benchmark measures an event that they put at 78 MB. */
const ROW_BYTES = 1000;
const [HEAP_A_BYTE, HEAP_A_BYTE_OF_A_MATCH] = [6, 2];

export interface EventSize {
  heap: number;
  /** The text of its sheets, which is kept outside the heap. */
  outside: number;
}

export const NOTHING: EventSize = { heap: 0, outside: 0 };

export function sizeOf(tables: readonly TableSize[], besides = NOTHING): EventSize {
  let { heap, outside } = besides;
  for (const { entity, rows, bytes } of tables) {
    heap += rows * ROW_BYTES;
    if (entity === StoredSheetEntity) outside += bytes;
    else heap += bytes * (entity === MatchEntity ? HEAP_A_BYTE_OF_A_MATCH : HEAP_A_BYTE);
  }
  return { heap, outside };
}

/** For a write that adds to an event and does not read it back. */
export async function checkStillFits(manager: EntityManager, eventId: string): Promise<void> {
  checkEventFits(sizeOf(await tableSizes(manager, FACT_ENTITIES, eventId)).heap, true);
}
