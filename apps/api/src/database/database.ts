import { Subject } from 'rxjs';
import type { DataSource, EntityManager } from 'typeorm';
import { Token } from '../access/token.entity';
import { Event } from '../events/event.entity';
import type { Actor } from '../history/actor';
import { recordAction } from '../history/record-action';
import { found } from '../refusal';
import { loadFacts, type Facts } from './facts';
import { Journal } from './journal';
import { Queue, type Work } from './queue';
import { Transaction } from './transaction';

const EVENTS_IN_MEMORY = 20;

/** The only way to the database. */
export class Database {
  private readonly queue: Queue;
  /** In order of last use. */
  private readonly known = new Map<string, Facts>();
  /** The id of each event that has been written to, once the write is on disk. */
  readonly changed$ = new Subject<string>();

  /** After each restore from a backup. */
  readonly replaced$ = new Subject<void>();

  constructor(source: DataSource) {
    this.queue = new Queue(source);
  }

  read<Result>(work: Work<Result>): Promise<Result> {
    return this.queue.read(work);
  }

  /** The event as last committed. */
  facts(eventId: string): Promise<Facts> {
    return this.read(async (manager) => {
      const known = this.known.get(eventId);
      const current = known && (await manager.existsBy(Event, { id: eventId, version: known.event.version }));
      const facts = current ? known : await loadFacts(manager, eventId, known);
      this.known.delete(eventId);
      this.known.set(eventId, facts);
      for (const id of [...this.known.keys()].slice(0, -EVENTS_IN_MEMORY)) this.known.delete(id);
      return facts;
    });
  }

  /** Changes one event, wholly or not at all. */
  async write<Result>(
    eventId: string,
    work: (transaction: Transaction) => Promise<Result>,
    journal?: Journal,
  ): Promise<Result> {
    const result = await this.queue.write(async (manager) =>
      work(await this.begin(manager, eventId, journal)),
    );
    this.changed$.next(eventId);
    return result;
  }

  /** A write by an organizer. What it notes goes into the event's history, from where it can be undone. */
  act<Result>(actor: Actor, work: (transaction: Transaction) => Promise<Result>): Promise<Result> {
    const journal = new Journal();
    const recorded = async (transaction: Transaction): Promise<Result> => {
      const result = await work(transaction);
      await recordAction(transaction, actor, journal);
      return result;
    };
    return this.write(actor.eventId, recorded, journal);
  }

  /** What a write would do: the event before and after it. Nothing is kept. */
  rehearse(
    eventId: string,
    work: (transaction: Transaction) => Promise<unknown>,
  ): Promise<{ before: Facts; after: Facts }> {
    return this.queue.write(async (manager) => {
      await manager.query('SAVEPOINT rehearsal');
      const transaction = await this.begin(manager, eventId);
      const before = await transaction.facts();
      await work(transaction);
      const after = await transaction.facts();
      await manager.query('ROLLBACK TO rehearsal');
      return { before, after };
    });
  }

  /** Changes what belongs to no event, or to none yet. A new event's first rows go through `begin`. */
  writeOutsideEvents<Result>(work: Work<Result>): Promise<Result> {
    return this.queue.write(work);
  }

  /** Raising the version comes first, since on a database with many connections that is the event's lock. */
  async begin(manager: EntityManager, eventId: string, journal?: Journal): Promise<Transaction> {
    await manager.increment(Event, { id: eventId }, 'version', 1);
    const { version } = found(
      await manager.findOne(Event, { select: { id: true, version: true }, where: { id: eventId } }),
      'event',
    );
    return new Transaction(manager, eventId, version, this.known.get(eventId), journal);
  }

  /** Changes anything at all while everything else waits, and forgets what was known. The work makes its own transaction. */
  async replace<Result>(work: Work<Result>): Promise<Result> {
    const result = await this.queue.alone((manager) => work(manager).finally(() => this.known.clear()));
    this.replaced$.next();
    return result;
  }

  async deleteEvent(eventId: string, check: (event: Event) => void): Promise<void> {
    await this.queue.write(async (manager) => {
      check(found(await manager.findOneBy(Event, { id: eventId }), 'event'));
      await manager.delete(Event, { id: eventId });
      await manager.delete(Token, { eventId });
      // Its file may bring it back, at an earlier version.
      this.known.delete(eventId);
    });
    this.changed$.next(eventId);
  }

  /** SQLite leaves what was removed in unused parts of its file and in its log. This writes both afresh. */
  shred(): Promise<void> {
    return this.queue.alone(async (manager) => {
      await manager.query('VACUUM');
      await manager.query('PRAGMA wal_checkpoint(TRUNCATE)');
    });
  }

  close(): Promise<void> {
    return this.queue.close();
  }
}
