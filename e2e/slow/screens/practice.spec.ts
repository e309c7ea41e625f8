import type { Page } from '@playwright/test';
import { PRESIDENTS } from '@plunge/rules';
import { PHONE, SMALL_PHONE } from '../../testing/browser';
import { button, heading, link } from '../../testing/desk';
import { expect, test } from '../../testing/fixtures';
import { KitchenTable } from '../../testing/kitchen-table';
import { checkScreens, see } from './check-screens';

/** The places of the cards on the screen, earliest president first. */
async function rightOrder(page: Page) {
  const cards = page.locator('.cards button');
  await expect(cards.and(page.getByRole('button', { pressed: false }))).toHaveCount(4);
  const dealt = (await cards.allTextContents()).map((text) =>
    PRESIDENTS.findIndex(({ name }) => text.trim().endsWith(name)),
  );
  return [0, 1, 2, 3].sort((x, y) => dealt[x] - dealt[y]);
}

async function layByKeys(page: Page, order: number[]) {
  for (const place of order) await page.keyboard.press(`${place + 1}`);
  await expect(page.locator('.call')).toBeFocused();
  await page.keyboard.press('Enter');
}

test('practice, by touch and by keyboard', async ({ device, server }) => {
  const page = await device({ ...PHONE, reducedMotion: 'reduce' });
  await page.goto(`${server.origin}/practice`);
  await page.evaluate(
    (stars) => localStorage.setItem('plunge.practice', JSON.stringify({ version: 1, stars, best: {} })),
    Object.fromEntries(
      PRESIDENTS.slice(0, 20).map(({ id }, place) => [id, 3 - (place % 7 < 4 ? place % 7 : 0)]),
    ),
  );
  await page.reload();
  let order: number[] = [];
  await checkScreens(page, {
    'The games and the wall': () => see(page, '11 of 45 mastered'),
    'Clearing progress': () => button(page, 'Clear my progress').click(),
    'Before a race': async () => {
      await button(page, 'Keep my stars').click();
      await link(page, /^Sort four/).click();
      await see(page, 'either place is right');
    },
    'Half a hand': async () => {
      await button(page, 'Ready, set, start!').click();
      order = await rightOrder(page);
      for (const place of order.slice(0, 2)) await page.locator('.cards button').nth(place).tap();
      await expect(page.locator('.filled')).toHaveCount(2);
    },
    'A right hand': async () => {
      for (const place of order.slice(2)) await page.locator('.cards button').nth(place).tap();
      await button(page, 'HistoryPlunge!').tap();
      await see(page, 'You did it');
    },
    'A relay with a mistake': async () => {
      await page.goBack();
      await link(page, /^Team relay/).press('Enter');
      await button(page, 'Ready, set, start!').press('Enter');
      for (const player of [1, 2, 3]) {
        await expect(heading(page, `Player ${player}, your turn!`)).toBeFocused();
        const right = await rightOrder(page);
        await layByKeys(page, player === 1 ? right.reverse() : right);
      }
      await see(page, 'came before');
    },
    'Two clues': async () => {
      await link(page, 'All games').press('Enter');
      await link(page, /^Who's the President/).press('Enter');
      await button(page, 'Another clue').press('Enter');
      await expect(heading(page, 'Clue 2 of 3')).toBeFocused();
    },
    'The answer': async () => {
      await button(page, 'Another clue').press('Enter');
      await button(page, 'Show me who').press('Enter');
      await see(page, 'It was');
    },
  });
});

test('a tournament round at a kitchen table', async ({ device, server }) => {
  const page = await device(SMALL_PHONE);
  await page.clock.install();
  const table = await KitchenTable.setUp(page, server.origin);
  await checkScreens(page, {
    'Setting up a round': () => page.getByLabel('Tournament round').check(),
    'Before the clock': async () => {
      await table.tap('Start the match');
      await see(page, 'The coin toss goes to');
    },
    'In a round': async () => {
      await table.tap('Start the clock', 'Owls won the game');
      await table.expectScore(10, 0);
    },
    'Time is up in a round': async () => {
      await page.clock.fastForward('18:00');
      await see(page, "don't deal another");
    },
  });
  await table.tap('Foxes won the game');
  await see(page, "It's a tie!");
});
