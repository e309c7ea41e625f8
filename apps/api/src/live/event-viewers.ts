import { setImmediate } from 'node:timers/promises';
import type { Facts } from '@plunge/event';
import { problemOf } from '../problems';
import { comesFrom, hasLost, type Mark } from '../storage/sql/lineage';
import { Channel } from './channel';
import { Slices } from './slices';
import type { Subscription } from './subscription';
import type { Topic } from './topics';
import { touchedSince } from './touched';

/** A lone change goes out at once. In a busy room, changes go out together at this pace. */
const PACE_MS = 150;
/** What a pass may spend on teams and tables whose own matches have not changed, though their ranks may have. */
const BYSTANDERS_MS = 20;
const RETRY_MS = 1_000;

type Arrival = [Subscription, Topic];

/**
 * Everybody who follows one event on this server. It works in passes, each from one reading of the event, and rests
 * for as long as it works, so however large the event, half of the server's time is left for its writes.
 */
export class EventViewers {
  private readonly channels = new Map<string, Channel>();
  private readonly arrivals: Arrival[] = [];
  /** What the latest pass read. */
  private read?: Mark;
  /** The version that was read by the latest pass for everybody. */
  private updated = 0;
  private changed = false;
  private passing?: Promise<void>;
  private closed = false;
  private timer?: NodeJS.Timeout;
  private restsUntil = 0;
  private pacedUntil = 0;

  constructor(private readonly facts: () => Promise<Facts>) {}

  join(subscription: Subscription, topic: Topic): void {
    this.arrivals.push([subscription, topic]);
    this.plan();
  }

  /** With a mark, only if that is news. */
  noteChange(now?: Mark): void {
    if (this.changed || (now && now.version === this.read?.version && comesFrom(now, this.read))) return;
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

  async close(): Promise<void> {
    this.closed = true;
    clearTimeout(this.timer);
    await this.passing;
  }

  private plan(): void {
    if (this.passing || this.closed) return;
    clearTimeout(this.timer);
    const newcomers = this.arrivals.length > 0;
    if (!newcomers && !(this.changed && this.isFollowed())) return;
    const wait = Math.max(this.restsUntil, newcomers ? 0 : this.pacedUntil) - performance.now();
    if (wait > 0) this.timer = setTimeout(() => this.plan(), Math.ceil(wait)).unref();
    else
      this.passing = this.pass().then(() => {
        this.passing = undefined;
        this.plan();
      });
  }

  private isFollowed(): boolean {
    for (const { subscriptions } of this.channels.values()) if (subscriptions.size > 0) return true;
    return false;
  }

  private async pass(): Promise<void> {
    // Taken before the event is read, so that each sees all that was written before it asked.
    const arrivals = this.arrivals.splice(0);
    const forAll = this.changed && performance.now() >= this.pacedUntil;
    if (forAll) [this.changed, this.pacedUntil] = [false, performance.now() + PACE_MS];
    try {
      const facts = await this.facts();
      // Reading it was work enough for one turn.
      await setImmediate();
      const slices = new Slices();
      if (this.read && hasLost(facts.event, this.read)) this.startOver();
      this.read = facts.event;
      if (forAll) await this.update(facts, slices);
      for (const [subscription, topic] of arrivals) {
        if (subscription.isWanted) await this.channelOf(topic, facts).welcome(subscription, facts, slices);
        if (slices.isOver) await slices.next();
      }
      this.changed ||= this.behind(facts).length > 0;
      this.restsUntil = slices.restedAt;
    } catch (error) {
      this.failed(error, arrivals);
    }
  }

  /** The database has been put back to an earlier copy, so a version no longer says what anybody was shown. */
  private startOver(): void {
    this.dropThrough(Infinity);
    this.channels.clear();
    this.updated = 0;
  }

  private async update(facts: Facts, slices: Slices): Promise<void> {
    const touched = touchedSince(facts, this.updated);
    // What the desk does is rare, and waits for nobody's rest.
    const due = this.behind(facts).filter(({ restsUntil }) => !touched || restsUntil <= performance.now());
    const isBystander = ({ topic }: Channel): boolean => touched?.has(topic.subject ?? null) === false;
    this.updated = facts.event.version;

    const [own, general] = [
      due.filter(({ topic }) => topic.subject),
      due.filter(({ topic }) => !topic.subject),
    ];
    for (const channel of [...own.filter((each) => !isBystander(each)), ...general]) {
      await channel.update(facts, slices);
      if (slices.isOver) await slices.next();
    }
    const until = slices.workedMs + BYSTANDERS_MS;
    for (const channel of own.filter(isBystander).sort((one, other) => one.shown - other.shown)) {
      await channel.update(facts, slices);
      if (slices.workedMs > until) return;
      if (slices.isOver) await slices.next();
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
