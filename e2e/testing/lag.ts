import type { BrowserContext } from '@playwright/test';

/**
 * With PLUNGE_LAG=150, every push reaches a page 150 ms late. That shows up a test which acts before
 * the page has caught up, and would otherwise fail only on a busy machine.
 */
export async function delayPushes(context: BrowserContext) {
  const lag = Number(process.env['PLUNGE_LAG'] ?? 0);
  if (!lag) return;
  await context.addInitScript((ms) => {
    const late = new WeakSet<Event>();
    window.WebSocket = class extends WebSocket {
      constructor(url: string | URL) {
        super(url);
        this.addEventListener('message', (event) => {
          if (late.has(event)) return;
          event.stopImmediatePropagation();
          const copy = new MessageEvent('message', { data: event.data });
          late.add(copy);
          setTimeout(() => this.dispatchEvent(copy), ms);
        });
      }
    };
  }, lag);
}
