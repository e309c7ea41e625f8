import { inject, Injectable, signal, type OnDestroy } from '@angular/core';
import type { ServerMessage } from '@plunge/contracts';
import { Subject } from 'rxjs';
import { Polling } from './polling';
import { ServerTime } from './server-time';
import { Socket } from './socket';

/** A socket that works opens well within this, so its page never polls. */
const POLL_AFTER_MS = 1_000;
const AFTER_FAULT_MS = 5_000;

/**
 * The page's topics and the server's time: over the socket while it is open, and over HTTP whenever it is not.
 * Only one of the two is listened to at a time, and each starts by asking afresh, so no snapshot is older than the last.
 */
@Injectable({ providedIn: 'root' })
export class ServerConnection implements OnDestroy {
  readonly state = signal<'connecting' | 'open' | 'lost'>('connecting');
  /** The server has been reached anew, and anything may have changed on it. */
  readonly opened$ = new Subject<void>();
  readonly messages$ = new Subject<ServerMessage>();

  private readonly time = inject(ServerTime);
  private readonly topics = new Set<string>();
  private polling?: Polling;
  private pollingTimer?: ReturnType<typeof setTimeout>;
  private readonly socket = new Socket({
    opened: () => {
      this.stopPolling();
      this.open();
    },
    closed: () => this.pollSoon(),
    receive: (message) => this.receive(message),
    isNeeded: () => this.state() !== 'open',
  });

  constructor() {
    this.pollSoon();
  }

  ngOnDestroy(): void {
    this.stopPolling();
  }

  get isPolling(): boolean {
    return this.polling !== undefined;
  }

  follow(topic: string): void {
    this.topics.add(topic);
    this.socket.send({ event: 'subscribe', data: { topic } });
    this.polling?.follow(topic);
  }

  leave(topic: string): void {
    this.topics.delete(topic);
    this.socket.send({ event: 'unsubscribe', data: { topic } });
    this.polling?.leave(topic);
  }

  /** Starts over. The server reads a socket's sign-in cookie only as it opens, so call this after signing in. */
  reconnect(): void {
    this.socket.connect();
    if (this.polling) this.startPolling();
    else this.pollSoon();
  }

  private open(): void {
    this.state.set('open');
    for (const topic of this.topics) this.follow(topic);
    this.opened$.next();
  }

  private receive(message: ServerMessage): void {
    if (message.type === 'pong') this.time.sample(message.sent, message.now);
    if (message.type === 'refused' && message.topic && message.problem.code === 'server-fault') {
      const { topic } = message;
      setTimeout(() => this.topics.has(topic) && this.follow(topic), AFTER_FAULT_MS);
      // A public page would take any refusal to mean that the event is gone.
      if (topic.startsWith('public/')) return;
    }
    this.messages$.next(message);
  }

  private pollSoon(): void {
    if (!this.polling) this.pollingTimer ??= setTimeout(() => this.startPolling(), POLL_AFTER_MS);
  }

  private startPolling(): void {
    this.stopPolling();
    this.polling = new Polling({
      opened: () => this.open(),
      lost: () => this.state.set('lost'),
      receive: (message) => this.receive(message),
    });
  }

  private stopPolling(): void {
    clearTimeout(this.pollingTimer);
    this.polling?.stop();
    this.polling = this.pollingTimer = undefined;
  }
}
