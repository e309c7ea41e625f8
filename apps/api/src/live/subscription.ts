import type { Problem } from '@plunge/contracts';
import type { Channel } from './channel';
import { EncodedMessage } from './encoded-message';
import type { Topic } from './topics';
import type { Viewer } from './viewer';

/** One viewer's subscription to one topic. It is active until it is refused, ended or replaced by a new one. */
export class Subscription {
  channel?: Channel;
  /** The event's version when it was first answered. */
  since = Infinity;
  sent?: EncodedMessage;
  /** The table whose phone this is. */
  tableId?: string;
  recheck?: Topic['recheck'];
  /** Runs before a refusal, and may put a new subscription in this one's place. */
  beforeRefusal?: (problem: Problem) => void;

  constructor(
    readonly viewer: Viewer,
    readonly path: string,
  ) {
    viewer.subscriptions.get(path)?.end();
    viewer.subscriptions.set(path, this);
  }

  get isActive(): boolean {
    return this.viewer.subscriptions.get(this.path) === this;
  }

  /** Returns the number of bytes sent. */
  send(message: EncodedMessage): number {
    this.sent = message;
    return this.viewer.send(this.path, message);
  }

  refuse(problem: Problem): void {
    if (this.isActive) this.beforeRefusal?.(problem);
    if (this.isActive) this.send(new EncodedMessage({ type: 'refused', topic: this.path, problem }));
    this.end();
  }

  end(): void {
    if (this.isActive) this.viewer.subscriptions.delete(this.path);
    this.channel?.subscriptions.delete(this);
  }
}
