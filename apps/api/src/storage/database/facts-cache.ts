import type { Facts } from '@plunge/event';
import { LRUCache } from 'lru-cache';
import { comesFrom, type WritePosition } from '../sql/lineage';

const EVENTS_IN_MEMORY = 100;

/** The events that this server read last. An entry is used only if its stamps show that the database's state descends from it. */
export class FactsCache {
  /** `reached` is the latest write that is known to descend from the cached facts. */
  private readonly events = new LRUCache<string, { facts: Facts; reached: WritePosition }>({
    max: EVENTS_IN_MEMORY,
  });

  keep(facts: Facts): void {
    this.events.set(facts.event.id, { facts, reached: facts.event });
  }

  /** The event as it was at or before this point. */
  before(eventId: string, now: WritePosition): Facts | undefined {
    const known = this.events.get(eventId);
    return known && (comesFrom(now, known.facts.event) || comesFrom(now, known.reached))
      ? known.facts
      : undefined;
  }

  /** Notes a committed write. Otherwise an event with many writes between two reads would outrun its stamps and be loaded whole again. */
  follow(eventId: string, written: WritePosition): void {
    const known = this.events.get(eventId);
    if (known && comesFrom(written, known.reached)) known.reached = written;
  }

  forget(eventId: string): void {
    this.events.delete(eventId);
  }

  clear(): void {
    this.events.clear();
  }
}
