// Networks that fail in the ways that a school's does. Call each before the page loads.
import type { Page, WebSocketRoute } from '@playwright/test';

/** While `cut` is set, the page can neither open a socket nor poll. Its own files still load. */
export async function liveViewsOf(page: Page) {
  const live = { cut: false };
  await page.routeWebSocket(/\/api\/live/, (socket) =>
    live.cut ? socket.close() : void socket.connectToServer(),
  );
  await page.route('**/api/live/**', (route) => (live.cut ? route.abort() : route.continue()));
  return live;
}

/** Puts the page's sockets on a switch, and leaves HTTP alone. */
export async function socketsOf(page: Page, state: 'work' | 'hang' | 'close') {
  const open: WebSocketRoute[] = [];
  let snapshots = 0;
  await page.routeWebSocket(/\/api\/live/, (socket) => {
    if (state === 'close') return socket.close();
    if (state === 'hang') return;
    const server = socket.connectToServer();
    open.push(socket, server);
    server.onMessage((message) => {
      if (state !== 'work') return;
      snapshots += Number(!message.includes('"pong"'));
      socket.send(message);
    });
  });
  return {
    /** A socket that hangs stays open, and passes nothing more to the page. */
    async set(next: typeof state) {
      [state, snapshots] = [next, 0];
      if (next === 'close') await Promise.all(open.splice(0).map((socket) => socket.close()));
    },
    /** How many have come over a socket since the last switch. */
    snapshots: () => snapshots,
  };
}

/** As Safari on iOS 26 can: no socket ever opens, fails or closes. */
export function neverOpenSockets(page: Page) {
  return page.addInitScript(() => {
    Object.assign(window, {
      WebSocket: class extends EventTarget {
        static OPEN = 1;
        readyState = 0;
        close() {}
      },
    });
  });
}
