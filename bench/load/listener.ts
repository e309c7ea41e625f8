import { connect, type Socket } from 'node:net';

const shared = Buffer.alloc(1 << 20);

/** A WebSocket that counts its messages without keeping them, so that one process can hold thousands. */
export class Listener {
  heard = 0;
  onMessage?: () => void;
  private readonly socket: Socket;
  private head: number[] = [];
  private remaining = 0;
  /** The latest bytes of the server's answer to the upgrade, until it has ended. */
  private greeting?: number = 0;
  private readonly opened: Promise<void>;
  private onOpen = () => {};

  constructor(port: number, path: string) {
    const callback = (length: number) => (this.read(length), true);
    this.socket = connect({ port, host: '127.0.0.1', onread: { buffer: shared, callback } });
    this.opened = new Promise((resolve, reject) => {
      this.onOpen = resolve;
      this.socket.on('error', reject);
    });
    this.socket.write(
      `GET ${path} HTTP/1.1\r\nhost: 127.0.0.1\r\nupgrade: websocket\r\nconnection: upgrade\r\nsec-websocket-version: 13\r\nsec-websocket-key: cGx1bmdlIGJlbmNobWFyaw==\r\n\r\n`,
    );
  }

  get isOpen() {
    return !this.socket.destroyed;
  }

  /** A short text, under a mask of zeros. */
  async say(text: string) {
    await this.opened;
    this.socket.write(
      Buffer.concat([Buffer.of(0x81, 0xfe, text.length >> 8, text.length, 0, 0, 0, 0), Buffer.from(text)]),
    );
  }

  async subscribe(topic: string) {
    const heard = this.next();
    await this.say(JSON.stringify({ event: 'subscribe', data: { topic } }));
    await heard;
  }

  next() {
    return new Promise<void>((resolve) => (this.onMessage = resolve));
  }

  close() {
    this.socket.destroy();
  }

  private read(length: number) {
    for (let at = 0; at < length;) {
      if (this.greeting !== undefined) {
        this.greeting = (this.greeting << 8) | shared[at++];
        if (this.greeting === 0x0d0a0d0a) this.greeting = void this.onOpen();
      } else if (this.remaining === 0) {
        this.readHead(shared[at++]);
      } else {
        const taken = Math.min(this.remaining, length - at);
        at += taken;
        if ((this.remaining -= taken) > 0) continue;
        this.heard++;
        this.onMessage?.();
      }
    }
  }

  private readHead(byte: number) {
    const [, short, ...long] = (this.head = [...this.head, byte]);
    if (short === undefined || long.length < ({ 126: 2, 127: 8 }[short] ?? 0)) return;
    this.remaining = short < 126 ? short : long.reduce((sum, each) => sum * 256 + each, 0);
    this.head = [];
  }
}

/** Opens so many, a hundred at a time. */
export async function crowd(size: number, open: (index: number) => Promise<Listener>) {
  const listeners: Listener[] = [];
  while (listeners.length < size) {
    const [from, length] = [listeners.length, Math.min(100, size - listeners.length)];
    listeners.push(...(await Promise.all(Array.from({ length }, (_, index) => open(from + index)))));
  }
  return listeners;
}
