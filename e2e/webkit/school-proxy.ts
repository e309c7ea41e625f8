import { once } from 'node:events';
import { createServer, request } from 'node:http';
import { connect, type AddressInfo, type Socket } from 'node:net';
import type { RunningConsole } from '../testing/running-console';

/** Gives WebKit the console under its made-up name, and nothing else. It can also break the network between them. */
export class SchoolProxy {
  private state: 'on' | 'off' | 'sockets hang' = 'on';
  private readonly connections = new Set<Socket>();
  private readonly proxy = createServer();

  constructor({ port, origin }: RunningConsole) {
    const target = { host: '127.0.0.1', port };
    this.proxy.on('connection', (socket) => {
      this.connections.add(socket.on('error', () => undefined));
      socket.on('close', () => this.connections.delete(socket));
    });
    this.proxy.on('request', (asked, response) => {
      const { method, headers, url } = asked;
      if (this.state === 'off' || !url.startsWith(`${origin}/`)) return response.destroy();
      const passed = request({ ...target, method, headers, path: url.slice(origin.length) }, (answer) =>
        answer.pipe(response.writeHead(answer.statusCode, answer.headers)),
      );
      asked.pipe(passed).on('error', () => response.destroy());
    });
    // A browser sends a WebSocket through a proxy as a tunnel.
    this.proxy.on('connect', ({ url }, socket) => {
      if (this.state === 'off' || `http://${url}` !== origin) return socket.destroy();
      socket.write('HTTP/1.1 200 OK\r\n\r\n');
      if (this.state === 'sockets hang') return;
      const tunnel = connect(target).on('error', () => socket.destroy());
      socket
        .on('close', () => tunnel.destroy())
        .pipe(tunnel)
        .pipe(socket);
    });
  }

  /** Gives its address. */
  async start() {
    await once(this.proxy.listen(0, '127.0.0.1'), 'listening');
    return `127.0.0.1:${(this.proxy.address() as AddressInfo).port}`;
  }

  /** Also cuts every connection that is open. */
  set(state: SchoolProxy['state']) {
    this.state = state;
    for (const socket of this.connections) socket.destroy();
  }

  stop() {
    this.set('off');
    this.proxy.close();
  }
}
