import { Injectable, type OnModuleDestroy } from '@nestjs/common';
import { asyncScheduler, groupBy, mergeMap, throttleTime, type Subscription } from 'rxjs';
import { Database } from '../database/database';
import type { Facts } from '../database/facts';
import { problemOf } from '../hosting/problems';
import { Frame } from './frame';
import type { Topic } from './topics';
import type { Viewer } from './viewer';

/** A lone change goes out at once. In a busy room, changes go out together at this pace. */
const PACE_MS = 150;

interface Channel {
  topic: Topic;
  viewers: Set<Viewer>;
  latest?: { version: number; frame: Frame };
}

/** Keeps every viewer of a topic supplied with its latest snapshot. */
@Injectable()
export class Broadcaster implements OnModuleDestroy {
  private readonly channels = new Map<string, Channel>();
  private readonly watching: Subscription;

  constructor(private readonly database: Database) {
    this.watching = database.changed$
      .pipe(
        groupBy((eventId) => eventId),
        mergeMap((changes) =>
          changes.pipe(throttleTime(PACE_MS, asyncScheduler, { leading: true, trailing: true })),
        ),
      )
      .subscribe(
        (eventId) =>
          void this.refresh([...this.channels.values()].filter(({ topic }) => topic.eventId === eventId)),
      );
  }

  onModuleDestroy(): void {
    this.watching.unsubscribe();
  }

  async join(viewer: Viewer, topic: Topic): Promise<void> {
    const channel = this.channels.get(topic.path) ?? { topic, viewers: new Set() };
    this.channels.set(topic.path, channel);
    channel.viewers.add(viewer);
    await this.refresh([channel], viewer);
  }

  leave(viewer: Viewer, path: string): void {
    const viewers = this.channels.get(path)?.viewers;
    viewers?.delete(viewer);
    if (viewers?.size === 0) this.channels.delete(path);
  }

  /** Sends what has changed in channels of one event. A newcomer gets the snapshot even if nothing has. */
  private async refresh(channels: readonly Channel[], newcomer?: Viewer): Promise<void> {
    const [first] = channels;
    if (!first) return;
    const facts = this.database.facts(first.topic.eventId);
    for (const channel of channels) {
      const { path } = channel.topic;
      try {
        const { frame, changed } = rebuild(channel, await facts);
        if (changed) for (const viewer of channel.viewers) viewer.send(path, frame);
        else if (newcomer && channel.viewers.has(newcomer)) newcomer.send(path, frame);
      } catch (error) {
        const refusal = new Frame({ type: 'refused', topic: path, problem: problemOf(error) });
        for (const viewer of channel.viewers) {
          viewer.send(path, refusal);
          this.leave(viewer, path);
        }
      }
    }
  }
}

function rebuild(channel: Channel, facts: Facts): { frame: Frame; changed: boolean } {
  const { latest, topic } = channel;
  const { version } = facts.event;
  if (latest && latest.version >= version) return { frame: latest.frame, changed: false };
  const fresh = new Frame({ type: 'snapshot', topic: topic.path, snapshot: topic.snapshot(facts) });
  const frame = fresh.text === latest?.frame.text ? latest.frame : fresh;
  channel.latest = { version, frame };
  return { frame, changed: frame === fresh };
}
