import type { EntityManager } from 'typeorm';
import type { Event } from '../events/event.entity';
import type { EventRow, NewRow, RowClass } from './event-row';
import { FACT_TABLES, type Facts } from './facts';
import type { Rows } from './rows';
import { Transaction } from './transaction';

const FACT_NAMES = new Map<unknown, keyof typeof FACT_TABLES>(
  Object.entries(FACT_TABLES).map(([name, table]) => [table, name as keyof typeof FACT_TABLES]),
);

/** Like an update in SQL, it leaves a column alone if its value is undefined. */
function changed<Row extends object>(row: Row, change: object, version: number): Row {
  const given = Object.entries(change).filter(([, value]) => value !== undefined);
  return { ...row, ...Object.fromEntries(given), version };
}

/**
 * A write that is tried in memory, to learn whether it would be refused. It takes no lock and stores nothing, so its
 * manager is only for reading. What it does to rows outside the facts is dropped.
 */
export class Trial extends Transaction {
  /** Changes that `known` does not have yet. A removed row is null. */
  private readonly pending = new Map<keyof typeof FACT_TABLES, Map<string, EventRow | null>>();

  constructor(
    manager: EntityManager,
    private known: Facts,
  ) {
    super(manager, known.event.id, { version: known.event.version + 1 }, known);
  }

  override get unjournaled(): Transaction {
    return this;
  }

  override facts(): Promise<Facts> {
    for (const [name, changes] of this.pending) {
      const kept = [...changes.values()].filter((row) => row !== null);
      let rows = (this.known[name] as Rows<EventRow>).with(kept);
      if (kept.length < changes.size)
        rows = rows.only(new Set(rows.all.map(({ id }) => id).filter((id) => changes.get(id) !== null)));
      this.known = { ...this.known, [name]: rows };
    }
    this.pending.clear();
    return Promise.resolve(this.known);
  }

  override find<Row extends EventRow>(table: RowClass<Row>, id: string): Promise<Row | null> {
    const name = FACT_NAMES.get(table);
    if (!name) return super.find(table, id);
    const changes = this.pending.get(name);
    return Promise.resolve(
      ((changes?.has(id) ? changes.get(id) : this.known[name].get(id)) ?? null) as Row | null,
    );
  }

  override insert<Row extends EventRow>(table: RowClass<Row>, rows: readonly NewRow<Row>[]): Promise<void> {
    const { eventId, version } = this;
    const { columns } = this.manager.dataSource.getMetadata(table);
    const blank = Object.fromEntries(columns.map(({ propertyName }) => [propertyName, null]));
    for (const row of rows)
      this.put(
        table,
        row.id,
        changed({ ...blank, id: row.id, eventId, version }, { ...row, eventId }, version),
      );
    return Promise.resolve();
  }

  override async update<Row extends EventRow>(
    table: RowClass<Row>,
    id: string,
    change: Partial<NewRow<Row>>,
  ): Promise<void> {
    const row = FACT_NAMES.has(table) && (await this.find(table, id));
    if (row) this.put(table, id, changed(row, change, this.version));
  }

  override async save<Row extends EventRow>(
    table: RowClass<Row>,
    columns: readonly (keyof Row & string)[],
    rows: readonly Row[],
  ): Promise<void> {
    for (const row of rows)
      await this.update<EventRow>(
        table,
        row.id,
        Object.fromEntries(columns.map((name) => [name, row[name]])),
      );
  }

  override remove(table: RowClass<EventRow>, rows: readonly { id: string }[]): Promise<void> {
    for (const { id } of rows) this.put(table, id, null);
    return Promise.resolve();
  }

  override updateEvent(change: Partial<Omit<Event, 'id' | 'version'>>): Promise<void> {
    this.known = { ...this.known, event: changed(this.known.event, change, this.version) };
    return Promise.resolve();
  }

  private put(table: RowClass<EventRow>, id: string, row: EventRow | null): void {
    const name = FACT_NAMES.get(table);
    if (name)
      this.pending.set(name, (this.pending.get(name) ?? new Map<string, EventRow | null>()).set(id, row));
  }
}
