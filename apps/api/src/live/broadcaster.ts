import { Injectable, type OnModuleDestroy } from '@nestjs/common';
import { Database } from '../storage/database/database';
import type { EncodedMessage } from './encoded-message';
import { EventViewers } from './event-viewers';
import type { Subscription } from './subscription';
import type { Topic } from './topics';

const POLL_SHARED_MS = 100;
/** Only a command such as `plunge reset-password` can write to SQLite without the server knowing. */
const POLL_OWN_MS = 1_000;
const SWEEP_MS = 5_000;

/** Tells each event's viewers that it has changed: at once after this server's writes, and by polling for anybody else's. */
@Injectable()
export class Broadcaster implements OnModuleDestroy {
  private readonly events = new Map<string, { viewers: EventViewers; endedAt?: number }>();
  private readonly timers: NodeJS.Timeout[];
  private polling?: Promise<void>;

  constructor(private readonly database: Database) {
    database.changed$.subscribe((eventId) => this.events.get(eventId)?.viewers.noteChange());
    const poll = (): void => {
      // A database that does not answer is asked again next time.
      this.polling ??= this.poll()
        .catch(() => undefined)
        .finally(() => (this.polling = undefined));
    };
    this.timers = [
      setInterval(poll, database.isShared ? POLL_SHARED_MS : POLL_OWN_MS).unref(),
      setInterval(() => this.sweep(), SWEEP_MS).unref(),
    ];
  }

  async onModuleDestroy(): Promise<void> {
    this.timers.forEach(clearInterval);
    await Promise.all([this.polling, ...[...this.events.values()].map(({ viewers }) => viewers.close())]);
  }

  join(subscription: Subscription, topic: Topic): void {
    this.viewersOf(topic).join(subscription, topic);
  }

  snapshot(topic: Topic): Promise<EncodedMessage> {
    return this.viewersOf(topic).snapshot(topic);
  }

  private viewersOf({ eventId }: Topic): EventViewers {
    const event = this.events.get(eventId) ?? {
      viewers: new EventViewers(() => this.database.facts(eventId)),
    };
    this.events.set(eventId, event);
    return event.viewers;
  }

  private async poll(): Promise<void> {
    if (this.events.size === 0) return;
    const watched = [...this.events];
    const { now, last } = await this.database.versions(watched.map(([id]) => id));
    for (const [id, event] of watched) {
      const endedAt = last.get(id)?.version;
      // It has been restored, or deleted and opened again.
      if (now.has(id) && endedAt !== undefined && endedAt !== event.endedAt) {
        event.endedAt = endedAt;
        event.viewers.dropThrough(endedAt);
      }
      event.viewers.noteChange(now.get(id));
    }
  }

  private sweep(): void {
    for (const [id, { viewers }] of this.events) if (!viewers.sweep()) this.events.delete(id);
  }
}
