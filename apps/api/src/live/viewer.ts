import type { WebSocket } from 'ws';
import type { Frame } from './frame';
import type { Credentials } from './topics';

const BACKLOG_BYTES = 16_384;
const SLOWEST_MS = 30_000;

/** One socket. While it is behind, it is owed only the latest frame of each topic, and if it stays behind it is dropped. */
export class Viewer {
  /** Each topic that it has asked for, by path, with a mark of the latest asking. */
  readonly wanted = new Map<string, symbol>();
  private readonly owed = new Map<string, Frame>();
  private patience?: NodeJS.Timeout;

  constructor(
    private readonly socket: WebSocket,
    readonly credentials: Credentials,
    private readonly takesGzip: boolean,
  ) {}

  send(slot: string, frame: Frame): void {
    this.owed.set(slot, frame);
    this.flush();
  }

  drop(): void {
    clearTimeout(this.patience);
    this.owed.clear();
    this.socket.terminate();
  }

  private readonly flush = (): void => {
    for (const [slot, frame] of this.owed) {
      if (this.socket.bufferedAmount > BACKLOG_BYTES) {
        this.patience ??= setTimeout(() => this.drop(), SLOWEST_MS).unref();
        return;
      }
      this.owed.delete(slot);
      const { data, binary } = frame.bytes(this.takesGzip);
      this.socket.send(data, { binary }, this.flush);
    }
    clearTimeout(this.patience);
    this.patience = undefined;
  };
}
