import { execFileSync } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { request, type IncomingMessage, type ServerResponse } from 'node:http';
import { createServer, type Server } from 'node:https';
import { connect, type AddressInfo } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { Duplex } from 'node:stream';
import { text } from 'node:stream/consumers';
import { HOST } from './browser';

type State = 'up' | 'unreachable' | 'bad gateway' | 'silent';
const MAIN = /main-\w+\.js/;

function selfSigned() {
  const folder = mkdtempSync(join(tmpdir(), 'plunge-https-'));
  const asked = `req -x509 -newkey rsa:2048 -nodes -days 1 -subj /CN=${HOST} -keyout key -out cert`;
  execFileSync('openssl', asked.split(' '), { cwd: folder, stdio: 'pipe' });
  const [key, cert] = ['key', 'cert'].map((name) => readFileSync(join(folder, name)));
  rmSync(folder, { recursive: true });
  return { key, cert };
}

/** HTTPS in front of a server on loopback. It can fail as a network does, and rename the program as an upgrade does. */
export class HttpsProxy {
  /** With this, the main script is `main-VERSION.js`, and is gone under any other name. */
  version?: string;
  private main = '';
  private state: State = 'up';
  private readonly sockets = new Set<Duplex>();
  private readonly server: Server;

  private constructor(private readonly port: number) {
    this.server = createServer(selfSigned(), (asked, answer) => this.pass(asked, answer))
      .on('upgrade', (asked, socket) => this.passSocket(asked, socket))
      .on('connection', (socket) => this.sockets.add(socket));
  }

  static async before(port: number) {
    const proxy = new HttpsProxy(port);
    await once(proxy.server.listen(0, '127.0.0.1'), 'listening');
    return proxy;
  }

  get origin() {
    return `https://${HOST}:${(this.server.address() as AddressInfo).port}`;
  }

  set(state: State) {
    this.state = state;
    for (const socket of this.sockets) socket.destroy();
    this.sockets.clear();
  }

  close() {
    this.set('unreachable');
    this.server.close();
  }

  private pass(asked: IncomingMessage, answer: ServerResponse) {
    if (this.state === 'unreachable') return void answer.destroy();
    if (this.state === 'bad gateway') return void answer.writeHead(502).end();
    if (this.state === 'silent') return;
    const { method, url = '' } = asked;
    if (this.version && MAIN.test(url) && !url.includes(this.version))
      return void answer.writeHead(404).end();
    const isPage = url === '/m';
    const headers = {
      ...asked.headers,
      ...(isPage && { 'accept-encoding': 'identity', 'if-none-match': '' }),
    };
    const path = url.replace(MAIN, this.main);
    const passed = request(
      { host: '127.0.0.1', port: this.port, method, path, headers, agent: false },
      async (given) => {
        if (isPage) delete given.headers['content-length'];
        answer.writeHead(given.statusCode, given.headers);
        if (!isPage) return void given.pipe(answer);
        const html = await text(given);
        [this.main] = MAIN.exec(html);
        answer.end(this.version ? html.replace(MAIN, `main-${this.version}.js`) : html);
      },
    );
    asked.pipe(passed.on('error', () => answer.destroy()));
  }

  private passSocket({ url, headers }: IncomingMessage, socket: Duplex) {
    if (this.state !== 'up') return void socket.destroy();
    const inner = connect(this.port, '127.0.0.1').on('error', () => socket.destroy());
    const lines = Object.entries(headers).map(([name, value]) => `${name}: ${value}\r\n`);
    inner.write(`GET ${url} HTTP/1.1\r\n${lines.join('')}\r\n`);
    socket.on('error', () => undefined).on('close', () => inner.destroy());
    socket.pipe(inner).pipe(socket);
  }
}
