// Knowing when a screen has all that it asked for, with no knowledge of the screen.
import type { Page } from '@playwright/test';

/** Call it before the page loads. It keeps a list of the page's unanswered requests and subscriptions. */
export function watchFilling(page: Page) {
  return page.addInitScript(() => {
    const awaited = new Set<unknown>();
    Object.assign(window, { awaited });
    const [ask, send, parse] = [window.fetch, WebSocket.prototype.send, JSON.parse];
    window.fetch = async (...request) => {
      awaited.add(request);
      try {
        const response = await ask(...request);
        await response.clone().arrayBuffer();
        return response;
      } finally {
        awaited.delete(request);
      }
    };
    WebSocket.prototype.send = function (text: string) {
      const { event, data } = parse(text);
      // A page subscribes only once its first ping has been answered.
      if (event === 'ping') awaited.add('pong');
      if (event === 'subscribe') awaited.add(data.topic);
      if (event === 'unsubscribe') awaited.delete(data.topic);
      send.call(this, text);
    };
    // A snapshot may come compressed, so it counts when the page has read it.
    JSON.parse = (...text) => {
      const message = parse(...text);
      awaited.delete(message?.topic ?? message?.type);
      return message;
    };
  });
}

/** Waits until nothing is unanswered, and the page has stopped growing. */
export function filled(page: Page) {
  return page.evaluate(async () => {
    const awaited: Set<unknown> = Reflect.get(window, 'awaited');
    for (let calm = 0, size = 0; calm < 4;) {
      await new Promise(requestAnimationFrame);
      const before = size;
      size = document.body.querySelectorAll('*').length;
      calm = awaited.size === 0 && size === before ? calm + 1 : 0;
    }
  });
}
