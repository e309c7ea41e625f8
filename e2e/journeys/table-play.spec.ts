import { SMALL_PHONE } from '../testing/browser';
import { expect, test } from '../testing/fixtures';
import { KitchenTable } from '../testing/kitchen-table';

test('a short game plays on through 45–45 and a tie, with the network gone', async ({ device, server }) => {
  const page = await device(SMALL_PHONE);
  const table = await KitchenTable.setUp(page, server.origin);
  await page.getByRole('radio', { name: 'Foxes' }).check();
  await page.context().setOffline(true);
  await table.tap('Start the match', 'Play this game', 'Tie');
  await expect(page.getByText('Going first: Foxes')).toBeVisible();

  for (let pair = 0; pair < 4; pair++) {
    await table.tap('Play this game', 'Foxes won the game', 'Play this game', 'Owls won the game');
  }
  await table.expectScore(45, 45);
  await table.deal('tournament/knowing-notables');
  await expect(page.getByText('Foxes to guess')).toBeVisible();
  await table.tap('Tie');
  await table.expectScore(50, 50);
  await expect(page.getByText('keep playing until one team is ahead')).toBeVisible();

  await table.deal('tournament/play-the-dates');
  await expect(page.getByText('Foxes to lead')).toBeVisible();
  await table.tap('Owls won the game');
  await expect(page.getByRole('heading', { name: 'Well played, Owls!' })).toBeVisible();
  await table.expectScore(60, 50);
});
