import { createHash } from 'node:crypto';
import { Refusal, seasonSummary, unreadSummary, type Event, type SeasonSummary } from '@plunge/event';
import { LRUCache } from 'lru-cache';
import { heapRoom } from '../../heap-room';
import { TimeSlicer } from '../../time-slicer';
import type { Database } from '../database/database';
import { EventEntity } from '../entities/event-tables';
import { rowsWith } from '../sql/plain-sql';

/** On a heap of 256 MB, that holds about 250 events of 200 teams. */
const SHARE_OF_HEAP = 0.1;

export function digestOf(text: string): string {
  return createHash('sha256').update(text).digest('base64url');
}

export interface KnownSummary {
  summary: SeasonSummary;
  /** It stays the same through the taps of an event that does not count yet. */
  digest: string;
}

const positionOf = ({ version, stamps }: Event): string => `${version} ${stamps?.slice(0, 16)}`;

/** What seasons need of each event. It is kept until the event changes, so that a season does not load its events each time. */
export class Summaries {
  private readonly known = new LRUCache<string, KnownSummary & { position: string }>({
    maxSize: Math.floor(SHARE_OF_HEAP * heapRoom()),
  });

  constructor(private readonly database: Database) {}

  /** Events are loaded one at a time. One that has been deleted meanwhile is left out. */
  async of(eventIds: readonly string[]): Promise<Map<string, KnownSummary>> {
    const events = await this.database.read((manager) => rowsWith(manager, EventEntity, 'id', eventIds));
    const summaries = new Map<string, KnownSummary>();
    for (const event of events) {
      const known = this.known.get(event.id);
      try {
        summaries.set(event.id, known?.position === positionOf(event) ? known : await this.load(event.id));
      } catch (error) {
        const code = error instanceof Refusal && error.code;
        if (code === 'too-large')
          summaries.set(event.id, { summary: unreadSummary(event), digest: positionOf(event) });
        else if (code !== 'not-found') throw error;
      }
    }
    return summaries;
  }

  private async load(eventId: string): Promise<KnownSummary> {
    const facts = await this.database.facts(eventId);
    // Events that are in memory load without a break, so it makes one.
    const summary = await new TimeSlicer().after(seasonSummary(facts));
    const text = JSON.stringify(summary);
    const known = { summary, digest: digestOf(text) };
    this.known.set(eventId, { ...known, position: positionOf(facts.event) }, { size: text.length });
    return known;
  }
}
