import type { Facts } from '@plunge/event';
import { problemOf } from '../problems';
import { Frame } from './frame';
import type { Slices } from './slices';
import type { Subscription } from './subscription';
import type { Topic } from './topics';

// A snapshot that is long, or has many viewers, rests in proportion, and so leaves room for the phones.
const REST_MS_A_BYTE = 1000 / 40_000_000;
const REST_TIMES_BUILDING = 30;
const LONG_BUILDING_MS = 10;
const LONGEST_REST_MS = 3_000;

/** One topic, with everybody who follows it. */
export class Channel {
  readonly subscriptions = new Set<Subscription>();
  restsUntil = 0;
  /** The version that all its viewers have been shown. */
  shown: number;
  private latest?: { version: number; frame: Frame };

  constructor(
    readonly topic: Topic,
    { event }: Facts,
  ) {
    this.shown = event.version;
  }

  async welcome(subscription: Subscription, facts: Facts, slices: Slices): Promise<void> {
    await this.prepare(facts, slices);
    if (!subscription.isWanted) return;
    this.subscriptions.add(Object.assign(subscription, { channel: this, since: facts.event.version }));
    const frame = this.frameAt(facts);
    if (frame) subscription.send(frame);
  }

  /** Sends the snapshot to whoever lacks it. */
  async update(facts: Facts, slices: Slices): Promise<void> {
    await this.prepare(facts, slices);
    const began = performance.now();
    const frame = this.frameAt(facts);
    const buildingMs = performance.now() - began;
    if (slices.isOver) await slices.next();
    let bytes = 0;
    for (const subscription of this.subscriptions) {
      if (!frame || subscription.sent === frame) continue;
      // Signing out, or being taken off the event, may have happened on another server.
      if (subscription.recheck && !(await subscription.recheck())) subscription.viewer.drop();
      else if (subscription.isWanted) bytes += subscription.send(frame);
      if (slices.isOver) await slices.next();
    }
    this.shown = facts.event.version;
    // A team's or a table's is short, and slow only when it is the first to ask for what they all share.
    const costMs = this.topic.subject || buildingMs < LONG_BUILDING_MS ? 0 : buildingMs;
    this.restsUntil =
      began + Math.min(LONGEST_REST_MS, Math.max(bytes * REST_MS_A_BYTE, costMs * REST_TIMES_BUILDING));
  }

  private async prepare(facts: Facts, slices: Slices): Promise<void> {
    const steps = this.topic.warmUp?.(facts);
    while (steps && !steps.next().done) if (slices.isOver) await slices.next();
  }

  /** The very same frame for as long as the snapshot is the same. A topic whose subject has gone is refused to all. */
  private frameAt(facts: Facts): Frame | undefined {
    const { latest, topic } = this;
    const { version } = facts.event;
    if (latest?.version === version) return latest.frame;
    try {
      const fresh = new Frame({ type: 'snapshot', topic: topic.path, snapshot: topic.snapshot(facts) });
      this.latest = { version, frame: fresh.text === latest?.frame.text ? latest.frame : fresh };
      return this.latest.frame;
    } catch (error) {
      const problem = problemOf(error);
      for (const subscription of this.subscriptions) subscription.refuse(problem);
      return undefined;
    }
  }
}
