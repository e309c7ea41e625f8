import { connect, type Socket } from 'node:net';

export interface Answer {
  status: number;
  text: string;
  etag?: string;
}

/** One kept-alive HTTP connection, one request at a time. It does the least that works, as it shares the machine with the server. */
export class Connection {
  private socket?: Socket;
  private waiting?: { resolve(answer: Answer): void; reject(error: Error): void };

  constructor(private readonly port: number) {}

  get isOpen() {
    return this.socket !== undefined;
  }

  put(path: string, code: string, body: string): Promise<Answer> {
    const head = `PUT ${path} HTTP/1.1\r\nhost: 127.0.0.1\r\nauthorization: Bearer ${code}\r\ncontent-type: application/json\r\ncontent-length: ${Buffer.byteLength(body)}`;
    return this.send(head, body);
  }

  get(path: string, headers: Record<string, string> = {}): Promise<Answer> {
    const lines = Object.entries({ host: '127.0.0.1', ...headers }).map((header) => header.join(': '));
    return this.send([`GET ${path} HTTP/1.1`, ...lines].join('\r\n'), '');
  }

  close() {
    this.socket?.destroy();
  }

  private send(head: string, body: string): Promise<Answer> {
    return new Promise((resolve, reject) => {
      this.waiting = { resolve, reject };
      (this.socket ??= this.open()).write(`${head}\r\n\r\n${body}`);
    });
  }

  private open() {
    const socket = connect({ port: this.port, host: '127.0.0.1', noDelay: true }).setEncoding('latin1');
    let text = '';
    socket.on('data', (piece) => {
      text += piece;
      const bodyAt = text.indexOf('\r\n\r\n') + 4;
      if (bodyAt < 4 || text.length < bodyAt + Number(/content-length: (\d+)/i.exec(text)?.[1] ?? 0)) return;
      const answer = {
        status: Number(text.slice(9, 12)),
        text: text.slice(bodyAt),
        etag: /etag: (\S+)/i.exec(text)?.[1],
      };
      if (/connection: close/i.test(text)) this.socket = void socket.removeAllListeners('close').destroy();
      text = '';
      this.waiting?.resolve(answer);
    });
    socket.on('error', () => undefined);
    socket.on('close', () => {
      this.socket = undefined;
      this.waiting?.reject(new Error('The connection was lost.'));
    });
    return socket;
  }
}
