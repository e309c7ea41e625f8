import { SMALL_PHONE } from './testing/browser';
import { expect, expectAccessibleEverywhere, test } from './testing/fixtures';
import { KitchenTable } from './testing/kitchen-table';

test('a short game plays on through 45–45 and a tie, with the network gone', async ({ device, server }) => {
  const page = await device(SMALL_PHONE);
  const table = await KitchenTable.setUp(page, server.origin);
  await page.getByRole('radio', { name: 'Foxes' }).check();
  await expectAccessibleEverywhere(page);
  await page.context().setOffline(true);
  await table.tap('Start the match', 'Play this game', 'Tie');
  await expect(page.getByText('First to go: Foxes')).toBeVisible();
  await expectAccessibleEverywhere(page);

  for (let pair = 0; pair < 4; pair++) {
    await table.tap('Play this game', 'Foxes won the game', 'Play this game', 'Owls won the game');
  }
  await table.expectScore(45, 45);
  await table.deal('tournament/knowing-notables');
  await expect(page.getByText('Foxes to guess')).toBeVisible();
  await table.tap('Tie');
  await table.expectScore(50, 50);
  await expect(page.getByText('play on until one team is ahead')).toBeVisible();

  await table.deal('tournament/play-the-dates');
  await expect(page.getByText('Foxes to lead')).toBeVisible();
  await table.tap('Owls won the game');
  await expect(page.getByRole('heading', { name: 'Well played, Owls!' })).toBeVisible();
  await table.expectScore(60, 50);
  await expectAccessibleEverywhere(page);
});

test('the match, its sides and a folded coach are remembered in the middle of a game', async ({
  device,
  server,
}) => {
  const page = await device(SMALL_PHONE);
  const table = await KitchenTable.start(page, server.origin);
  await table.tap('Play this game', 'Owls won the game', 'Play this game');
  await table.unfold('Coach');
  await table.tap('Foxes took the trick');
  await expect(page.getByText('Trick 2 of 6')).toBeVisible();
  await table.tap('Swap sides');
  await page.reload();
  await table.expectScore(0, 10);
  await expect(page.getByText('Trick 2 of 6: Foxes to lead')).toBeVisible();
  await expect(page.getByText('read a fact')).toBeHidden();
  await table.unfold('Coach');
  await expect(page.getByText('read a fact')).toBeVisible();
  await table.tap('New match', 'Back to the last match', /^Undo/);
  await expect(page.getByText('Trick 1 of 6: Owls to lead')).toBeVisible();
});

test('it needs two different names and cards for a game, and suggests only what those cards allow', async ({
  device,
  server,
}) => {
  const page = await device(SMALL_PHONE);
  const table = await KitchenTable.setUp(page, server.origin, ['Owls', ' owls']);
  await table.tap('Start the match');
  await expect(page.getByRole('alert')).toContainText('same name');
  await page.getByRole('textbox', { name: 'The other team' }).fill('Foxes');
  for (const pack of await page.getByRole('checkbox', { name: /cards$/ }).all()) await pack.uncheck();
  await expect(page.getByRole('alert')).toContainText('No game can be played');
  await page.getByLabel("Women's era cards").check();
  await table.tap('Start the match');
  await expect(page.getByRole('heading', { name: "Icon Era Clash (Women's)" })).toBeVisible();
});

test('damaged or full storage gets a plain warning, and play goes on', async ({ device, server }) => {
  const page = await device(SMALL_PHONE);
  await page.addInitScript(() => {
    localStorage.setItem('plunge.table-play', '{"version":1,"choices":{}}');
    Storage.prototype.setItem = () => {
      throw new DOMException('Full', 'QuotaExceededError');
    };
  });
  const table = await KitchenTable.setUp(page, server.origin);
  await expect(page.getByRole('alert')).toContainText('could not be read');
  await table.tap('Start the match', 'Play this game', 'Owls won the game');
  await expect(page.getByRole('alert')).toContainText('will not save');
  await table.expectScore(10, 0);
});
