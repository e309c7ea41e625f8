import { once } from 'node:events';
import { createServer } from 'node:net';
import { codeOf } from '../storage/sql/faults';

export const USUAL_PORT = 3000;
/**
 * Windows reserves ports by the hundred, so these lie far apart. All are below those that systems hand to outgoing
 * connections, which would take a kept port sooner or later, and none is one that browsers refuse.
 */
const SPARE_PORTS = [3000, 8300, 18300, 28300].flatMap((first) =>
  [0, 1, 2, 3, 4].map((step) => first + step),
);

async function isTaken(host: string, port: number): Promise<boolean> {
  const probe = createServer((socket) => socket.destroy()).listen({ host, port });
  try {
    await once(probe, 'listening');
    await once(probe.close(), 'close');
    return false;
  } catch (error) {
    // Any other fault, such as a computer without IPv6, says nothing about the port.
    return /^(EADDRINUSE|EACCES)$/.test(codeOf(error));
  }
}

/** Another program may hold a port on localhost alone. The server could still listen, but the browser would open that program. */
async function isFree(host: string, port: number): Promise<boolean> {
  for (const each of new Set(['127.0.0.1', '::1', host])) if (await isTaken(each, port)) return false;
  return true;
}

/** The wanted port if it is to be had, or else another. 0 leaves the choice to the system. */
export async function freePort(host: string, wanted: number): Promise<number> {
  for (const port of [wanted, ...SPARE_PORTS]) if (port === 0 || (await isFree(host, port))) return port;
  return 0;
}
