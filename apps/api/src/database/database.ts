import { Subject } from 'rxjs';
import type { DataSource, EntityManager } from 'typeorm';
import { Token } from '../access/token.entity';
import { Event } from '../events/event.entity';
import { renewLink } from '../events/public-link';
import type { Actor } from '../history/actor';
import { recordAction } from '../history/record-action';
import { checkInvariants } from '../invariants/check-invariants';
import { noteAction } from '../privacy/note-privacy';
import type { PrivacyRecords } from '../privacy/privacy-records';
import { found } from '../refusal';
import { returnStrays } from '../sheets/return-strays';
import { catchUp, loadEvent, type Facts } from './facts';
import { Gathering } from './gathering';
import { Journal } from './journal';
import { LastVersion, noteLastVersion } from './last-version.entity';
import type { Mark } from './lineage';
import { raiseVersion, rowsWith } from './plain-sql';
import { Remembered } from './remembered';
import type { Store, Work } from './store';
import { Transaction } from './transaction';

/** The only way to the database. */
export class Database {
  private readonly known = new Remembered();
  private readonly loading = new Gathering<void, Facts>((eventId, close) =>
    this.read(async (manager) => {
      close();
      const event = await loadEvent(manager, eventId);
      const facts = await catchUp(manager, event, this.known.before(eventId, event));
      this.known.keep(facts);
      return facts;
    }),
  );

  /** The id of each event that this server has written to, once the write is on disk. */
  readonly changed$ = new Subject<string>();
  /** After each restore by this server. */
  readonly replaced$ = new Subject<void>();

  constructor(
    private readonly store: Store,
    readonly privacy: PrivacyRecords,
  ) {}

  /** For what it knows of the entities. Queries go through `read` and `write`. */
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
    return this.loading.join(eventId);
  }

  /** Where each event is now, and where it was when last deleted or replaced. This is how a server learns of another's writes. */
  versions(eventIds: string[]): Promise<Record<'now' | 'last', Map<string, Mark>>> {
    return this.read(async (manager) => {
      const of = async (table: new () => LastVersion): Promise<Map<string, Mark>> =>
        new Map((await rowsWith(manager, table, 'id', eventIds)).map((row) => [row.id, row]));
      return { now: await of(Event), last: await of(LastVersion) };
    });
  }

  /** Changes one event, wholly or not at all. */
  async write<Result>(
    eventId: string,
    work: (transaction: Transaction) => Promise<Result>,
    journal?: Journal,
  ): Promise<Result> {
    const { mark, result } = await this.store.write(eventId, async (manager) => {
      const transaction = await this.begin(manager, eventId, journal);
      return { mark: transaction.mark, result: await work(transaction) };
    });
    this.known.follow(eventId, mark);
    this.changed$.next(eventId);
    return result;
  }

  /** A write by an organizer. What it notes goes into the event's history, from where it can be undone. */
  act<Result>(actor: Actor, work: (transaction: Transaction) => Promise<Result>): Promise<Result> {
    const journal = new Journal();
    const recorded = async (transaction: Transaction): Promise<Result> => {
      const before = await transaction.facts();
      const result = await work(transaction);
      await returnStrays(transaction);
      const after = await transaction.facts();
      checkInvariants(before, after);
      await renewLink(transaction, before.event, after.event);
      await recordAction(transaction, actor, journal);
      await noteAction(this.privacy, transaction, journal, before, after);
      return result;
    };
    return this.write(actor.eventId, recorded, journal);
  }

  /** Runs a write for its answer. Nothing is kept. */
  preview<Result>(eventId: string, work: (transaction: Transaction) => Promise<Result>): Promise<Result> {
    return this.store.write(eventId, async (manager) => {
      await manager.query('SAVEPOINT preview');
      const result = await work(await this.begin(manager, eventId));
      await manager.query('ROLLBACK TO preview');
      return result;
    });
  }

  /** Changes what belongs to no event, or to none yet. A new event's first rows go through `begin`. */
  writeOutsideEvents<Result>(work: Work<Result>): Promise<Result> {
    return this.store.write(null, work);
  }

  /** Raising the version comes first, since on a database with many connections that is the event's lock. */
  async begin(manager: EntityManager, eventId: string, journal?: Journal): Promise<Transaction> {
    const mark = found(await raiseVersion(manager, eventId), 'event');
    return new Transaction(manager, eventId, mark, this.known.before(eventId, mark), journal);
  }

  /** Changes anything at all while every other write waits. */
  async replace<Result>(work: Work<Result>): Promise<Result> {
    const result = await this.store.writeAlone(work);
    this.known.clear();
    this.replaced$.next();
    return result;
  }

  /** `lastStep` is given the event as it was, and can still refuse. */
  async deleteEvent(
    eventId: string,
    lastStep: (manager: EntityManager, event: Event) => Promise<void>,
  ): Promise<void> {
    await this.write(eventId, async ({ manager }) => {
      const event = await manager.findOneByOrFail(Event, { id: eventId });
      await noteLastVersion(manager, event);
      await manager.delete(Event, { id: eventId });
      await manager.delete(Token, { eventId });
      await lastStep(manager, event);
      this.known.forget(eventId);
    });
  }

  shred(): Promise<void> {
    return this.store.shred();
  }

  close(): Promise<void> {
    return this.store.close();
  }
}
