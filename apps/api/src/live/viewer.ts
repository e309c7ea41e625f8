import type { Duplex } from 'node:stream';
import { WebSocket } from 'ws';
import type { EncodedMessage } from './encoded-message';
import type { Subscription } from './subscription';
import type { Credentials } from './topics';

const MAX_BACKLOG_MS = 30_000;
/** Enough for a page to give up 50 topics and ask for 50 more, as it connects. */
const MAX_MESSAGE_BURST = 200;
const MAX_MESSAGES_A_SECOND = 10;
/** Time for a closing frame to leave before the connection is cut. */
const CLOSE_GRACE_MS = 250;

/** One client's socket, with back-pressure on what it is sent and a rate limit on what it sends. */
export class Viewer {
  /** By path. */
  readonly subscriptions = new Map<string, Subscription>();
  /** Set while the client reads too slowly. Only the latest message of each topic waits for it. */
  private backlog?: { latest: Map<string, EncodedMessage>; timeout: NodeJS.Timeout };
  private tokens = MAX_MESSAGE_BURST;
  private refilledAt = Date.now();

  /** `connection` is the stream under the socket. Unlike `ws`, it tells when its buffer has drained. */
  constructor(
    readonly socket: WebSocket,
    readonly connection: Duplex,
    readonly credentials: Credentials,
    private readonly acceptsGzip: boolean,
  ) {}

  get isOpen(): boolean {
    return this.socket.readyState === WebSocket.OPEN;
  }

  /** Returns the number of bytes sent. In a backlog, a message replaces an earlier one with the same key. */
  send(key: string, message: EncodedMessage): number {
    if (!this.isOpen) return 0;
    if (this.backlog) {
      this.backlog.latest.set(key, message);
      return 0;
    }
    const { data, binary } = message.payload(this.acceptsGzip);
    this.socket.send(data, { binary });
    if (this.connection.writableNeedDrain && this.connection.writableLength > 0) this.waitForDrain();
    return data.length;
  }

  /** Counts received messages against a token bucket, and closes a socket that has emptied it. */
  countReceived(messages: number): void {
    const now = Date.now();
    const refill = (Math.max(0, now - this.refilledAt) / 1000) * MAX_MESSAGES_A_SECOND;
    this.tokens = Math.min(MAX_MESSAGE_BURST, this.tokens + refill) - messages;
    this.refilledAt = now;
    if (this.tokens >= 0 || !this.isOpen) return;
    // Waiting for the client's own closing frame would mean reading the rest of its flood.
    this.socket.pause();
    // Not translated: a socket's closing reason is never shown.
    this.socket.close(1008, 'Too many messages.');
    this.dropSoon();
  }

  dropSoon(): void {
    setTimeout(() => this.drop(), CLOSE_GRACE_MS).unref();
  }

  /** Cuts the connection. A page then connects again by itself. */
  drop(): void {
    clearTimeout(this.backlog?.timeout);
    this.socket.terminate();
  }

  private waitForDrain(): void {
    const latest = new Map<string, EncodedMessage>();
    const timeout = setTimeout(() => this.drop(), MAX_BACKLOG_MS).unref();
    this.backlog = { latest, timeout };
    this.connection.once('drain', () => {
      clearTimeout(timeout);
      this.backlog = undefined;
      for (const [key, message] of latest) this.send(key, message);
    });
  }
}
