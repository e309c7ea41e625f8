import type { ClientMessage, ServerMessage } from '@plunge/contracts';
import { concatMap, fromEvent, type Subscription } from 'rxjs';

const PING_EVERY_MS = 10_000;
const OPEN_WITHIN_MS = 8_000;
const ANSWER_WITHIN_MS = 4_000;
const MAX_RETRY_DELAY_MS = 4_000;
/** Where sockets are blocked for good, a room full of phones should not keep knocking. */
const MAX_UNNEEDED_RETRY_DELAY_MS = 16_000;

interface Listener {
  opened(): void;
  closed(): void;
  receive(message: ServerMessage): void;
  /** Whether the page has no other way to the server. */
  isNeeded(): boolean;
}

/**
 * One WebSocket that keeps trying to be open. A dead link often looks open, and a filter may accept a socket and pass
 * nothing on. So it counts as open only once the server has answered a ping, and silence after a ping counts as a drop.
 */
export class Socket {
  private current?: { socket: WebSocket; listeners: Subscription; isOpen: boolean };
  private failures = 0;
  private deadline?: ReturnType<typeof setTimeout>;
  private retry?: ReturnType<typeof setTimeout>;

  constructor(private readonly listener: Listener) {
    const wake = (): void => (this.current ? this.ping() : this.connect());
    document.addEventListener('visibilitychange', wake);
    addEventListener('online', wake);
    addEventListener('pageshow', wake);
    setInterval(() => this.ping(), PING_EVERY_MS);
    this.connect();
  }

  /** Sends if the socket is open, and otherwise does nothing. */
  send(message: ClientMessage): void {
    if (this.current?.isOpen) this.write(message);
  }

  /** Replaces the socket with a new one. */
  connect(): void {
    this.close();
    const query = 'DecompressionStream' in window ? '?gzip' : '';
    const socket = new WebSocket(`${location.origin.replace(/^http/, 'ws')}/api/live${query}`);
    const listeners = fromEvent<MessageEvent<string | Blob>>(socket, 'message')
      .pipe(concatMap(({ data }) => decode(data)))
      .subscribe({ next: (message) => this.receive(message), error: () => this.lose() });
    listeners.add(fromEvent(socket, 'close').subscribe(() => this.lose()));
    listeners.add(fromEvent(socket, 'open').subscribe(() => this.ping()));
    this.current = { socket, listeners, isOpen: false };
    this.deadline = setTimeout(() => this.lose(), OPEN_WITHIN_MS);
  }

  private write(message: ClientMessage): void {
    if (this.current?.socket.readyState === WebSocket.OPEN) this.current.socket.send(JSON.stringify(message));
  }

  private ping(): void {
    this.write({ event: 'ping', data: { sent: Date.now() } });
    if (this.current) this.deadline ??= setTimeout(() => this.lose(), ANSWER_WITHIN_MS);
  }

  private receive(message: ServerMessage): void {
    clearTimeout(this.deadline);
    this.deadline = undefined;
    this.failures = 0;
    if (this.current?.isOpen === false) {
      this.current.isOpen = true;
      this.listener.opened();
    }
    this.listener.receive(message);
  }

  private lose(): void {
    this.close();
    this.listener.closed();
    const longest = this.listener.isNeeded() ? MAX_RETRY_DELAY_MS : MAX_UNNEEDED_RETRY_DELAY_MS;
    // The jitter keeps all phones from reconnecting at the same instant after a restart.
    const wait = Math.min(longest, 250 * 2 ** this.failures++) * (0.5 + Math.random() / 2);
    this.retry = setTimeout(() => this.connect(), wait);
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
