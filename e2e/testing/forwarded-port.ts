import { once } from 'node:events';
import { connect, createServer, type AddressInfo, type Socket } from 'node:net';
import type { RunningConsole } from './running-console';

/**
 * Another port that leads to the server, until it is closed. Its callers arrive from 127.0.0.2, as if from another
 * device (macOS needs `ifconfig lo0 alias 127.0.0.2`).
 * Playwright's own routing would not do for a dead address, since it turns the browser's cache off.
 */
export async function forwardedPort(server: RunningConsole) {
  const sockets = new Set<Socket>();
  const listener = createServer((caller) => {
    const onward = connect({ host: '127.0.0.1', port: server.port, localAddress: '127.0.0.2' });
    for (const socket of [caller, onward]) sockets.add(socket.on('error', () => socket.destroy()));
    caller.pipe(onward).pipe(caller);
  });
  await once(listener.listen(0, '127.0.0.1'), 'listening');
  const close = () => {
    listener.close();
    for (const socket of sockets) socket.destroy();
  };
  return { port: (listener.unref().address() as AddressInfo).port, close };
}
