import type { Page } from '@playwright/test';
import { PHONE } from '../testing/browser';
import { expect, test } from '../testing/fixtures';
import { button, expectScore, firstTable, startScoring, tap, won } from '../testing/monitor';

/** Counts, in the page, every touch and key that it is given. */
async function tapCounter(page: Page) {
  await page.addInitScript(() => {
    const count = () => sessionStorage.setItem('taps', String(Number(sessionStorage.getItem('taps')) + 1));
    addEventListener('pointerdown', count, true);
    addEventListener('keydown', count, true);
  });
  let before = 0;
  return async () => {
    const [last, total] = [before, await page.evaluate(() => Number(sessionStorage.getItem('taps')))];
    before = total;
    return total - last;
  };
}

test('each job takes no more taps than promised', async ({ server, device }) => {
  const { link, a, b, atDesk, event } = await firstTable(server);
  const page = await device(PHONE);
  const taps = await tapCounter(page);
  const undo = button(page, /^Undo/);

  await startScoring(page, link);
  await expect(button(page, `${a} called first`)).toBeInViewport();
  expect(await page.evaluate(() => isSecureContext)).toBe(false);
  expect(await taps(), 'from the code to scoring').toBe(1);

  await tap(page, `${a} called first`, `${a} wrong`, `${b} right`);
  await expectScore(page, 0, 10);
  expect(await taps(), 'a race with a steal').toBe(3);

  await tap(page, `${a} took the trick`);
  await expect(undo).toContainText(`Trick to ${a}`);
  expect(await taps(), 'a trick').toBe(1);

  await undo.click();
  await expect(page.getByText('Trick 1 of 6')).toBeVisible();
  expect(await taps(), 'undo').toBe(1);

  await expect(button(page, /^Tie$/)).toHaveCount(0);
  await tap(page, won(a));
  await expectScore(page, 10, 10);
  expect(await taps(), 'a game by its outcome').toBe(1);

  await tap(page, `${b} wrong`);
  await expect(undo).toContainText(`${b} wrong`);
  expect(await taps(), 'a guess').toBe(1);

  await tap(page, /^Tie$/);
  await expect(page.getByRole('heading', { name: 'Knowing Notables' })).toBeVisible();
  await taps();
  await tap(page, `${b} right`);
  await expect(undo).toContainText(`${b} right`);
  expect(await taps(), 'a notable').toBe(1);

  await tap(page, won(a), `${b} called first`);
  await taps();
  await tap(page, /Quincy Adams 6$/, /^John Adams 2$/, /Polk 11$/, /Taft 27$/);
  await expect(page.getByText('Out of order')).toBeInViewport();
  expect(await taps(), 'a hand of four presidents').toBe(4);

  await tap(page, 'Finish match');
  await expect(page.getByText('Dashing Presidents was not finished')).toBeVisible();
  await tap(page, 'Submit the result');
  await taps();
  await tap(page, `${a} teamwork 5`, `${b} teamwork 3`, `${a} sportsmanship 4`, `${b} sportsmanship 5`);
  await expect(page.getByText('Both teams are rated')).toBeVisible();
  expect(await taps(), 'the ratings').toBe(4);

  await expect.poll(atDesk).toMatchObject({ result: { points: { a: 25, b: 15 } }, rated: true, doubts: [] });
  await event.publish();
  await expect(page.getByRole('banner')).toContainText('Round 2');
  await expect(button(page, 'Yes, start scoring')).toBeVisible();
});
