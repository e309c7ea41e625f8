import { act, Journal, type Actor, type Event, type Facts, type RowReader } from '@plunge/event';
import { Subject } from 'rxjs';
import type { DataSource, EntityManager } from 'typeorm';
import { heapRoom, heapWanted$ } from '../../heap-room';
import type { Entity } from '../entities/columns';
import { EventEntity } from '../entities/event-tables';
import { LastVersionEntity, noteLastVersion, type LastVersion } from '../entities/last-version';
import { SchoolLinkEntity } from '../entities/school-link';
import type { WritePosition } from '../sql/lineage';
import { rowsWith } from '../sql/plain-sql';
import type { Store, Work } from '../sql/store';
import { FactsCache } from './facts-cache';
import { FactsLoader } from './facts-loader';
import { endLinks, noteAction, noteLeaving } from './note-privacy';
import { stillOrganizer } from './owner';
import type { PrivacyRecords } from './privacy-records';
import { countWrite, endLinksOfRemoved, endSchoolLinks, type Coach } from './school-links';
import { SqlRowReader, SqlRowStore, SqlTransaction } from './sql-rows';

type Command<Args extends unknown[], Result> = (
  transaction: SqlTransaction,
  ...args: Args
) => Promise<Result>;

/** The only way to the database. */
export class Database {
  private readonly known = new FactsCache(heapRoom());
  private readonly loader = new FactsLoader((work) => this.read(work), this.known);
  private readonly givingWay = heapWanted$.subscribe((heap) => this.known.makeRoom({ heap, outside: 0 }));

  /** The id of each event that this server has written to, once the write is on disk. */
  readonly changed$ = new Subject<string>();
  /** After each restore by this server. */
  readonly replaced$ = new Subject<void>();

  constructor(
    private readonly store: Store,
    readonly privacy: PrivacyRecords,
  ) {}

  /** For the entities' metadata only. Queries go through `read` and `write`. */
  get source(): DataSource {
    return this.store.source;
  }

  get isShared(): boolean {
    return this.store.isShared;
  }

  read<Result>(work: Work<Result>): Promise<Result> {
    return this.store.read(work);
  }

  /** The event as last committed, by any server. */
  facts(eventId: string): Promise<Facts> {
    return this.loader.facts(eventId);
  }

  async query<Args extends unknown[], Result>(
    eventId: string,
    query: (facts: Facts, ...args: Args) => Result | Promise<Result>,
    ...args: Args
  ): Promise<Result> {
    return query(await this.facts(eventId), ...args);
  }

  /** Each of its queries is queued separately, so that no write waits for all of them. */
  reader(eventId: string): RowReader {
    return new SqlRowReader((work) => this.read(work), eventId);
  }

  /** Where each event is now, and where it was when last deleted or replaced. This is how a server learns of another's writes. */
  versions(eventIds: string[]): Promise<Record<'now' | 'last', Map<string, WritePosition>>> {
    return this.read(async (manager) => {
      const of = async (table: Entity<LastVersion>): Promise<Map<string, WritePosition>> =>
        new Map((await rowsWith(manager, table, 'id', eventIds)).map((row) => [row.id, row]));
      return { now: await of(EventEntity), last: await of(LastVersionEntity) };
    });
  }

  /** Changes one event, wholly or not at all. */
  write<Args extends unknown[], Result>(
    eventId: string,
    command: Command<Args, Result>,
    ...args: Args
  ): Promise<Result> {
    return this.commit(eventId, (transaction) => command(transaction, ...args));
  }

  /** A write by an organizer. What it notes goes into the event's history, from where it can be undone. */
  act<Args extends unknown[], Result>(
    actor: Actor,
    command: Command<Args, Result>,
    ...args: Args
  ): Promise<Result> {
    return this.record(
      actor,
      ({ manager }) => stillOrganizer(manager, actor.organizerId),
      (transaction) => command(transaction, ...args),
    );
  }

  /** The same for a coach. The school is the actor, and the command is given its id. */
  actAsCoach<Args extends unknown[], Result>(
    coach: Coach,
    command: Command<[schoolId: string, ...Args], Result>,
    ...args: Args
  ): Promise<Result> {
    return this.record(
      { eventId: coach.eventId, organizerId: coach.schoolId },
      (transaction) => countWrite(transaction, coach),
      (transaction) => command(transaction, coach.schoolId, ...args),
    );
  }

  /** Runs a write for its result, and rolls it back. */
  async preview<Args extends unknown[], Result>(
    eventId: string,
    command: Command<Args, Result>,
    ...args: Args
  ): Promise<Result> {
    if (!this.known.has(eventId)) await this.facts(eventId);
    return this.store.write(eventId, async (manager) => {
      await manager.query('SAVEPOINT preview');
      const result = await command(await this.begin(manager, eventId), ...args);
      await manager.query('ROLLBACK TO preview');
      return result;
    });
  }

  /** Changes what belongs to no event, or to none yet. A new event's first rows go through `begin`. */
  writeOutsideEvents<Result>(work: Work<Result>): Promise<Result> {
    return this.store.write(null, work);
  }

  /** The same, with no other event's write before it in its commit, so another connection sees all that this one does. */
  writeAfterOthers<Result>(work: Work<Result>): Promise<Result> {
    return this.isShared ? this.store.write(null, work) : this.store.writeAlone(work);
  }

  async begin(
    manager: EntityManager,
    eventId: string,
    journal?: Journal,
    organizerId?: string,
  ): Promise<SqlTransaction> {
    return new SqlTransaction(await SqlRowStore.begin(manager, eventId, this.known), journal, organizerId);
  }

  /** An exclusive write, which may change any event. */
  async replace<Result>(work: Work<Result>): Promise<Result> {
    return this.replaced(await this.store.writeAlone(work));
  }

  /** The same for SQLite's whole file, which is closed while `swap` runs. */
  async replaceFile<Result>(prepare: Work<void>, swap: () => Promise<Result>): Promise<Result> {
    if (!this.store.replaceFile) throw new Error('This database is not a file.');
    return this.replaced(await this.store.replaceFile(prepare, swap));
  }

  /** `lastStep` is given the event as it was, and can still refuse. It belongs within `shred`, which finishes it. */
  async deleteEvent(
    eventId: string,
    lastStep: (manager: EntityManager, event: Event) => Promise<void>,
  ): Promise<void> {
    await this.store.deleteEvent(eventId, async (manager, removeRows) => {
      await this.begin(manager, eventId);
      const event = await manager.findOneByOrFail(EventEntity, { id: eventId });
      await noteLastVersion(manager, event);
      await noteLeaving(this.privacy, manager, eventId);
      const links = await manager.findBy(SchoolLinkEntity, { eventId });
      await removeRows();
      await lastStep(manager, event);
      await endLinks(this.privacy, manager, { eventId });
      await endSchoolLinks(this.privacy, manager, links);
    });
    this.known.forget(eventId);
    this.changed$.next(eventId);
  }

  /** Fails unless the database answers. */
  async ping(): Promise<void> {
    // Not translated: it is SQL.
    await this.read((manager) => manager.query('SELECT 1 FROM events LIMIT 1'));
  }

  /** Runs `removal`, and then clears all that has been removed out of the database's files. No other write waits long for it. */
  shred(removal?: () => Promise<void>): Promise<void> {
    return this.store.shred(removal);
  }

  finishShredding(): Promise<void> {
    return this.store.finishShredding();
  }

  close(): Promise<void> {
    this.givingWay.unsubscribe();
    return this.store.close();
  }

  private replaced<Result>(result: Result): Result {
    this.known.clear();
    this.replaced$.next();
    return result;
  }

  /** `admit` checks within the write that the actor may still act. */
  private async record<Result>(
    actor: Actor,
    admit: Command<[], { name: string }>,
    command: Command<[], Result>,
  ): Promise<Result> {
    // Within the write it would be loaded at one go, and once for each look at it.
    if (!this.known.has(actor.eventId)) await this.facts(actor.eventId);
    const journal = new Journal();
    const recorded = async (transaction: SqlTransaction): Promise<Result> => {
      const { name } = await admit(transaction);
      const { result, before, after } = await act(transaction, journal, { ...actor, name }, () =>
        command(transaction),
      );
      await noteAction(this.privacy, transaction, journal, before, after);
      await endLinksOfRemoved(this.privacy, transaction, before, after);
      return result;
    };
    return this.commit(actor.eventId, recorded, journal, actor.organizerId);
  }

  private async commit<Result>(
    eventId: string,
    work: Command<[], Result>,
    journal?: Journal,
    organizerId?: string,
  ): Promise<Result> {
    const { position, result } = await this.store.write(eventId, async (manager) => {
      const transaction = await this.begin(manager, eventId, journal, organizerId);
      return { position: transaction.position, result: await work(transaction) };
    });
    this.known.follow(eventId, position);
    this.changed$.next(eventId);
    return result;
  }
}
