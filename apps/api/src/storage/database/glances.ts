import type { EventGlance } from '@plunge/contracts';
import { emptyFacts, Refusal, type Event, type Facts } from '@plunge/event';
import { LRUCache } from 'lru-cache';
import { heapRoom } from '../../heap-room';
import type { Database } from './database';

/** A line holds no name, so each takes about this much. */
const LINE_BYTES = 400;

/** Each event's line in a list. It is kept until the event changes, so that a long list does not load every event each time. */
export class Glances {
  private readonly known = new LRUCache<string, { position: string; glance: EventGlance }>({
    maxSize: Math.floor(heapRoom() / 50),
    sizeCalculation: () => LINE_BYTES,
  });

  constructor(
    private readonly database: Database,
    private readonly glanceAt: (facts: Facts) => EventGlance,
  ) {}

  /** An event that has been deleted meanwhile is left out. One that is too large to load has only its date. */
  async list<Head>(
    events: readonly Event[],
    headOf: (event: Event) => Head,
  ): Promise<(Head & EventGlance)[]> {
    const lines: (Head & EventGlance)[] = [];
    for (const event of events) {
      try {
        lines.push({ ...headOf(event), ...(await this.of(event)) });
      } catch (error) {
        const code = error instanceof Refusal && error.code;
        if (code === 'too-large') lines.push({ ...headOf(event), ...this.glanceAt(emptyFacts(event)) });
        else if (code !== 'not-found') throw error;
      }
    }
    return lines;
  }

  private async of(event: Event): Promise<EventGlance> {
    const positionOf = ({ version, stamps }: Event): string => `${version} ${stamps?.slice(0, 8)}`;
    const known = this.known.get(event.id);
    if (known?.position === positionOf(event)) return known.glance;
    const facts = await this.database.facts(event.id);
    const glance = this.glanceAt(facts);
    this.known.set(event.id, { position: positionOf(facts.event), glance });
    return glance;
  }
}
