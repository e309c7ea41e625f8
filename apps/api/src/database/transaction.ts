import { In, type EntityManager } from 'typeorm';
import { Event } from '../events/event.entity';
import type { EventRow, NewRow, RowClass } from './event-row';
import { loadFacts, type Facts } from './facts';
import type { Journal } from './journal';
import { comesFrom, type Mark } from './lineage';
import { insertRows, updateRows } from './plain-sql';

/** Keeps a statement under the databases' limits on parameters. */
const ROWS_PER_STATEMENT = 500;

export function* batches<Item>(items: readonly Item[]): Generator<Item[]> {
  for (let start = 0; start < items.length; start += ROWS_PER_STATEMENT)
    yield items.slice(start, start + ROWS_PER_STATEMENT);
}

/** One write to one event. Its rows change only through here, which stamps them so that every reader sees the change. */
export class Transaction {
  constructor(
    readonly manager: EntityManager,
    readonly eventId: string,
    readonly mark: Mark,
    private readonly committed: Facts | undefined,
    private readonly journal?: Journal,
  ) {}

  get version(): number {
    return this.mark.version;
  }

  /** Whether this is the very next write to the event after that one. */
  follows(earlier: Transaction): boolean {
    return this.version === earlier.version + 1 && comesFrom(this.mark, earlier.mark);
  }

  /** The event, with what this write has changed so far. */
  facts(): Promise<Facts> {
    return loadFacts(this.manager, this.eventId, this.committed);
  }

  /** One row, with what this write has changed so far. */
  find<Row extends EventRow>(table: RowClass<Row>, id: string): Promise<Row | null> {
    return this.manager.findOneBy<EventRow>(table, { id, eventId: this.eventId }) as Promise<Row | null>;
  }

  /** Says what an organizer did, as a sentence for the history. It must not name a child. */
  note(summary: string, { undoable = true } = {}): void {
    this.journal?.notes.push(summary);
    if (this.journal && !undoable) this.journal.undoable = false;
  }

  /** The same write, for changes that an undo must leave alone: what follows from other rows, and records that only grow. */
  get unjournaled(): Transaction {
    return new Transaction(this.manager, this.eventId, this.mark, this.committed);
  }

  /** Journals a change that is being written some other way, in the terms in which it is to be undone. */
  journalUpdate<Row extends EventRow>(table: RowClass<Row>, row: Row, change: Partial<Row>): void {
    this.journal?.updated(this.nameOf(table), row.id, row, change);
  }

  async insert<Row extends EventRow>(table: RowClass<Row>, rows: readonly NewRow<Row>[]): Promise<void> {
    const { eventId, version } = this;
    for (const batch of batches(rows)) {
      await insertRows<EventRow>(
        this.manager,
        table,
        batch.map((row) => Object.assign({}, row, { eventId, version })),
      );
    }
    for (const row of rows)
      this.journal?.changes.push({ kind: 'insert', table: this.nameOf(table), id: row.id, row });
  }

  async update<Row extends EventRow>(
    table: RowClass<Row>,
    id: string,
    change: Partial<NewRow<Row>>,
  ): Promise<void> {
    const where = { id, eventId: this.eventId };
    const before = this.journal && (await this.manager.findOneBy<EventRow>(table, where));
    if (before) this.journal?.updated(this.nameOf(table), id, before, change);
    await this.manager.update<EventRow>(table, where, { ...change, version: this.version });
  }

  /** Writes these columns of many rows at once, which must be the caller's own copies. It keeps no journal. */
  save<Row extends EventRow>(
    table: RowClass<Row>,
    columns: readonly (keyof Row & string)[],
    rows: readonly Row[],
  ): Promise<void> {
    for (const row of rows) row.version = this.version;
    return updateRows(this.manager, table, [...columns, 'version'], rows);
  }

  async remove(table: RowClass<EventRow>, rows: readonly { id: string }[]): Promise<void> {
    for (const batch of batches(rows)) {
      const where = { id: In(batch.map(({ id }) => id)), eventId: this.eventId };
      for (const row of this.journal ? await this.manager.findBy(table, where) : []) {
        this.journal?.changes.push({
          kind: 'remove',
          table: this.nameOf(table),
          id: row.id,
          row: { ...row },
        });
      }
      await this.manager.delete(table, where);
    }
    if (rows.length > 0) await this.unjournaled.updateEvent({ lastRemoval: this.version });
  }

  async updateEvent(change: Partial<Omit<Event, 'id' | 'version'>>): Promise<void> {
    const id = this.eventId;
    this.journal?.updated(this.nameOf(Event), id, await this.manager.findOneByOrFail(Event, { id }), change);
    await this.manager.update(Event, { id }, { ...change, version: this.version });
  }

  private nameOf(table: new () => object): string {
    return this.manager.dataSource.getMetadata(table).tableName;
  }
}
