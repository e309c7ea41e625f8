import type { ServerMessage } from '@plunge/contracts';
import { exchange, request, RequestFailure, written$ } from './http';

const TOPIC_EVERY_MS = 2_000;
const TIME_EVERY_MS = 5_000;
const TIME_WITHIN_MS = 6_000;
const TOPIC_WITHIN_MS = 12_000;

interface Listener {
  /** The server has answered for the first time, or after it was lost, restarted or restored. */
  opened(): void;
  lost(): void;
  receive(message: ServerMessage): void;
}

/** A topic's latest answer. */
interface Latest {
  message?: ServerMessage;
  etag?: string | null;
}

/**
 * Gets over HTTP what a socket would bring. Each topic has one request at a time, so its answers come in order.
 * No request is held open: a browser has only six connections for all its tabs, and sheets need them too.
 */
export class Polling {
  /** A topic that is left and followed again gets a new record, which ends its earlier loop. */
  private readonly topics = new Map<string, Latest>();
  /** Several servers may take turns to answer, so only an epoch that was never seen is news. */
  private readonly epochs = new Set<string>();
  private isReached = false;
  private isStopped = false;

  constructor(private readonly listener: Listener) {
    void this.pollTime();
  }

  follow(topic: string): void {
    if (!this.topics.has(topic)) void this.pollTopic(topic);
  }

  leave(topic: string): void {
    this.topics.delete(topic);
  }

  /** Answers that are still on their way are ignored. */
  stop(): void {
    this.isStopped = true;
    this.topics.clear();
  }

  private async pollTime(): Promise<void> {
    while (!this.isStopped) {
      const sent = Date.now();
      const answer = await request('GET live/time', { timeoutMs: TIME_WITHIN_MS }).catch(() => undefined);
      if (this.isStopped) return;
      if (answer) {
        if (this.epochs.size > 0 && !this.epochs.has(answer.epoch)) this.isReached = false;
        this.epochs.add(answer.epoch);
        this.listener.receive({ type: 'pong', sent, now: answer.now });
      }
      this.noteReached(answer !== undefined);
      await new Promise((resolve) => setTimeout(resolve, answer ? TIME_EVERY_MS : TOPIC_EVERY_MS));
    }
  }

  private async pollTopic(topic: string): Promise<void> {
    const latest: Latest = {};
    const isFollowed = (): boolean => this.topics.get(topic) === latest;
    const tableCode = topic.startsWith('table/')
      ? decodeURIComponent(topic.slice('table/'.length))
      : undefined;
    const query = { topic: tableCode === undefined ? topic : 'table' };
    this.topics.set(topic, latest);
    while (isFollowed()) {
      const due = nextPoll();
      const headers = latest.etag ? { 'if-none-match': latest.etag } : undefined;
      const result = await exchange('GET live/snapshot', {
        query,
        tableCode,
        headers,
        timeoutMs: TOPIC_WITHIN_MS,
      }).catch((failure: RequestFailure) => failure);
      if (!isFollowed()) return;
      if (!(result instanceof RequestFailure)) {
        latest.message = result.answer ?? latest.message;
        latest.etag = result.etag;
        this.noteReached(true);
        // A restore can take back a tap that no snapshot ever showed. A table learns of that from an unchanged one.
        if (latest.message && (result.answer || tableCode)) this.listener.receive(latest.message);
      } else if (result.code === 'unreachable') {
        this.noteReached(false);
      } else if (result.code !== 'not-ready') {
        // As on the socket, a refusal ends the subscription.
        this.leave(topic);
        this.listener.receive({
          type: 'refused',
          topic,
          problem: { code: result.code, message: result.message },
        });
      }
      await due;
    }
  }

  private noteReached(isReached: boolean): void {
    const wasReached = this.isReached;
    this.isReached = isReached;
    if (!isReached) this.listener.lost();
    else if (!wasReached) this.listener.opened();
  }
}

/** What a page writes comes back through its topics, so a write ends the wait. */
function nextPoll(): Promise<void> {
  return new Promise((resolve) => {
    const end = (): void => {
      clearTimeout(timer);
      writes.unsubscribe();
      resolve();
    };
    const timer = setTimeout(end, TOPIC_EVERY_MS);
    const writes = written$.subscribe(end);
  });
}
