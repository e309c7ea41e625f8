import { setImmediate } from 'node:timers/promises';
import type { Facts } from '@plunge/event';
import { problemOf } from '../problems';
import { comesFrom, hasLost, type WritePosition } from '../storage/sql/lineage';
import { changedSubjects } from './changed-subjects';
import { Channel } from './channel';
import type { EncodedMessage } from './encoded-message';
import type { Subscription } from './subscription';
import { TimeSlicer } from '../time-slicer';
import type { Topic } from './topics';

/** A single change is sent at once. In a busy room, changes are sent together at this interval. */
const BROADCAST_INTERVAL_MS = 150;
/** What a pass may spend on teams and tables whose own matches have not changed, though their ranks may have. */
const UNCHANGED_BUDGET_MS = 20;
const RETRY_MS = 1_000;

type Joining = [Subscription, Topic];

/** A request over HTTP that waits for the next broadcast. */
interface Poll {
  topic: Topic;
  resolve(message: EncodedMessage): void;
  reject(error: unknown): void;
}

/**
 * Everybody who follows one event on this server. Each pass reads the event once and sends what has changed. It then
 * waits as long as it worked, so that half of the server's time is left for writes, however large the event.
 */
export class EventViewers {
  private readonly channels = new Map<string, Channel>();
  private readonly joining: Joining[] = [];
  private readonly polls: Poll[] = [];
  /** What the latest pass read. */
  private lastRead?: WritePosition;
  /** The version of the latest broadcast. */
  private broadcastVersion = 0;
  private changed = false;
  private passing?: Promise<void>;
  private closed = false;
  private timer?: NodeJS.Timeout;
  private cooldownEnd = 0;
  private nextBroadcastAt = 0;

  constructor(private readonly facts: () => Promise<Facts>) {}

  join(subscription: Subscription, topic: Topic): void {
    this.joining.push([subscription, topic]);
    this.schedule();
  }

  /** Requests are answered together, at the pace of broadcasts, so a topic is built no more often than for sockets. */
  snapshot(topic: Topic): Promise<EncodedMessage> {
    return new Promise((resolve, reject) => {
      if (this.polls.push({ topic, resolve, reject }) === 1) this.schedule();
    });
  }

  /** Schedules a broadcast, unless `now` is what the latest pass read. */
  noteChange(now?: WritePosition): void {
    if (this.changed || (now && now.version === this.lastRead?.version && comesFrom(now, this.lastRead)))
      return;
    this.changed = true;
    this.schedule();
  }

  /** Drops the viewers who subscribed at or before this version. They reconnect, and are authorized again. */
  dropThrough(version: number): void {
    for (const { subscriptions } of this.channels.values())
      for (const { since, viewer } of subscriptions) if (since <= version) viewer.drop();
  }

  /** Forgets the topics that nobody follows, and says whether anybody is left. */
  sweep(): boolean {
    if (this.passing) return true;
    for (const [path, { isWanted }] of this.channels) if (!isWanted) this.channels.delete(path);
    return this.channels.size + this.joining.length + this.polls.length > 0;
  }

  async close(): Promise<void> {
    this.closed = true;
    clearTimeout(this.timer);
    await this.passing;
  }

  private schedule(): void {
    if (this.passing || this.closed) return;
    clearTimeout(this.timer);
    const hasJoining = this.joining.length > 0;
    if (!hasJoining && this.polls.length === 0 && !(this.changed && this.isFollowed())) return;
    const wait = Math.max(this.cooldownEnd, hasJoining ? 0 : this.nextBroadcastAt) - performance.now();
    if (wait > 0) this.timer = setTimeout(() => this.schedule(), Math.ceil(wait)).unref();
    else
      this.passing = this.pass().then(() => {
        this.passing = undefined;
        this.schedule();
      });
  }

  private isFollowed(): boolean {
    for (const { subscriptions } of this.channels.values()) if (subscriptions.size > 0) return true;
    return false;
  }

  private async pass(): Promise<void> {
    // Taken before the event is read, so that each sees all that was written before it asked.
    const joining = this.joining.splice(0);
    const isDue = performance.now() >= this.nextBroadcastAt;
    const polls = isDue ? this.polls.splice(0) : [];
    const isBroadcast = isDue && this.changed;
    if (isBroadcast || polls.length > 0)
      [this.changed, this.nextBroadcastAt] = [false, performance.now() + BROADCAST_INTERVAL_MS];
    try {
      const facts = await this.facts();
      // Reading can be slow, so waiting requests go first.
      await setImmediate();
      const slicer = new TimeSlicer();
      if (this.lastRead && hasLost(facts.event, this.lastRead)) this.startOver();
      this.lastRead = facts.event;
      if (isBroadcast) await this.broadcast(facts, slicer);
      for (const [subscription, topic] of joining) {
        if (subscription.isActive) await this.channelOf(topic, facts).add(subscription, facts, slicer);
        if (slicer.shouldYield) await slicer.yield();
      }
      await this.answer(polls, facts, slicer);
      this.changed ||= this.behind(facts).length > 0;
      this.cooldownEnd = slicer.cooldownEnd;
    } catch (error) {
      for (const poll of polls) poll.reject(error);
      this.failed(error, joining);
    }
  }

  private async answer(polls: readonly Poll[], facts: Facts, slicer: TimeSlicer): Promise<void> {
    for (const poll of polls) {
      try {
        const message = await this.channelOf(poll.topic, facts).poll(facts, slicer);
        if (message) poll.resolve(message);
        else this.polls.push(poll);
      } catch (error) {
        poll.reject(error);
      }
      if (slicer.shouldYield) await slicer.yield();
    }
  }

  /** The database has been put back to an earlier copy, so a version no longer says what anybody was shown. */
  private startOver(): void {
    this.dropThrough(Infinity);
    this.channels.clear();
    this.broadcastVersion = 0;
  }

  private async broadcast(facts: Facts, slicer: TimeSlicer): Promise<void> {
    const subjects = changedSubjects(facts, this.broadcastVersion);
    // An action at the desk is rare, so it skips the topics' cooldowns.
    const due = this.behind(facts).filter(({ cooldownEnd }) => !subjects || cooldownEnd <= performance.now());
    const isUnchanged = ({ topic }: Channel): boolean => subjects?.has(topic.subject ?? null) === false;
    this.broadcastVersion = facts.event.version;

    const [own, general] = [
      due.filter(({ topic }) => topic.subject),
      due.filter(({ topic }) => !topic.subject),
    ];
    for (const channel of [...own.filter((each) => !isUnchanged(each)), ...general]) {
      await channel.update(facts, slicer);
      if (slicer.shouldYield) await slicer.yield();
    }
    const until = slicer.workedMs + UNCHANGED_BUDGET_MS;
    for (const channel of own.filter(isUnchanged).sort((one, other) => one.shown - other.shown)) {
      await channel.update(facts, slicer);
      if (slicer.workedMs > until) return;
      if (slicer.shouldYield) await slicer.yield();
    }
  }

  private behind({ event }: Facts): Channel[] {
    return [...this.channels.values()].filter(
      ({ subscriptions, shown }) => subscriptions.size > 0 && shown !== event.version,
    );
  }

  private channelOf(topic: Topic, facts: Facts): Channel {
    const channel = this.channels.get(topic.path) ?? new Channel(topic, facts);
    this.channels.set(topic.path, channel);
    return channel;
  }

  /** While the database is unreachable, subscriptions are kept and the pass is retried. */
  private failed(error: unknown, joining: readonly Joining[]): void {
    const problem = problemOf(error);
    if (problem.code === 'not-ready') {
      for (const each of joining) if (each[0].isActive) this.joining.push(each);
      [this.changed, this.cooldownEnd] = [true, performance.now() + RETRY_MS];
      return;
    }
    for (const [subscription] of joining) subscription.refuse(problem);
    for (const { subscriptions } of this.channels.values())
      for (const subscription of subscriptions) subscription.refuse(problem);
  }
}
