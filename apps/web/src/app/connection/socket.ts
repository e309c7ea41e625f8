import { inject, Injectable, signal } from '@angular/core';
import type { ClientMessage, ServerMessage } from '@plunge/contracts';
import { concatMap, fromEvent, interval, merge, Subject, type Subscription } from 'rxjs';
import { ServerTime } from './server-time';

const PING_EVERY_MS = 10_000;
const ANSWER_WITHIN_MS = 8_000;
const MAX_RETRY_DELAY_MS = 4_000;

/** One WebSocket that keeps itself open. A dead link often looks open, so silence after a ping counts as a drop. */
@Injectable({ providedIn: 'root' })
export class Socket {
  private readonly time = inject(ServerTime);
  private current?: { socket: WebSocket; listeners: Subscription };
  private failures = 0;
  private deadline?: ReturnType<typeof setTimeout>;
  private retry?: ReturnType<typeof setTimeout>;

  readonly state = signal<'connecting' | 'open' | 'lost'>('connecting');
  readonly opened$ = new Subject<void>();
  readonly messages$ = new Subject<ServerMessage>();

  constructor() {
    interval(PING_EVERY_MS).subscribe(() => this.ping());
    merge(
      fromEvent(document, 'visibilitychange'),
      fromEvent(window, 'online'),
      fromEvent(window, 'pageshow'),
    ).subscribe(() => (this.current ? this.ping() : this.reconnect()));
    this.reconnect();
  }

  /** Sends if the socket is open, and otherwise does nothing: subscriptions are renewed on `opened$`. */
  send(message: ClientMessage): void {
    if (this.current?.socket.readyState === WebSocket.OPEN) this.current.socket.send(JSON.stringify(message));
  }

  /** Opens a new socket now. The server reads the sign-in cookie only then, so call it after signing in. */
  reconnect(): void {
    this.close();
    const query = 'DecompressionStream' in window ? '?gzip' : '';
    const socket = new WebSocket(`${location.origin.replace(/^http/, 'ws')}/api/live${query}`);
    const listeners = fromEvent<MessageEvent<string | Blob>>(socket, 'message')
      .pipe(concatMap(({ data }) => decode(data)))
      .subscribe({ next: (message) => this.receive(message), error: () => this.lose() });
    listeners.add(fromEvent(socket, 'close').subscribe(() => this.lose()));
    listeners.add(
      fromEvent(socket, 'open').subscribe(() => {
        this.state.set('open');
        this.ping();
        this.opened$.next();
      }),
    );
    this.current = { socket, listeners };
    this.expectAnswer();
  }

  private ping(): void {
    if (this.current?.socket.readyState !== WebSocket.OPEN) return;
    this.send({ event: 'ping', data: { sent: Date.now() } });
    this.expectAnswer();
  }

  private expectAnswer(): void {
    this.deadline ??= setTimeout(() => this.lose(), ANSWER_WITHIN_MS);
  }

  private receive(message: ServerMessage): void {
    clearTimeout(this.deadline);
    this.deadline = undefined;
    this.failures = 0;
    if (message.type === 'pong') this.time.sample(message.sent, message.now);
    this.messages$.next(message);
  }

  private lose(): void {
    this.close();
    this.state.set('lost');
    // The jitter keeps all phones from reconnecting at the same instant after a restart.
    const wait = Math.min(MAX_RETRY_DELAY_MS, 250 * 2 ** this.failures++) * (0.5 + Math.random() / 2);
    this.retry = setTimeout(() => this.reconnect(), wait);
  }

  private close(): void {
    clearTimeout(this.retry);
    clearTimeout(this.deadline);
    this.deadline = undefined;
    this.current?.listeners.unsubscribe();
    this.current?.socket.close();
    this.current = undefined;
  }
}

async function decode(data: string | Blob): Promise<ServerMessage> {
  const text =
    typeof data === 'string'
      ? data
      : await new Response(data.stream().pipeThrough(new DecompressionStream('gzip'))).text();
  return JSON.parse(text) as ServerMessage;
}
