import { isFactTable, type Facts, type RowOf, type TableName } from './facts';
import type { Fields } from './journal';
import type { RowReader, RowStore } from './row-store';
import type { Action } from './organizer-rows';
import type { Event, EventRow } from './row-types';
import { Rows } from './rows';

/** As in SQL, a field whose value is undefined is left alone. */
function changed<Row extends object>(row: Row, change: object): Row {
  return { ...row, ...Object.fromEntries(Object.entries(change).filter(([, value]) => value !== undefined)) };
}

/** A write that is never stored. It is for a dry run of a command, to learn whether it would be refused. */
export class MemoryStore implements RowStore {
  readonly eventId: string;
  version: number;
  /** The rows that this write has changed and `known` does not have. A removed row is null. */
  private readonly pending = new Map<TableName, Map<string, EventRow | null>>();

  /** `earlier` has the tables that are not among the facts. */
  constructor(
    private known: Facts,
    private readonly earlier?: RowReader,
  ) {
    this.eventId = known.event.id;
    this.version = known.event.version + 1;
    this.known = { ...known, event: { ...known.event, version: this.version } };
  }

  event(): Promise<Event> {
    return Promise.resolve(this.known.event);
  }

  facts(): Promise<Facts> {
    for (const [name, changes] of this.pending) {
      if (!isFactTable(name)) continue;
      const kept = [...changes.values()].filter((row) => row !== null);
      let rows = (this.known[name] as Rows<EventRow>).with(kept);
      if (kept.length < changes.size)
        rows = rows.only(new Set(rows.all.map(({ id }) => id).filter((id) => changes.get(id) !== null)));
      this.known = { ...this.known, [name]: rows };
      this.pending.delete(name);
    }
    return Promise.resolve(this.known);
  }

  async lookUp<Name extends TableName>(
    table: Name,
    column: keyof RowOf<Name> & ('id' | 'eventId' | 'matchId'),
    values: readonly string[],
  ): Promise<RowOf<Name>[]> {
    const rows = isFactTable(table) && (this.known[table] as unknown as Rows<RowOf<Name>>);
    const before = rows
      ? [...new Set(values)].flatMap((value) => rows.where(column, value as never))
      : await this.earlier?.lookUp(table, column, values);
    const changes = this.changesTo(table) as Map<string, RowOf<Name> | null>;
    const candidates = column === 'id' ? [...new Set(values)].map((id) => changes.get(id)) : changes.values();
    return [
      ...(before ?? []).filter(({ id }) => !changes.has(id)),
      ...[...candidates].flatMap((row) => (row && values.includes(row[column] as string) ? [row] : [])),
    ];
  }

  async actions({ from, below, limit }: { from: number; below: number; limit?: number }): Promise<Action[]> {
    return (await this.lookUp('actions', 'eventId', [this.eventId]))
      .filter(({ number }) => number >= from && number < below)
      .sort((one, other) => other.number - one.number)
      .slice(0, limit);
  }

  insert(table: TableName, rows: readonly EventRow[]): Promise<void> {
    for (const row of rows) this.changesTo(table).set(row.id, row);
    return Promise.resolve();
  }

  async update(table: TableName, id: string, change: Fields): Promise<void> {
    for (const row of await this.lookUp(table, 'id', [id]))
      this.changesTo(table).set(id, changed(row, change));
  }

  async updateAll(table: TableName, columns: readonly string[], rows: readonly EventRow[]): Promise<void> {
    for (const row of rows)
      await this.update(
        table,
        row.id,
        Object.fromEntries(Object.entries(row).filter(([name]) => columns.includes(name))),
      );
  }

  remove(table: TableName, ids: readonly string[]): Promise<void> {
    for (const id of ids) this.changesTo(table).set(id, null);
    return Promise.resolve();
  }

  updateEvent(change: Partial<Event>): Promise<void> {
    this.known = { ...this.known, event: changed(this.known.event, change) };
    return Promise.resolve();
  }

  async next(): Promise<RowStore> {
    await this.updateEvent({ version: ++this.version });
    return this;
  }

  private changesTo(table: TableName): Map<string, EventRow | null> {
    const changes = this.pending.get(table) ?? new Map<string, EventRow | null>();
    this.pending.set(table, changes);
    return changes;
  }
}
