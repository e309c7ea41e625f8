// A coach's phone, for tests of /coach.
import { expect, type Page } from '@playwright/test';
import { button, heading } from './desk';

export const teamCard = (page: Page, name: string) =>
  page.locator('pc-team-card').filter({ has: heading(page, name) });

/** Has the page poll now, as it does when the network comes back. */
export const catchUp = (page: Page) => page.evaluate(() => dispatchEvent(new Event('online')));

/** Types into the open form, from its first field, with the keyboard alone. */
export async function typeTeam(page: Page, name: string, players: string[]) {
  await expect(page.locator('input[name=team]:focus')).toHaveValue('');
  await page.keyboard.type([name, ...players].join('\n'));
}

export async function addTeam(page: Page, name: string, players: string[], send = 'Add this team') {
  await typeTeam(page, name, players);
  await button(page, send).click();
  await expect(page.getByRole('status').filter({ hasText: name })).toBeVisible();
}
