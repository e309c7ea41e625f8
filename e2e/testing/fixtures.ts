import { basename } from 'node:path';
import AxeBuilder from '@axe-core/playwright';
import {
  test as base,
  expect,
  type BrowserContext,
  type BrowserContextOptions,
  type Page,
} from '@playwright/test';
import { LAPTOP, SMALL_PHONE, ZOOMED_LAPTOP } from './browser';
import { delayPushes } from './lag';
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

type AxeResults = Awaited<ReturnType<AxeBuilder['analyze']>>;

let pictures = 0;

/** No WCAG 2.2 AA violation, and nothing that scrolls sideways. PLUNGE_SCREENSHOTS names a folder for a picture of each page checked. */
export async function expectAccessible(page: Page, { everywhere = false } = {}) {
  const folder = process.env['PLUNGE_SCREENSHOTS'];
  if (folder)
    await page.screenshot({
      path: `${folder}/${basename(test.info().file, '.spec.ts')}-${test.info().line}-${++pictures}.png`,
    });
  // Axe takes a button that has scrolled halfway under a fixed bar for a small one, so it gets the page at full length.
  const size = page.viewportSize() ?? LAPTOP.viewport;
  // A tall screen gets larger buttons, which lengthen the page again.
  for (let tries = 0, height = size.height; tries < 3; tries++) {
    const needed = Math.min(6000, await page.evaluate(() => document.documentElement.scrollHeight));
    if (needed <= height) break;
    await page.setViewportSize({ ...size, height: (height = needed) });
  }
  // Legacy mode runs in the page itself, where the other opens a second page for each check.
  const { violations } = await new AxeBuilder({ page })
    .setLegacyMode()
    .options({ resultTypes: ['violations'] })
    .withTags(['wcag2a', 'wcag2aa', 'wcag21a', 'wcag21aa', 'wcag22aa'])
    .analyze();
  if (everywhere) violations.push(...(await inOtherTheme(page)));
  expect(violations.map(({ id, nodes }) => `${id}: ${nodes.map(({ html }) => html).join(' ')}`)).toEqual([]);
  for (const each of [...(everywhere ? [SMALL_PHONE.viewport, ZOOMED_LAPTOP.viewport] : []), size]) {
    await page.setViewportSize(each);
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBeLessThanOrEqual(each.width);
  }
}

/** The same in both themes, at 320 px and at 200% zoom. */
export const expectAccessibleEverywhere = (page: Page) => expectAccessible(page, { everywhere: true });

/** A theme changes nothing but colours, so only their rules are run, by the axe that is already in the page. */
async function inOtherTheme(page: Page) {
  const dark = await page.evaluate(() => matchMedia('(prefers-color-scheme: dark)').matches);
  await page.emulateMedia({ colorScheme: dark ? 'light' : 'dark' });
  const options = { runOnly: ['color-contrast', 'link-in-text-block'], resultTypes: ['violations'] };
  const { violations } = await page.evaluate<AxeResults>(`axe.run(${JSON.stringify(options)})`);
  await page.emulateMedia({ colorScheme: dark ? 'dark' : 'light' });
  return violations;
}

export { expect };
