import type { Facts } from '@plunge/event';
import { comesFrom, type WritePosition } from '../sql/lineage';
import type { EventSize } from './event-size';

/** Events that nobody is using take half of the room, and however large the heap no more than this. */
const MAX_IDLE_BYTES = 256 * 2 ** 20;
/** An event is in play for this long after a change, which spans a break between rounds. */
const IN_PLAY_MS = 20 * 60_000;
/** While the heap has room, an event that was read again this lately stays, so that pages that poll do not load it each time. */
const IN_VIEW_MS = 10_000;

interface Kept {
  facts: Facts;
  size: EventSize;
  /** The latest write that is known to descend from the facts. */
  reached: WritePosition;
  changedAt: number;
  usedAt: number;
}

/**
 * The events that this server read last, as many as fit. The views of an event are memoized on its facts, and go with
 * them. An entry is used only if its stamps show that the database's state descends from it.
 */
export class FactsCache {
  /** The one that was used longest ago comes first. */
  private readonly events = new Map<string, Kept>();
  private heap = 0;
  private outside = 0;

  /** `room` is the bytes of heap that events may take. Their sheets may take twice as much outside it. */
  constructor(private readonly room: number) {}

  has(eventId: string): boolean {
    return this.events.has(eventId);
  }

  keep(facts: Facts, size: EventSize): void {
    const { id, version } = facts.event;
    const [last, now] = [this.events.get(id), performance.now()];
    const changedAt = last && last.facts.event.version !== version ? now : (last?.changedAt ?? -Infinity);
    this.forget(id);
    if (!last) this.dropIdle();
    this.makeRoom(size);
    this.events.set(id, { facts, size, reached: facts.event, changedAt, usedAt: last?.usedAt ?? -Infinity });
    this.heap += size.heap;
    this.outside += size.outside;
  }

  /** The event as it was at or before this point. */
  before(eventId: string, now: WritePosition): Facts | undefined {
    const known = this.events.get(eventId);
    if (!known || !(comesFrom(now, known.facts.event) || comesFrom(now, known.reached))) return undefined;
    known.usedAt = performance.now();
    this.events.delete(eventId);
    this.events.set(eventId, known);
    return known.facts;
  }

  /** Notes a committed write. Otherwise an event with many writes between two reads would outrun its stamps and be loaded whole again. */
  follow(eventId: string, written: WritePosition): void {
    const known = this.events.get(eventId);
    if (!known) return;
    known.changedAt = performance.now();
    if (comesFrom(written, known.reached)) known.reached = written;
  }

  /** Drops events until this much more fits. Those in play go last. */
  makeRoom({ heap, outside }: EventSize): void {
    const now = performance.now();
    const isFull = (): boolean => this.heap + heap > this.room || this.outside + outside > 2 * this.room;
    for (const [id, { changedAt }] of this.events) {
      if (!isFull()) return;
      if (now - changedAt > IN_PLAY_MS) this.forget(id);
    }
    for (const id of this.events.keys()) {
      if (!isFull()) return;
      this.forget(id);
    }
  }

  forget(eventId: string): void {
    const size = this.events.get(eventId)?.size;
    this.heap -= size?.heap ?? 0;
    this.outside -= size?.outside ?? 0;
    this.events.delete(eventId);
  }

  clear(): void {
    for (const id of this.events.keys()) this.forget(id);
  }

  private dropIdle(): void {
    const now = performance.now();
    for (const [id, { changedAt, usedAt }] of this.events) {
      if (this.heap + this.outside <= Math.min(MAX_IDLE_BYTES, this.room / 2)) return;
      if (now - changedAt > IN_PLAY_MS && now - usedAt > IN_VIEW_MS) this.forget(id);
    }
  }
}
