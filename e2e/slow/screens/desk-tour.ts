import type { Page } from '@playwright/test';
import type { TestEvent } from '../../../apps/api/test/support/test-event';
import { LAPTOP } from '../../testing/browser';
import { filled, watchFilling } from '../../testing/filling';
import { expect, test as base } from '../../testing/fixtures';
import { see } from './check-screens';

interface Fixtures {
  /** A laptop that is signed in, at the list of events. */
  desk: Page;
  visit: (event: TestEvent, path: string, words?: string) => Promise<void>;
}

/** Goes there as a link would, with no reload, and waits until the screen has stopped filling. */
export async function go(page: Page, path: string) {
  await page.evaluate((url) => {
    history.pushState(null, '', url);
    dispatchEvent(new PopStateEvent('popstate'));
  }, path);
  await expect(page.getByRole('heading', { level: 1 }).first()).toBeVisible();
  await expect(page.locator('.opening')).toHaveCount(0);
  await filled(page);
}

export const test = base.extend<Fixtures>({
  desk: async ({ server, deskOf }, use) => {
    const desk = await deskOf(server, { ...LAPTOP, reducedMotion: 'reduce' });
    await watchFilling(desk);
    await desk.goto(`${server.origin}/desk`);
    await expect(desk.getByRole('heading', { level: 1 }).first()).toBeVisible();
    await use(desk);
  },
  visit: ({ desk }, use) =>
    use(async (event, path, words) => {
      await go(desk, `/desk/events/${event.id}/${path}`);
      if (words) await see(desk, words);
    }),
});
