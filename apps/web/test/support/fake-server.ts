// Stands behind the page's fetch and WebSocket, and answers from an event in memory.
import { Refusal, snapshotOf, TOPIC_NAMES } from '@plunge/event';
import { MemoryEvent } from '../../../../libs/event/src/testing/memory-event';
import { bundleAt } from './bundles';
import { answer, tableWith, type Handlers } from './fake-routes';
import { pageErrors, wait } from './page';

const TOPICS = TOPIC_NAMES.map((name) => ({
  name,
  pattern: new RegExp(`^${name.replace(/\{(\w+)}/g, '(?<$1>[^/]+)')}$`),
}));

const reply = (status: number, value?: unknown, etag?: string) => ({
  status,
  ok: status < 300,
  headers: { get: () => etag ?? null },
  json: async () => structuredClone(value),
});

class FakeSocket extends EventTarget {
  static OPEN = 1;
  readyState = 0;
  /** The last message sent on each topic. */
  readonly topics = new Map<string, string>();

  emit(data: string) {
    setTimeout(() => this.dispatchEvent(new MessageEvent('message', { data })));
  }

  close() {
    this.readyState = 3;
    this.dispatchEvent(new Event('close'));
  }
}

export class FakeServer {
  /** While this is a list, snapshots go into it, and each is sent when the test calls it. */
  held?: { topic: string; send(): void }[];
  /** What the network does to sockets. One that hangs is never opened, answered or closed. */
  sockets: 'work' | 'hang' = 'work';
  /** Every request for a snapshot over HTTP. */
  readonly polls: { url: string; status: number }[] = [];
  /** While this is set, it answers every request but the one for the time. */
  failure?: { status: number; code: unknown; message: string };
  epoch = 'first';
  clockAheadMs = 0;
  /** A test's own answers, for routes that no event in memory can answer. */
  routes: Handlers = {};
  private isReachable = true;
  private socket?: FakeSocket;

  constructor(readonly event: MemoryEvent) {
    // Every write reaches the page, whether the page or the test made it.
    const write = event.write.bind(event);
    event.write = (...given) => {
      event.now = Math.max(event.now, Date.now());
      return write(...given).finally(() => this.push());
    };
    Object.assign(globalThis, { fetch: this.fetch, WebSocket: this.socketClass() });
  }

  static async with(teams: Parameters<typeof MemoryEvent.create>[0]) {
    return new FakeServer(await MemoryEvent.create(teams));
  }

  /** Another desk's request, at a path below the event's own. The page has seen its effect when this returns. */
  async ok(method: string, path: string, body?: unknown) {
    const url = `/api/events/${this.event.facts.event.id}${path && '/'}${path}`;
    const answered = await answer(this.event, method, url, body);
    await wait();
    return answered;
  }

  async publish() {
    await this.event.publish();
    await wait();
  }

  async finishRound() {
    await this.event.finishRound();
    await wait();
  }

  async wifi(state: 'on' | 'off') {
    this.isReachable = state === 'on';
    if (!this.isReachable) this.socket?.close();
    await wait(5000);
  }

  private readonly fetch = async (url: string, { method = 'GET', body, headers = {} }: RequestInit = {}) => {
    const bundle = bundleAt(url);
    if (bundle) return bundle;
    if (!this.isReachable) throw new TypeError('Failed to fetch');
    if (!url.startsWith('/api/')) return reply(404);
    if (url === '/api/live/time')
      return reply(200, { now: Date.now() + this.clockAheadMs, epoch: this.epoch });
    if (this.failure) return reply(this.failure.status, this.failure);
    if (url.startsWith('/api/live/snapshot')) return this.poll(url, headers as Record<string, string>);
    try {
      const sent = typeof body === 'string' ? JSON.parse(body) : body;
      const answered = await answer(
        this.event,
        method,
        url,
        sent,
        headers as Record<string, string>,
        this.routes,
      );
      return reply(answered === undefined ? 204 : 200, answered);
    } catch (error) {
      if (error instanceof Refusal) return reply(400, error.problem);
      pageErrors.push(error);
      throw error;
    }
  };

  private async poll(url: string, headers: Record<string, string>) {
    const asked = new URLSearchParams(url.split('?')[1]).get('topic')!;
    const topic = asked === 'table' ? headers.authorization.replace('Bearer ', 'table/') : asked;
    const message = { topic, ...this.read(topic) };
    const etag = JSON.stringify(message);
    const status = message.problem ? 400 : etag === headers['if-none-match'] ? 304 : 200;
    this.polls.push({ url, status });
    const { held } = this;
    if (held) await new Promise<void>((send) => held.push({ topic, send }));
    return reply(status, message.problem ?? message, etag);
  }

  private socketClass() {
    const hangs = () => this.sockets === 'hang';
    const connect = (socket: FakeSocket) => {
      if (hangs()) return;
      if (!this.isReachable) return socket.close();
      this.socket = socket;
      socket.readyState = FakeSocket.OPEN;
      socket.dispatchEvent(new Event('open'));
    };
    const push = () => this.push();
    return class extends FakeSocket {
      constructor() {
        super();
        setTimeout(() => connect(this));
      }

      send(text: string) {
        if (hangs()) return;
        const { event, data } = JSON.parse(text);
        if (event === 'ping') this.emit(JSON.stringify({ type: 'pong', sent: data.sent, now: Date.now() }));
        if (event === 'unsubscribe') this.topics.delete(data.topic);
        if (event !== 'subscribe') return;
        this.topics.set(data.topic, '');
        push();
      }
    };
  }

  /** Ends every subscription on the socket, as the server does when it fails to read the event. */
  failSubscriptions() {
    const problem = { code: 'server-fault', message: 'Something went wrong.' };
    for (const topic of this.socket.topics.keys())
      this.socket.emit(JSON.stringify({ type: 'refused', topic, problem }));
    this.socket.topics.clear();
  }

  private push() {
    const { socket } = this;
    if (socket?.readyState !== FakeSocket.OPEN || this.sockets === 'hang') return;
    for (const [topic, last] of socket.topics) {
      const message = JSON.stringify({ topic, ...this.read(topic) });
      if (message === last) continue;
      socket.topics.set(topic, message);
      if (this.held) this.held.push({ topic, send: () => socket.emit(message) });
      else socket.emit(message);
    }
  }

  private read(topic: string) {
    const { name, pattern } = TOPICS.find(({ pattern }) => pattern.test(topic))!;
    const params = { ...pattern.exec(topic)?.groups };
    try {
      if (params.code) params.code = tableWith(this.event, params.code).code;
      return { type: 'snapshot', snapshot: snapshotOf(name, this.event.facts, params) };
    } catch (error) {
      if (error instanceof Refusal) return { type: 'refused', problem: error.problem };
      throw error;
    }
  }
}
