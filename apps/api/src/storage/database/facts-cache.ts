import type { Facts } from '@plunge/event';
import { LRUCache } from 'lru-cache';
import { comesFrom, type Mark } from '../sql/lineage';

const EVENTS_IN_MEMORY = 100;

/** The events that this server read last. One is given out only where its stamps show that the database came from it. */
export class FactsCache {
  /** `reached` is the latest point that is known to come from the facts. */
  private readonly events = new LRUCache<string, { facts: Facts; reached: Mark }>({ max: EVENTS_IN_MEMORY });

  keep(facts: Facts): void {
    this.events.set(facts.event.id, { facts, reached: facts.event });
  }

  /** The event as it was at or before this point. */
  before(eventId: string, now: Mark): Facts | undefined {
    const known = this.events.get(eventId);
    return known && (comesFrom(now, known.facts.event) || comesFrom(now, known.reached))
      ? known.facts
      : undefined;
  }

  /** Follows a committed write, so that an event that is much written and seldom read need not be loaded whole again. */
  follow(eventId: string, written: Mark): void {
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
