import type { Problem } from '@plunge/contracts';
import type { Channel } from './channel';
import { Frame } from './frame';
import type { Topic } from './topics';
import type { Viewer } from './viewer';

/** One viewer's asking for one topic, from the request until it is refused, given up or asked for again. */
export class Subscription {
  channel?: Channel;
  /** The event's version when it was first answered. */
  since = Infinity;
  sent?: Frame;
  /** The table whose phone this is. */
  tableId?: string;
  recheck?: Topic['recheck'];

  constructor(
    readonly viewer: Viewer,
    readonly path: string,
  ) {
    viewer.subscriptions.get(path)?.end();
    viewer.subscriptions.set(path, this);
  }

  get isWanted(): boolean {
    return this.viewer.subscriptions.get(this.path) === this;
  }

  /** Gives the number of bytes written. */
  send(frame: Frame): number {
    this.sent = frame;
    return this.viewer.send(this.path, frame);
  }

  refuse(problem: Problem): void {
    if (this.isWanted) this.send(new Frame({ type: 'refused', topic: this.path, problem }));
    this.end();
  }

  end(): void {
    if (this.isWanted) this.viewer.subscriptions.delete(this.path);
    this.channel?.subscriptions.delete(this);
  }
}
