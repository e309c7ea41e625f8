import type { Page } from '@playwright/test';
import { SMALL_PHONE } from './testing/browser';
import { expect, expectAccessibleEverywhere, test as base } from './testing/fixtures';
import { KitchenTable } from './testing/kitchen-table';
import { expectReceived, tap } from './testing/monitor';

const test = base.extend<{ table: KitchenTable }>({
  table: async ({ device, server }, use) =>
    use(await KitchenTable.start(await device(SMALL_PHONE), server.origin)),
});

// Most of these reload the page with a checker half filled in, which must lose nothing.

const verdict = (page: Page) => page.locator('pc-verdict').getByRole('alert');
const take = (page: Page) => page.locator('pc-verdict').getByRole('button').first().click();

async function readCard(page: Page, card: string, era: number, ...icons: string[]) {
  const field = page.getByRole('group', { name: card });
  await field.getByLabel('Primary Era').selectOption({ index: era });
  for (const name of icons) await field.getByRole('button', { name }).click();
}

test('the sort checker takes four taps a hand, and goes from the first caller to a steal', async ({
  table,
}) => {
  const { page } = table;
  await table.tap('Play this game', 'Owls called first');
  await table.tap('John Quincy Adams 6', 'John Adams 2');
  await expect(table.button('John Adams 2')).toBeDisabled();
  const sizes = await page
    .locator('pc-sort-checker small')
    .evaluateAll((all) => all.map((each) => parseFloat(getComputedStyle(each).fontSize)));
  expect(Math.min(...sizes)).toBeGreaterThanOrEqual(11);
  await table.tap('Polk 11', 'Taft 27');
  await expect(verdict(page)).toContainText('John Adams belongs before John Quincy Adams.');
  await expect(verdict(page)).toBeInViewport();
  await expectAccessibleEverywhere(page);
  await take(page);

  await expect(page.getByText('A steal? Check Foxes')).toBeInViewport();
  await table.tap('Check the cards');
  await expect(page.getByText('Foxes, hand 1 of 3')).toBeInViewport();
  await table.tap('Arthur 21', 'Benjamin Harrison 23', 'Cleveland 22 & 24', 'McKinley 25');
  await expect(verdict(page)).toHaveText('This hand is right.');
  await table.tap('George W. Bush 43', 'Clinton 42', 'Obama 44', 'Biden 46');
  await expect(verdict(page)).toContainText('Out of order');
  await page.reload();
  await expect(page.getByText('Foxes, hand 2 of 3')).toBeVisible();
  await table.tap('Overrule: this hand is right');
  await table.tap(
    'Reagan 40',
    'Washington 1',
    'Take back Washington 1',
    'Obama 44',
    'Biden 46',
    'Trump 45 & 47',
  );
  await expect(verdict(page)).toHaveText('All three hands are right.');
  await take(page);
  await table.expectScore(0, 10);
});

test('a year outside the period is warned of and still judged', async ({ table }) => {
  const { page } = table;
  await table.deal('tournament/play-the-dates');
  await table.tap('1800s blue backs');
  await table.unfold('Check the years');
  await table.tap('“before”');
  await page.getByLabel('Year led by Owls').fill('1876');
  await page.getByLabel('Year played by Foxes').fill('1620');
  await expect(verdict(page)).toBeVisible();
  await page.getByLabel('Year played by Foxes').fill('162');
  await expect(verdict(page), 'a year that is still being typed').toBeHidden();
  await page.getByLabel('Year played by Foxes').fill('1620');
  await expect(page.getByText('1620 is outside the period')).toBeVisible();
  await expect(verdict(page)).toHaveText('The trick goes to Foxes.');
  await expectAccessibleEverywhere(page);
  await take(page);
  await expect(page.getByLabel('Year led by Foxes')).toHaveValue('');
});

test('the anchor year lasts from trick to trick, and the icons must match', async ({ table }) => {
  const { page } = table;
  await table.deal('womens/play-the-dates-icon');
  await table.unfold('Check the years and icons');
  await table.tap('“anchor”');
  await page.getByLabel('Anchor year').fill('1920');
  await page.getByLabel('Year led').fill('1910');
  await page.getByLabel('Year played').fill('1930');
  await page.getByLabel('Icon led').selectOption('Law');
  await expect(verdict(page)).toHaveText('The trick goes to Owls.');
  await page.reload();
  await expect(page.getByLabel('Year played')).toHaveValue('1930');
  await page.getByLabel('Icon played').selectOption('Law');
  await expect(verdict(page)).toHaveText('The trick goes to Foxes.');
  await table.tap('Overrule: trick to Owls', '“anchor”');
  await expect(page.getByText('Trick 2 of 8: Owls to lead')).toBeVisible();
  await expect(page.getByLabel('Anchor year')).toHaveValue('1920');
  await expect(page.getByLabel('Icon led')).toHaveValue('None');
});

test('era cards match on any icon', async ({ table }) => {
  const { page } = table;
  await table.deal('womens/icon-era-clash');
  await table.unfold('Check for a match');
  await readCard(page, 'The card led', 6, 'Performers', 'STEM+');
  await readCard(page, 'The card played', 3, 'Creatives');
  await expect(verdict(page)).toHaveText('No era or icon matches. The trick goes to Owls.');
  await page.reload();
  await readCard(page, 'The card played', 3, 'STEM+');
  await expect(verdict(page)).toHaveText('Both cards have STEM+. The trick goes to Foxes.');
  await expectAccessibleEverywhere(page);
});

test('both groups of a race are checked in turn', async ({ table }) => {
  const { page } = table;
  await table.deal('womens/notable-connections');
  await table.tap('Owls called first');
  await table.unfold('Check the groups');
  for (const [place, era] of [2, 4, 3].entries())
    await readCard(page, `Group 1, card ${place + 1}`, era, 'Creatives');
  await table.tap('Next group');
  for (const [place, era] of [6, 7, 1].entries()) await readCard(page, `Group 2, card ${place + 1}`, era);
  await expect(verdict(page)).toBeInViewport();
  await page.reload();
  await expect(verdict(page)).toContainText('not three eras in a row');
  await take(page);
  await table.tap('Foxes too late');
  await table.expectScore(5, 5);
});

test('first names are checked as they are typed', async ({ table }) => {
  const { page } = table;
  await table.deal('womens/dashing-notables');
  await table.tap('Owls called first');
  await table.unfold('Check the A to Z order');
  await page.getByLabel('First names').fill('Ida, Sally\nrosa');
  await expect(verdict(page)).toBeInViewport();
  await page.reload();
  await expect(page.getByLabel('First names')).toHaveValue('Ida, Sally\nrosa');
  await expect(verdict(page)).toContainText('rosa belongs before Sally.');
  await expectAccessibleEverywhere(page);
  await table.tap('Overrule: Owls right');
  await table.expectScore(10, 0);
});

test("a president's clues stay hidden until asked for", async ({ table }) => {
  const clue = table.page.getByText('Aaron Burr, George Clinton');
  await table.deal('tournament/whos-the-president');
  await table.unfold("Look up a president's clues");
  await expect(clue).toHaveCount(0);
  await table.tap('Jefferson 3');
  await expect(clue).toBeInViewport();
  await table.unfold('Full rule');
  await expect(table.page.getByRole('heading', { name: 'Who wins' })).toBeVisible();
  await expectAccessibleEverywhere(table.page);
});

test('players who keep their own score are shown no answers while they play', async ({ device, server }) => {
  const page = await device(SMALL_PHONE);
  const aids = page.getByText(/Presidents in order|Check the cards|Check the order|Look up a president/);
  const event = await server.event(['Owls', 'Foxes']);
  await event.publish();
  const table = new KitchenTable(page);
  const play = async () => {
    await expect(table.button('Owls called first')).toBeVisible();
    await expect(aids).toHaveCount(0);
    await table.tap('Owls called first');
    await expect(table.button('Foxes called too')).toBeVisible();
    await expect(aids).toHaveCount(0);
    await table.tap('Foxes called too');
    await expect(aids).toHaveCount(3);
    await table.tap('Owls won the game');
  };
  const expectNoClues = async () => {
    await expect(page.getByRole('heading', { name: "Who's the President?" })).toBeVisible();
    await expect(aids).toHaveCount(0);
  };

  await page.goto(`${server.origin}/m#${(await event.phone()).code}`);
  await table.tap(/Teams score it themselves/);
  await play();
  await table.tap('Foxes won the game');
  await expectNoClues();
  await expectReceived(page);

  const second = await device(SMALL_PHONE);
  await second.goto(page.url());
  await tap(second, 'Take over', 'No, carry on');
  await expect(second.getByRole('heading', { name: "Who's the President?" })).toBeVisible();
  await expect(second.getByText('Look up a president')).toHaveCount(0);
  await tap(second, 'More', 'A monitor is here now');
  await expect(second.getByText('Look up a president')).toBeVisible();

  await KitchenTable.setUp(page, server.origin);
  await expectAccessibleEverywhere(page);
  await table.tap('Start the match', 'Play this game');
  await play();
  await table.deal('tournament/whos-the-president');
  await expectNoClues();
});
