import { Injectable, type OnModuleDestroy } from '@nestjs/common';
import { Database } from '../storage/database/database';
import { EventViewers } from './event-viewers';
import type { Subscription } from './subscription';
import type { Topic } from './topics';

const WATCH_SHARED_MS = 100;
/** Only a command such as `plunge reset-password` can write to SQLite behind a server's back. */
const WATCH_OWN_MS = 1_000;
const SWEEP_MS = 5_000;

/** Tells each event's audience when the event has changed: at once if this server changed it, and otherwise by watching its version. */
@Injectable()
export class Broadcaster implements OnModuleDestroy {
  private readonly events = new Map<string, { audience: EventViewers; endedAt?: number }>();
  private readonly timers: NodeJS.Timeout[];
  private watching?: Promise<void>;

  constructor(private readonly database: Database) {
    database.changed$.subscribe((eventId) => this.events.get(eventId)?.audience.noteChange());
    const watch = (): void => {
      // A database that does not answer is asked again next time.
      this.watching ??= this.watch()
        .catch(() => undefined)
        .finally(() => (this.watching = undefined));
    };
    this.timers = [
      setInterval(watch, database.isShared ? WATCH_SHARED_MS : WATCH_OWN_MS).unref(),
      setInterval(() => this.sweep(), SWEEP_MS).unref(),
    ];
  }

  async onModuleDestroy(): Promise<void> {
    this.timers.forEach(clearInterval);
    await Promise.all([this.watching, ...[...this.events.values()].map(({ audience }) => audience.close())]);
  }

  join(subscription: Subscription, topic: Topic): void {
    const { eventId } = topic;
    const event = this.events.get(eventId) ?? {
      audience: new EventViewers(() => this.database.facts(eventId)),
    };
    this.events.set(eventId, event);
    event.audience.join(subscription, topic);
  }

  private async watch(): Promise<void> {
    if (this.events.size === 0) return;
    const watched = [...this.events];
    const { now, last } = await this.database.versions(watched.map(([id]) => id));
    for (const [id, event] of watched) {
      const endedAt = last.get(id)?.version;
      // It has been restored, or deleted and opened again.
      if (now.has(id) && endedAt !== undefined && endedAt !== event.endedAt) {
        event.endedAt = endedAt;
        event.audience.dropThrough(endedAt);
      }
      event.audience.noteChange(now.get(id));
    }
  }

  private sweep(): void {
    for (const [id, { audience }] of this.events) if (!audience.sweep()) this.events.delete(id);
  }
}
