import type { Facts } from '../database/facts';
import { Frame } from './frame';
import type { Subscription } from './subscription';
import type { Topic } from './topics';

/** A long snapshot with many viewers waits this long for each byte that it sent, so that it leaves room for the phones. */
const REST_MS_A_BYTE = 1000 / 20_000_000;
const LONGEST_REST_MS = 5_000;

/** One topic, with everybody who follows it. */
export class Channel {
  readonly subscriptions = new Set<Subscription>();
  restsUntil = 0;
  private latest?: { version: number; frame: Frame };

  constructor(
    private readonly snapshot: Topic['snapshot'],
    private readonly path: string,
  ) {}

  /** The very same frame for as long as the snapshot is the same. */
  frameAt(facts: Facts): Frame {
    const { latest } = this;
    const { version } = facts.event;
    if (latest?.version === version) return latest.frame;
    const fresh = new Frame({ type: 'snapshot', topic: this.path, snapshot: this.snapshot(facts) });
    this.latest = { version, frame: fresh.text === latest?.frame.text ? latest.frame : fresh };
    return this.latest.frame;
  }

  restAfter(bytes: number, from: number): void {
    this.restsUntil = from + Math.min(LONGEST_REST_MS, bytes * REST_MS_A_BYTE);
  }
}
