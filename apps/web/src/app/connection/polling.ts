import type { ServerMessage } from '@plunge/contracts';
import { merge, Subject } from 'rxjs';
import { exchange, request, RequestFailure, written$ } from './http';

const TOPIC_EVERY_MS = 2_000;
const TIME_EVERY_MS = 5_000;
const TIME_WITHIN_MS = 6_000;
const TOPIC_WITHIN_MS = 12_000;
const TABLE = 'table/';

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

type Result = { answer?: ServerMessage; etag: string | null } | RequestFailure;

/**
 * Gets over HTTP what a socket would bring. Each topic has one request at a time, so its answers come in order.
 * No request is held open: a browser has only six connections for all its tabs, and sheets need them too.
 */
export class Polling {
  /** A topic that is left and followed again gets a new record, so an earlier request's answer is ignored. */
  private readonly topics = new Map<string, Latest>();
  /** Several servers may take turns to answer, so only an epoch that was never seen is news. */
  private readonly epochs = new Set<string>();
  private readonly followed$ = new Subject<void>();
  private isReached = false;
  private isStopped = false;

  constructor(private readonly listener: Listener) {
    void this.pollTime();
    void this.pollTopics();
  }

  follow(topic: string): void {
    if (this.topics.has(topic)) return;
    this.topics.set(topic, {});
    this.followed$.next();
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

  /** A screen may join several topics, as a draft joins a round and its matches, so their answers are given together. */
  private async pollTopics(): Promise<void> {
    while (!this.isStopped) {
      const due = this.nextPoll();
      const asked = await Promise.all(
        [...this.topics].map(async ([topic, latest]) => ({
          topic,
          latest,
          result: await ask(topic, latest),
        })),
      );
      if (this.isStopped) return;
      if (asked.length > 0) this.noteReached(!asked.some(({ result }) => isLost(result)));
      for (const { topic, latest, result } of asked)
        if (this.topics.get(topic) === latest) this.take(topic, latest, result);
      await due;
    }
  }

  private take(topic: string, latest: Latest, result: Result): void {
    if (!(result instanceof RequestFailure)) {
      latest.message = result.answer ?? latest.message;
      latest.etag = result.etag;
      // A restore can take back a tap that no snapshot ever showed. A table learns of that from an unchanged one.
      if (latest.message && (result.answer || topic.startsWith(TABLE))) this.listener.receive(latest.message);
    } else if (
      result.code !== 'unreachable' &&
      result.code !== 'server-fault' &&
      result.code !== 'not-ready'
    ) {
      // As on the socket, a refusal ends the subscription.
      this.leave(topic);
      this.listener.receive({
        type: 'refused',
        topic,
        problem: {
          code: result.code,
          message: result.message,
          key: result.said.key,
          values: result.said.values,
        },
      });
    }
  }

  /** A new topic ends the wait, and so does a write, since its effect comes back through the topics. */
  private nextPoll(): Promise<void> {
    return new Promise((resolve) => {
      const end = (): void => {
        clearTimeout(timer);
        wakers.unsubscribe();
        resolve();
      };
      const timer = setTimeout(end, TOPIC_EVERY_MS);
      const wakers = merge(this.followed$, written$).subscribe(end);
    });
  }

  private noteReached(isReached: boolean): void {
    const wasReached = this.isReached;
    this.isReached = isReached;
    if (!isReached) this.listener.lost();
    else if (!wasReached) this.listener.opened();
  }
}

function ask(topic: string, { etag }: Latest): Promise<Result> {
  const isTable = topic.startsWith(TABLE);
  return exchange('GET live/snapshot', {
    query: { topic: isTable ? 'table' : topic },
    tableCode: isTable ? decodeURIComponent(topic.slice(TABLE.length)) : undefined,
    headers: etag ? { 'if-none-match': etag } : undefined,
    timeoutMs: TOPIC_WITHIN_MS,
  }).catch((failure: RequestFailure) => failure);
}

/** A fault on the server may pass, as a lost network does. */
function isLost(result: Result): boolean {
  return result instanceof RequestFailure && ['unreachable', 'server-fault'].includes(result.code);
}
