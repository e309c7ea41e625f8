import type { Duplex } from 'node:stream';
import { WebSocket } from 'ws';
import type { Frame } from './frame';
import type { Subscription } from './subscription';
import type { Credentials } from './topics';

const SLOWEST_MS = 30_000;
/** Enough for a page to give up 50 topics and ask for 50 more, as it connects. */
const MESSAGES_AT_ONCE = 200;
const MESSAGES_A_SECOND = 10;

/** One socket. While it is behind, it is owed only the latest frame of each topic, and if it stays behind it is dropped. */
export class Viewer {
  /** By path. */
  readonly subscriptions = new Map<string, Subscription>();
  private behind?: { owed: Map<string, Frame>; patience: NodeJS.Timeout };
  private allowance = MESSAGES_AT_ONCE;
  private countedAt = Date.now();

  /** Frames go straight to the `wire` under the socket, as they are framed already. */
  constructor(
    readonly socket: WebSocket,
    private readonly wire: Duplex,
    readonly credentials: Credentials,
    private readonly takesGzip: boolean,
  ) {}

  /** Gives the number of bytes written. */
  send(slot: string, frame: Frame): number {
    if (this.socket.readyState !== WebSocket.OPEN) return 0;
    if (this.behind) {
      this.behind.owed.set(slot, frame);
      return 0;
    }
    const bytes = frame.bytes(this.takesGzip);
    if (!this.wire.write(bytes) && this.wire.writableLength > 0) this.fallBehind();
    return bytes.length;
  }

  /** Counts messages from the socket, and says whether it is within its allowance. One that is not is closed. */
  spend(messages: number): boolean {
    const now = Date.now();
    const earned = (Math.max(0, now - this.countedAt) / 1000) * MESSAGES_A_SECOND;
    this.allowance = Math.min(MESSAGES_AT_ONCE, this.allowance + earned) - messages;
    this.countedAt = now;
    if (this.allowance < 0) this.dismiss(1008, 'Too many messages.');
    return this.socket.readyState === WebSocket.OPEN;
  }

  /** Says why, and reads no more: waiting for the goodbye in return would mean reading a flood to its end. */
  dismiss(code: number, reason: string): void {
    if (this.socket.readyState !== WebSocket.OPEN) return;
    this.socket.pause();
    this.socket.close(code, reason);
    setTimeout(() => this.drop(), 250).unref();
  }

  drop(): void {
    clearTimeout(this.behind?.patience);
    this.socket.terminate();
  }

  private fallBehind(): void {
    const behind = {
      owed: new Map<string, Frame>(),
      patience: setTimeout(() => this.drop(), SLOWEST_MS).unref(),
    };
    this.behind = behind;
    this.wire.once('drain', () => {
      clearTimeout(behind.patience);
      this.behind = undefined;
      for (const [slot, frame] of behind.owed) this.send(slot, frame);
    });
  }
}
