import type { Message } from '@plunge/i18n';
import type { Facts, RowOf, TableName } from './facts';
import { Journal } from './journal';
import type { RowReader, RowStore } from './row-store';
import type { Event, NewRow } from './row-types';
import type { Sources } from './sources';

/** One write to one event. Its rows change only through here, which gives them the new version and keeps the journal. */
export class Transaction implements Sources {
  readonly eventId: string;
  readonly version: number;
  readonly now: number;
  readonly newId: Sources['newId'];
  readonly randomInt: Sources['randomInt'];

  constructor(
    private readonly store: RowStore,
    sources: Sources,
    private readonly journal?: Journal,
    /** Who is acting. It is null for a phone's write and for a preview. */
    readonly organizerId: string | null = null,
  ) {
    this.eventId = store.eventId;
    this.version = store.version;
    this.now = sources.now;
    this.newId = sources.newId;
    this.randomInt = sources.randomInt;
  }

  /** The event, with what this write has changed so far. */
  facts(): Promise<Facts> {
    return this.store.facts();
  }

  /** For the busiest writes, which need only a few rows, and for the tables that are not among the facts. */
  get reader(): RowReader & Pick<RowStore, 'event'> {
    return this.store;
  }

  async find<Name extends TableName>(table: Name, id: string): Promise<RowOf<Name> | undefined> {
    return (await this.findAll(table, [id]))[0];
  }

  /** Says what an organizer did, as a sentence for the history. It must not name a child. */
  note(summary: Message, { undoable = true } = {}): void {
    this.journal?.notes.push(summary);
    if (this.journal && !undoable) this.journal.undoable = false;
  }

  /** The same write, for changes that an undo must leave alone: what follows from other rows, and records that only grow. */
  get unjournaled(): Transaction {
    return new Transaction(this.store, this, undefined, this.organizerId);
  }

  /** The same write at the event's next version, with no journal. */
  async next(): Promise<Transaction> {
    return new Transaction(await this.store.next(), this, undefined, this.organizerId);
  }

  /** Journals a change without writing it, for a caller that writes more fields than an undo should restore. */
  journalUpdate<Name extends TableName>(table: Name, row: RowOf<Name>, change: Partial<RowOf<Name>>): void {
    this.journal?.updated(table, row.id, row, change);
  }

  async insert<Name extends TableName>(table: Name, rows: readonly NewRow<RowOf<Name>>[]): Promise<void> {
    const { eventId, version } = this;
    await this.store.insert(
      table,
      rows.map((row) => ({ ...row, eventId, version })),
    );
    for (const row of rows) this.journal?.changes.push({ kind: 'insert', table, id: row.id, row });
  }

  async update<Name extends TableName>(
    table: Name,
    id: string,
    change: Partial<NewRow<RowOf<Name>>>,
  ): Promise<void> {
    const before = this.journal && (await this.find(table, id));
    if (before) this.journal?.updated(table, id, before, change);
    await this.store.update(table, id, { ...change, version: this.version });
  }

  /** Writes the same columns of many rows at once. It keeps no journal. */
  updateAll<Name extends TableName>(
    table: Name,
    columns: readonly (keyof RowOf<Name> & string)[],
    rows: readonly RowOf<Name>[],
  ): Promise<void> {
    const stamped = rows.map((row) => ({ ...row, version: this.version }));
    return this.store.updateAll(table, [...columns, 'version'], stamped);
  }

  async remove(table: TableName, rows: readonly { id: string }[]): Promise<void> {
    if (rows.length === 0) return;
    const ids = rows.map(({ id }) => id);
    for (const row of this.journal ? await this.findAll(table, ids) : [])
      this.journal?.changes.push({ kind: 'remove', table, id: row.id, row: { ...row } });
    await this.store.remove(table, ids);
    await this.unjournaled.updateEvent({ lastRemoval: this.version });
  }

  async updateEvent(change: Partial<Omit<Event, 'id' | 'version'>>): Promise<void> {
    this.journal?.updated('events', this.eventId, await this.store.event(), change);
    await this.store.updateEvent({ ...change, version: this.version });
  }

  private async findAll<Name extends TableName>(table: Name, ids: readonly string[]): Promise<RowOf<Name>[]> {
    return (await this.store.lookUp(table, 'id', ids)).filter(({ eventId }) => eventId === this.eventId);
  }
}

/** Changes an event, or refuses to. */
export type Command<Result> = (transaction: Transaction) => Promise<Result>;
