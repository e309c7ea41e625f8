import type { Facts, RowOf, TableName } from './facts';
import type { Fields } from './journal';
import type { Action } from './organizer-rows';
import type { Event, EventRow } from './row-types';

/** Reads rows without loading the whole event. */
export interface RowReader {
  /** The rows with any of these values in a column. Phones choose some ids, so a row may be another event's. */
  lookUp<Name extends TableName>(
    table: Name,
    column: keyof RowOf<Name> & ('id' | 'eventId' | 'matchId'),
    values: readonly string[],
  ): Promise<RowOf<Name>[]>;
  /** The event's actions with a number from `from` up to but not including `below`, newest first. */
  actions(range: { from: number; below: number; limit?: number }): Promise<Action[]>;
}

/** What storage does for one write to one event. Reads see what the write has changed so far. */
export interface RowStore extends RowReader {
  readonly eventId: string;
  /** The event's version once this write is committed. */
  readonly version: number;
  event(): Promise<Event>;
  facts(): Promise<Facts>;
  insert(table: TableName, rows: readonly EventRow[]): Promise<void>;
  /** A field whose value is undefined is left alone. */
  update(table: TableName, id: string, change: Fields): Promise<void>;
  /** Writes the same columns of many rows. */
  updateAll(table: TableName, columns: readonly string[], rows: readonly EventRow[]): Promise<void>;
  remove(table: TableName, ids: readonly string[]): Promise<void>;
  updateEvent(change: Partial<Event>): Promise<void>;
  /** Goes on with the same write at the event's next version. */
  next(): Promise<RowStore>;
}
