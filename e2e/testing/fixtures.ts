import {
  test as base,
  expect,
  type BrowserContext,
  type BrowserContextOptions,
  type Page,
} from '@playwright/test';
import { LAPTOP } from './browser';
import { delayPushes } from './lag';
import { RunningConsole } from './running-console';

export interface Fixtures {
  /** A server of this test's own, with no organizer yet. It may be stopped and started. */
  ownServer: RunningConsole;
  /** A page on a device of its own, with its own storage. The test fails if the page throws. */
  device: (options?: BrowserContextOptions) => Promise<Page>;
  /** A laptop that is signed in at the server's desk. */
  deskOf: (server: RunningConsole, options?: BrowserContextOptions) => Promise<Page>;
}

async function serving(use: (server: RunningConsole) => Promise<void>) {
  const server = new RunningConsole();
  await server.start();
  await use(server);
  await server.dispose();
}

/** `server` is shared between tests, which is quicker: make an event of your own on it, and never stop it. */
export const test = base.extend<Fixtures, { server: RunningConsole }>({
  server: [({ playwright: _ }, use) => serving(use), { scope: 'worker' }],
  ownServer: ({ playwright: _ }, use) => serving(use),

  device: async ({ browser }, use) => {
    const contexts: BrowserContext[] = [];
    const errors: string[] = [];
    await use(async (options = LAPTOP) => {
      const context = await browser.newContext(options);
      contexts.push(context);
      await delayPushes(context);
      context.on('weberror', (error) => errors.push(error.error().message));
      // Angular catches what a component throws, and logs it under this word.
      context.on(
        'console',
        (message) => void (message.text().startsWith('ERROR') && errors.push(message.text())),
      );
      return context.newPage();
    });
    await Promise.all(contexts.map((context) => context.close()));
    expect(errors).toEqual([]);
  },

  deskOf: ({ device }, use) =>
    use(async (server, options) => {
      const page = await device(options);
      const [name, value] = (await server.organizer()).cookie.split('=');
      await page.context().addCookies([{ name, value, url: server.origin }]);
      return page;
    }),
});

export { expect };
