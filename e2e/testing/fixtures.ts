import { basename } from 'node:path';
import AxeBuilder from '@axe-core/playwright';
import {
  test as base,
  expect,
  type BrowserContext,
  type BrowserContextOptions,
  type Page,
} from '@playwright/test';
import { LAPTOP } from './browser';
import { RunningConsole } from './running-console';

interface Fixtures {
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

let pictures = 0;

/** No WCAG 2.2 AA violation, and nothing that scrolls sideways. PLUNGE_SCREENSHOTS names a folder for a picture of each page checked. */
export async function expectAccessible(page: Page) {
  const folder = process.env['PLUNGE_SCREENSHOTS'];
  if (folder)
    await page.screenshot({
      path: `${folder}/${basename(test.info().file, '.spec.ts')}-${test.info().line}-${++pictures}.png`,
    });
  // Axe takes a button that has scrolled halfway under a fixed bar for a small one, so it gets the page at full length.
  const size = page.viewportSize() ?? LAPTOP.viewport;
  await page.setViewportSize({
    ...size,
    height: await page.evaluate(() =>
      Math.max(innerHeight, Math.min(6000, document.documentElement.scrollHeight)),
    ),
  });
  const { violations } = await new AxeBuilder({ page })
    .withTags(['wcag2a', 'wcag2aa', 'wcag21a', 'wcag21aa', 'wcag22aa'])
    .analyze();
  await page.setViewportSize(size);
  expect(violations.map(({ id, nodes }) => `${id}: ${nodes.map(({ html }) => html).join(' ')}`)).toEqual([]);
  const width = await page.evaluate(() => document.documentElement.scrollWidth);
  expect(width).toBeLessThanOrEqual(size.width);
}

export { expect };
