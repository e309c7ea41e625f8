import {
  found,
  Journal,
  Transaction,
  type Action,
  type Event,
  type EventRow,
  type Facts,
  type Fields,
  type RowOf,
  type RowReader,
  type RowStore,
  type TableName,
} from '@plunge/event';
import { And, In, LessThan, MoreThanOrEqual, type EntityManager } from 'typeorm';
import { realSources } from '../../sources';
import { entityNamed } from '../entities/entities';
import { ActionEntity, EventEntity } from '../entities/event-tables';
import { batches } from '../sql/batches';
import type { WritePosition } from '../sql/lineage';
import { insertRows, raiseVersion, rowsWith, updateRows } from '../sql/plain-sql';
import type { Reading } from '../sql/store';
import { FactsCache } from './facts-cache';
import { loadEvent, loadFacts } from './load-facts';

/** A write that adds more rows than this is one that makes its event grow, as a roster or a round does. */
const FEW_ROWS = 100;

/** `run` gives each query a connection. */
export class SqlRowReader implements RowReader {
  constructor(
    private readonly run: Reading,
    readonly eventId: string,
  ) {}

  lookUp<Name extends TableName>(
    table: Name,
    column: string,
    values: readonly string[],
  ): Promise<RowOf<Name>[]> {
    return this.run((manager) => rowsWith(manager, entityNamed(table), column as 'id', values)) as Promise<
      RowOf<Name>[]
    >;
  }

  actions({ from, below, limit }: { from: number; below: number; limit?: number }): Promise<Action[]> {
    const where = { eventId: this.eventId, number: And(MoreThanOrEqual(from), LessThan(below)) };
    return this.run((manager) =>
      manager.find(ActionEntity, { where, order: { number: 'DESC' }, take: limit }),
    );
  }
}

/** One event's rows, inside a database transaction. */
export class SqlRowStore extends SqlRowReader implements RowStore {
  /** It is held here too, since the cache may let it go while this write is under way. */
  private known?: Facts;
  private rowsAdded = 0;

  private constructor(
    readonly manager: EntityManager,
    eventId: string,
    readonly position: WritePosition,
    private readonly cache: FactsCache,
  ) {
    super((work) => work(manager), eventId);
  }

  /** Raising the version comes first, since on a database with many connections that is the event's lock. */
  static async begin(manager: EntityManager, eventId: string, cache: FactsCache): Promise<SqlRowStore> {
    return new SqlRowStore(manager, eventId, found(await raiseVersion(manager, eventId), 'event'), cache);
  }

  get version(): number {
    return this.position.version;
  }

  event(): Promise<Event> {
    return loadEvent(this.manager, this.eventId);
  }

  facts(): Promise<Facts> {
    this.known ??= this.cache.before(this.eventId, this.position);
    return loadFacts(this.manager, this.eventId, this.known, this.rowsAdded > FEW_ROWS);
  }

  async insert(table: TableName, rows: readonly EventRow[]): Promise<void> {
    this.rowsAdded += rows.length;
    for (const batch of batches(rows)) await insertRows(this.manager, entityNamed(table), batch);
  }

  async update(table: TableName, id: string, change: Fields): Promise<void> {
    await this.manager.update(entityNamed(table), { id, eventId: this.eventId }, change);
  }

  updateAll(table: TableName, columns: readonly string[], rows: readonly EventRow[]): Promise<void> {
    return updateRows(this.manager, entityNamed(table), columns, rows);
  }

  async remove(table: TableName, ids: readonly string[]): Promise<void> {
    for (const batch of batches(ids))
      await this.manager.delete(entityNamed(table), { id: In(batch), eventId: this.eventId });
  }

  async updateEvent(change: Partial<Event>): Promise<void> {
    await this.manager.update(EventEntity, { id: this.eventId }, change);
  }

  next(): Promise<RowStore> {
    return SqlRowStore.begin(this.manager, this.eventId, this.cache);
  }
}

/** A transaction that can also reach the tables outside its event, such as accounts and tokens. */
export class SqlTransaction extends Transaction {
  readonly manager: EntityManager;
  readonly position: WritePosition;

  constructor(store: SqlRowStore, journal?: Journal, organizerId?: string) {
    super(store, realSources(), journal, organizerId);
    this.manager = store.manager;
    this.position = store.position;
  }
}
