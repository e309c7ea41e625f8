import type { Facts } from '@plunge/event';
import { problemOf } from '../problems';
import { EncodedMessage } from './encoded-message';
import type { Subscription } from './subscription';
import type { TimeSlicer } from '../time-slicer';
import type { Topic } from './topics';

// After an update, a topic waits in proportion to the bytes sent or the time taken. That leaves time for the phones.
const COOLDOWN_MS_PER_BYTE = 1000 / 40_000_000;
const COOLDOWN_PER_BUILD_MS = 30;
const SLOW_BUILD_MS = 10;
const MAX_COOLDOWN_MS = 3_000;
/** Shorter than for sockets, since a page that polls has already waited for its turn. */
const POLL_COOLDOWN_PER_BUILD_MS = 5;
/** How long a snapshot is kept for pages that have no socket, and will ask again. */
const KEEP_POLLED_MS = 5_000;

/** One topic, with everybody who follows it. */
export class Channel {
  readonly subscriptions = new Set<Subscription>();
  cooldownEnd = 0;
  /** The version that all its viewers have been shown. */
  shown: number;
  private pollCooldownEnd = 0;
  private polledAt = -Infinity;
  private latest?: { version: number; message: EncodedMessage };

  constructor(
    readonly topic: Topic,
    { event }: Facts,
  ) {
    this.shown = event.version;
  }

  get isWanted(): boolean {
    return this.subscriptions.size > 0 || performance.now() - this.polledAt < KEEP_POLLED_MS;
  }

  /**
   * The snapshot for a request over HTTP. It is undefined during a cooldown: the request then waits, because an older
   * snapshot could undo what its page has already been shown. It throws if the topic's subject is gone.
   */
  async poll(facts: Facts, slicer: TimeSlicer): Promise<EncodedMessage | undefined> {
    if (this.latest?.version !== facts.event.version) {
      if (performance.now() < this.pollCooldownEnd) return undefined;
      await this.warmUp(facts, slicer);
      const began = performance.now();
      this.build(facts);
      const cooldownMs = (performance.now() - began) * POLL_COOLDOWN_PER_BUILD_MS;
      this.pollCooldownEnd = began + Math.min(MAX_COOLDOWN_MS, cooldownMs);
    }
    this.polledAt = performance.now();
    return this.latest?.message;
  }

  async add(subscription: Subscription, facts: Facts, slicer: TimeSlicer): Promise<void> {
    await this.warmUp(facts, slicer);
    if (!subscription.isActive) return;
    this.subscriptions.add(Object.assign(subscription, { channel: this, since: facts.event.version }));
    const message = this.messageAt(facts);
    if (message) subscription.send(message);
  }

  /** Sends the snapshot to whoever lacks it. */
  async update(facts: Facts, slicer: TimeSlicer): Promise<void> {
    await this.warmUp(facts, slicer);
    const began = performance.now();
    const message = this.messageAt(facts);
    const buildMs = performance.now() - began;
    if (slicer.shouldYield) await slicer.yield();
    let bytes = 0;
    for (const subscription of this.subscriptions) {
      if (!message || subscription.sent === message) continue;
      // Signing out, or being taken off the event, may have happened on another server.
      if (subscription.recheck && !(await subscription.recheck())) subscription.viewer.drop();
      else if (subscription.isActive) bytes += subscription.send(message);
      if (slicer.shouldYield) await slicer.yield();
    }
    this.shown = facts.event.version;
    // A team's or table's snapshot is slow only when it is the first to compute what they all share, so its time is not counted.
    const costMs = this.topic.subject || buildMs < SLOW_BUILD_MS ? 0 : buildMs;
    this.cooldownEnd =
      began +
      Math.min(MAX_COOLDOWN_MS, Math.max(bytes * COOLDOWN_MS_PER_BYTE, costMs * COOLDOWN_PER_BUILD_MS));
  }

  private async warmUp(facts: Facts, slicer: TimeSlicer): Promise<void> {
    const steps = this.topic.warmUp?.(facts);
    while (steps && !steps.next().done) if (slicer.shouldYield) await slicer.yield();
  }

  /** If the topic's subject is gone, every subscription is refused. */
  private messageAt(facts: Facts): EncodedMessage | undefined {
    try {
      return this.build(facts);
    } catch (error) {
      const problem = problemOf(error);
      for (const subscription of this.subscriptions) subscription.refuse(problem);
      return undefined;
    }
  }

  /** Returns the same object while the snapshot is unchanged. */
  private build(facts: Facts): EncodedMessage {
    const { latest, topic } = this;
    const { version } = facts.event;
    if (latest?.version === version) return latest.message;
    const fresh = new EncodedMessage({
      type: 'snapshot',
      topic: topic.path,
      snapshot: topic.snapshot(facts),
    });
    this.latest = { version, message: latest?.message.bytes.equals(fresh.bytes) ? latest.message : fresh };
    return this.latest.message;
  }
}
