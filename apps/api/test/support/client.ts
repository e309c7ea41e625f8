// Talks to a server as a page would, over HTTP and the socket. Jest, the browser tests and the benchmarks all use it.
import { once } from 'node:events';
import type { TopicName, TopicParams, Topics } from '@plunge/contracts';
import { WebSocket } from 'ws';

export class Client {
  cookie = '';

  constructor(
    readonly origin: string,
    private readonly headers: Record<string, string> = {},
  ) {}

  /** Any answer, with its body parsed if it is JSON. The path is below /api/. */
  async send(method: string, path: string, body?: unknown, headers: Record<string, string> = {}) {
    const raw = body instanceof Uint8Array || typeof body === 'string';
    const type = body instanceof Uint8Array ? 'application/octet-stream' : 'application/json';
    const response = await fetch(`${this.origin}/api/${path}`, {
      method,
      headers: {
        cookie: this.cookie,
        connection: 'close',
        ...(body === undefined ? {} : { 'content-type': type }),
        ...this.headers,
        ...headers,
      },
      body: raw ? body : JSON.stringify(body),
    });
    this.cookie = response.headers.get('set-cookie')?.split(';')[0] ?? this.cookie;
    const text = await response.text();
    const isJson = response.headers.get('content-type')?.includes('json');
    return {
      status: response.status,
      headers: response.headers,
      text,
      body: isJson && text ? JSON.parse(text) : text,
    };
  }

  /** The body of an answer that must be a success. */
  async ok(method: string, path: string, body?: unknown) {
    const answer = await this.send(method, path, body);
    if (answer.status >= 300) throw new Error(`${method} ${path} gave ${answer.status}: ${answer.text}`);
    return answer.body;
  }

  /** The bytes of a download. */
  async download(path: string) {
    const response = await fetch(`${this.origin}/api/${path}`, {
      headers: { cookie: this.cookie, connection: 'close' },
    });
    if (!response.ok) throw new Error(`GET ${path} gave ${response.status}: ${await response.text()}`);
    return Buffer.from(await response.arrayBuffer());
  }

  /** A socket that keeps its messages until they are asked for. */
  async connect(headers: Record<string, string> = {}, query = '') {
    const socket = new WebSocket(`${this.origin.replace('http', 'ws')}/api/live${query}`, {
      headers: { cookie: this.cookie, ...headers },
    });
    const frames: Buffer[] = [];
    socket.on('message', (frame: Buffer) => frames.push(frame));
    await once(socket, 'open');
    const nextFrame = async () => {
      while (frames.length === 0) await once(socket, 'message');
      return frames.shift() as Buffer;
    };
    const next = async () => JSON.parse(String(await nextFrame()));
    const send = (event: string, data: unknown) => socket.send(JSON.stringify({ event, data }));
    const subscribe = (topic: string) => (send('subscribe', { topic }), next());
    return { socket, send, subscribe, next, nextFrame };
  }

  /** The server's first answer to a subscription: a snapshot or a refusal. */
  async peek(topic: string) {
    const live = await this.connect();
    try {
      return await live.subscribe(topic);
    } finally {
      live.socket.terminate();
    }
  }

  /** Asks for a topic over HTTP, as a page with no socket does. */
  poll(topic: string, headers: Record<string, string> = {}) {
    const [, code] = /^table\/(.*)/.exec(topic) ?? [];
    const query = new URLSearchParams({ topic: code ? 'table' : topic });
    return this.send('GET', `live/snapshot?${query}`, undefined, {
      ...(code && { authorization: `Bearer ${code}` }),
      ...headers,
    });
  }

  async snapshot<Name extends TopicName>(name: Name, params: TopicParams<Name>): Promise<Topics[Name]> {
    const message = await this.peek(topicPath(name, params));
    if (message.type !== 'snapshot') throw new Error(`${name} was refused: ${message.problem.message}`);
    return message.snapshot;
  }
}

function topicPath(name: string, params: Record<string, string>) {
  return name.replace(/\{(\w+)}/g, (_, key) => params[key]);
}
