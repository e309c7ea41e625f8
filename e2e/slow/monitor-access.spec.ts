// A monitor with a short screen, or a screen reader.
import type { Locator } from '@playwright/test';
import { RULE_SETS } from '@plunge/rules';
import { PHONE } from '../testing/browser';
import { expect, test } from '../testing/fixtures';
import { button, firstTable, startScoring, tap, won } from '../testing/monitor';
import { listenTo } from '../testing/screen-reader';

/** A finger on the middle of each would land on it. */
const expectInReach = (parts: Locator) =>
  expect
    .poll(() =>
      parts
        .evaluateAll((elements) =>
          elements.map((element) => {
            const { x, y, width, height } = element.getBoundingClientRect();
            return element.contains(document.elementFromPoint(x + width / 2, y + height / 2));
          }),
        )
        .then((reached) => [...new Set(reached)]),
    )
    .toEqual([true]);

test("each game's outcome is in reach on a short screen, with no scrolling", async ({ server, device }) => {
  const rotation = RULE_SETS.map(({ id }) => id);
  const { link, a, event } = await firstTable(server, ['Lewis, Clark & Co', 'O’Keeffe’s Owls'], { rotation });
  const page = await device({ ...PHONE, viewport: { width: 360, height: 620 } });
  const expectAboveUndo = async (when: string) => {
    const outcome = (await button(page, won(a)).boundingBox())!;
    const undo = (await button(page, /^Undo/).boundingBox())!;
    expect.soft(outcome.y + outcome.height, when).toBeLessThan(undo.y - 8);
  };
  await event.ok('POST', 'clock', { action: 'start' });
  await startScoring(page, link);
  for (const [place, id] of rotation.entries()) {
    await expect(page.getByRole('heading', { name: `Game ${place + 1}` })).toBeVisible();
    await expectAboveUndo(id);
    await tap(page, won(a));
  }

  await tap(page, `${a} called first`, `${a} wrong`);
  await event.ok('POST', 'clock', { action: 'add-time', seconds: -18 * 60 });
  await expect(page.getByText('Let them finish this game')).toBeVisible();
  await expectAboveUndo('in a steal, with time up');
});

test('every president, the race timer and each rating come within reach on a short screen', async ({
  server,
  device,
}) => {
  const { link, a, b } = await firstTable(server, ['Lewis, Clark & Co', 'O’Keeffe’s Owls']);
  const page = await device(PHONE);
  await startScoring(page, link);
  await tap(page, `${a} called first`);
  const checker = page
    .locator('pc-president-keys button, .race-timer, .race-timer b, .tray > p')
    .or(button(page, `${b} called too`));
  for (const viewport of [PHONE.viewport, { width: 360, height: 620 }]) {
    await page.setViewportSize(viewport);
    await tap(page, 'Check the cards');
    await expectInReach(checker);
  }
  // On the shortest phones the last keys are a short scroll away, and never cover Undo.
  await page.setViewportSize({ width: 320, height: 568 });
  const pinned = page.locator('.race-timer, .tray > p').or(button(page, /^Undo/));
  await tap(page, 'Check the cards');
  await expect(page.locator('.cards')).toBeFocused();
  await expectInReach(pinned);
  await page.locator('pc-president-keys button').last().focus();
  await expectInReach(pinned.or(page.locator('pc-president-keys button:last-child')));
  await tap(page, /Arthur 21$/, /Taft 27$/, /Wilson 28$/, /Truman 33$/, 'Next hand');
  await expect(page.getByText('hand 2 of 3')).toBeVisible();
  await expectInReach(pinned);

  await tap(page, won(a), 'Finish match', 'Submit the result');
  await expectInReach(button(page, /teamwork \d/));
  await tap(page, `${a} teamwork 5`, `${b} teamwork 3`);
  await expectInReach(button(page, /sportsmanship \d/));
});

test('a screen reader hears the score and whose turn it is, and no tick of a clock', async ({
  server,
  device,
}) => {
  const { link, a, b, event } = await firstTable(server);
  const page = await device(PHONE);
  await event.ok('POST', 'clock', { action: 'start' });
  await startScoring(page, link);
  await tap(page, `${a} called first`);
  await expect(page.locator('.race-timer')).toBeVisible();
  const heard = await listenTo(page);

  for (const timer of await page.getByRole('timer').all())
    await expect(timer).not.toHaveText(`${await timer.textContent()}`);
  expect(await heard()).toEqual([]);

  await tap(page, `${a} right`);
  await expect.poll(heard).toEqual([`${a}: 10`, 'Game 2 Play the Dates', `Trick 1 of 6: ${a} to lead`]);
  await tap(page, `${b} took the trick`);
  await expect.poll(async () => (await heard()).at(-1)).toBe(`Trick 2 of 6: ${b} to lead`);
  await event.ok('POST', 'clock', { action: 'pause' });
  await expect.poll(async () => (await heard()).at(-1)).toBe('Paused');
});

test('a checker opened at the foot of a short screen comes into sight, and so does its verdict', async ({
  server,
  device,
}) => {
  const { link, a } = await firstTable(server);
  const page = await device({ ...PHONE, viewport: { width: 360, height: 620 } });
  await startScoring(page, link);
  await tap(page, won(a), `${a} took the trick`);
  await page.getByText('Check the years').click();
  await expect(page.locator('pc-year-checker')).toBeInViewport({ ratio: 1 });
  await tap(page, 'before');
  await page.getByLabel('Year led').fill('1876');
  await page.getByLabel('Year played').fill('1900');
  await expectInReach(page.locator('pc-verdict button'));
});
