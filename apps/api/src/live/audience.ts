import type { Facts } from '../database/facts';
import { problemOf } from '../hosting/problems';
import { Channel } from './channel';
import type { Frame } from './frame';
import { Slices } from './slices';
import type { Subscription } from './subscription';
import type { Topic } from './topics';

/** A lone change goes out at once. In a busy room, changes go out together at this pace. */
const PACE_MS = 150;
const RETRY_MS = 1_000;

type Arrival = [Subscription, Topic];

/**
 * Everybody who follows one event on this server. It works in passes, each from one reading of the event, and rests
 * after each for as long as it took, so however large the event, half of the server's time is left for its writes.
 */
export class Audience {
  private readonly channels = new Map<string, Channel>();
  private readonly arrivals: Arrival[] = [];
  /** That of the latest pass, and of the latest that left nobody behind. */
  private read?: number;
  private shown?: number;
  private changed = false;
  private passing = false;
  private closed = false;
  private timer?: NodeJS.Timeout;
  private restsUntil = 0;
  private pacedUntil = 0;

  constructor(private readonly facts: () => Promise<Facts>) {}

  join(subscription: Subscription, topic: Topic): void {
    this.arrivals.push([subscription, topic]);
    this.plan();
  }

  /** With a version, only if that is news. */
  noteChange(version?: number): void {
    if (this.changed || (version !== undefined && version === this.read)) return;
    this.changed = true;
    this.plan();
  }

  /** Whoever joined by this version connects again, is admitted afresh, and if a phone, learns what the server now lacks. */
  dropThrough(version: number): void {
    for (const { subscriptions } of this.channels.values())
      for (const { since, viewer } of subscriptions) if (since <= version) viewer.drop();
  }

  /** Forgets the topics that nobody follows, and says whether anybody is left. */
  sweep(): boolean {
    if (this.passing) return true;
    for (const [path, { subscriptions }] of this.channels)
      if (subscriptions.size === 0) this.channels.delete(path);
    return this.channels.size + this.arrivals.length > 0;
  }

  close(): void {
    this.closed = true;
    clearTimeout(this.timer);
  }

  private plan(): void {
    if (this.passing || this.closed) return;
    clearTimeout(this.timer);
    const newcomers = this.arrivals.length > 0;
    if (!newcomers && !(this.changed && this.channels.size > 0)) return;
    const wait = Math.max(this.restsUntil, newcomers ? 0 : this.pacedUntil) - performance.now();
    if (wait > 0) this.timer = setTimeout(() => this.plan(), Math.ceil(wait)).unref();
    else void this.pass();
  }

  private async pass(): Promise<void> {
    this.passing = true;
    // Taken before the event is read, so that each sees all that was written before it asked.
    const arrivals = this.arrivals.splice(0);
    const forAll = this.changed && performance.now() >= this.pacedUntil;
    if (forAll) [this.changed, this.pacedUntil] = [false, performance.now() + PACE_MS];
    try {
      const facts = await this.facts();
      const slices = new Slices();
      this.read = facts.event.version;
      if (forAll || this.channels.size === 0) await this.update(facts, slices);
      for (const arrival of arrivals) {
        this.welcome(arrival, facts);
        if (slices.isOver) await slices.next();
      }
      this.changed ||= this.shown !== this.read;
      this.restsUntil = performance.now() + slices.workedMs;
    } catch (error) {
      this.failed(error, arrivals);
    }
    this.passing = false;
    this.plan();
  }

  private async update(facts: Facts, slices: Slices): Promise<void> {
    let whole = true;
    for (const channel of this.channels.values()) {
      if (channel.subscriptions.size === 0) continue;
      const began = performance.now();
      if (began < channel.restsUntil) {
        whole = false;
        continue;
      }
      const frame = frameOf(channel, facts);
      let bytes = 0;
      for (const subscription of channel.subscriptions) {
        if (!frame || subscription.sent === frame) continue;
        // Signing out, or being taken off the event, may have happened on another server.
        if (subscription.recheck && !(await subscription.recheck())) subscription.viewer.drop();
        else if (subscription.isWanted) bytes += subscription.send(frame);
        if (slices.isOver) await slices.next();
      }
      channel.restAfter(bytes, began);
      if (slices.isOver) await slices.next();
    }
    if (whole) this.shown = facts.event.version;
  }

  private welcome([subscription, { path, snapshot }]: Arrival, facts: Facts): void {
    if (!subscription.isWanted) return;
    const channel = this.channels.get(path) ?? new Channel(snapshot, path);
    this.channels.set(path, channel);
    channel.subscriptions.add(Object.assign(subscription, { channel, since: facts.event.version }));
    const frame = frameOf(channel, facts);
    if (frame) subscription.send(frame);
  }

  /** While the database is out of reach, everybody keeps their place. */
  private failed(error: unknown, arrivals: readonly Arrival[]): void {
    const problem = problemOf(error);
    if (problem.code === 'not-ready') {
      for (const arrival of arrivals) if (arrival[0].isWanted) this.arrivals.push(arrival);
      [this.changed, this.restsUntil] = [true, performance.now() + RETRY_MS];
      return;
    }
    for (const [subscription] of arrivals) subscription.refuse(problem);
    for (const { subscriptions } of this.channels.values())
      for (const subscription of subscriptions) subscription.refuse(problem);
  }
}

/** A topic whose subject has gone, such as a removed draft, is refused to all who follow it. */
function frameOf(channel: Channel, facts: Facts): Frame | undefined {
  try {
    return channel.frameAt(facts);
  } catch (error) {
    const problem = problemOf(error);
    for (const subscription of channel.subscriptions) subscription.refuse(problem);
    return undefined;
  }
}
