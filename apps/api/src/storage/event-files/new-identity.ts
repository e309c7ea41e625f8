import { newTableCode, secretSlugFor, type Event } from '@plunge/event';
import { In, type EntityManager } from 'typeorm';
import { newId } from '../../new-id';
import { realSources } from '../../sources';
import { PORTABLE_TABLES, type EventContents } from '../database/event-contents';
import { isReference } from '../entities/entities';
import { EventEntity, TableEntity } from '../entities/event-tables';
import { batches } from '../sql/batches';
import { holdersOfCodes, tablesIn } from './moving-codes';
import { rewritten } from './rewrite';

/** Every id that the rows have or refer to, even of a row that is gone: it must not come to mean a row of another event. */
function idsIn({ event, rows }: EventContents): string[] {
  const ids = new Set([event.id]);
  for (const [table, list] of rows) {
    for (const [column, value] of list.flatMap((row) => Object.entries(row)))
      if (isReference(table.name, column) && column !== 'organizerId' && typeof value === 'string')
        ids.add(value);
  }
  return [...ids];
}

/** Whether any of its ids or table codes is in use here. A code that one of its own earlier tables holds can be moved. */
export async function clashes(manager: EntityManager, contents: EventContents): Promise<boolean> {
  if (await manager.existsBy(EventEntity, { id: contents.event.id })) return true;
  const tables = tablesIn(contents);
  const earlier = new Set(tables.flatMap(({ earlierIds }) => earlierIds ?? []));
  if ((await holdersOfCodes(manager, tables)).some(({ id }) => !earlier.has(id))) return true;
  for (const ids of batches(idsIn(contents)))
    for (const table of PORTABLE_TABLES) if (await manager.existsBy(table, { id: In(ids) })) return true;
  return false;
}

/** The same event under new ids, table codes and link, so that it can stand beside the original. It starts unlisted. */
export function withNewIdentity(contents: EventContents): EventContents {
  const old = idsIn(contents).sort();
  // Rows with no order of their own are listed by id, so the new ids keep the order of the old.
  const fresh = old.map(newId).sort();
  const ids = new Map(old.map((id, index) => [id, fresh[index]]));
  const ownLength = newId().length;
  // A phone chooses its own ids, and a short one such as "a" means something else outside a field for ids.
  const swap = (text: string, field: string): string =>
    text.length >= ownLength || /^(id|lengths)$|Ids?$/.test(field) ? (ids.get(text) ?? text) : text;

  const rows: EventContents['rows'] = new Map();
  for (const [table, list] of contents.rows) {
    const swapped = list.map((row) => rewritten(row, swap));
    rows.set(
      table,
      table === TableEntity
        ? swapped.map((row) => ({
            ...row,
            code: newTableCode(realSources()),
            addresses: null,
            earlierIds: null,
          }))
        : swapped,
    );
  }
  const event = rewritten({ ...contents.event }, swap) as unknown as Event;
  return {
    event: {
      ...event,
      listed: false,
      slug: secretSlugFor(realSources(), event.name),
      cardsAddress: null,
      phoneTest: null,
      meeting: null,
      finalOf: null,
      finalChoice: null,
    },
    rows,
  };
}
