import { RULE_SETS } from '@plunge/rules';
import { SMALL_PHONE } from '../../testing/browser';
import { expect, test } from '../../testing/fixtures';
import { KitchenTable } from '../../testing/kitchen-table';
import { checkScreens, see } from './check-screens';

test('table play, with each pad and checker', async ({ device, server }) => {
  const page = await device(SMALL_PHONE);
  const table = await KitchenTable.setUp(page, server.origin);
  const verdict = page.locator('pc-verdict').getByRole('alert');
  const next = async (id: string) => {
    await table.tap('Owls won the game');
    await table.deal(id);
  };
  const readCard = async (card: string, index: number, icon?: string) => {
    const field = page.getByRole('group', { name: card });
    await field.getByLabel('Primary Era').selectOption({ index });
    if (icon) await field.getByRole('button', { name: icon }).click();
  };

  await checkScreens(page, {
    'Set-up': () => page.getByLabel('Someone who is not playing keeps score').check(),
    'The next game': async () => {
      await table.tap('Start the match', 'Play this game', 'Tie');
      await see(page, 'Going first');
    },
    'The sort checker': async () => {
      await table.deal('tournament/dashing-presidents');
      await table.tap('Owls called first', 'John Quincy Adams 6', 'John Adams 2');
      await expect(table.button('John Adams 2')).toBeDisabled();
      const sizes = await page
        .locator('pc-sort-checker small')
        .evaluateAll((all) => all.map((each) => parseFloat(getComputedStyle(each).fontSize)));
      expect(Math.min(...sizes)).toBeGreaterThanOrEqual(11);
      await table.tap('Polk 11', 'Taft 27');
      await expect(verdict).toBeInViewport();
    },
    'The year checker': async () => {
      await page.locator('pc-verdict').getByRole('button').first().click();
      await expect(page.getByText('Chance to steal: check Foxes')).toBeInViewport();
      await table.tap('Check the cards');
      await expect(page.getByText('Foxes, hand 1 of 3')).toBeInViewport();
      await table.tap('Foxes won the game');
      await table.deal('tournament/play-the-dates');
      await table.tap('1800s blue backs');
      await table.unfold('Check the years');
      await table.tap('“before”');
      await page.getByLabel('Year led').fill('1876');
      await page.getByLabel('Year played').fill('1620');
      await see(page, '1620 is outside the time period');
    },
    'The era checker': async () => {
      await next('womens/icon-era-clash');
      await table.unfold('Check for a match');
      await readCard("The leader's card", 6, 'Performers');
      await readCard("The other team's card", 3, 'Creatives');
      await expect(verdict).toBeVisible();
    },
    'The group checker': async () => {
      await next('womens/notable-connections');
      await table.tap('Owls called first');
      await table.unfold('Check the groups');
      for (const [place, era] of [2, 4, 3].entries())
        await readCard(`Group 1, card ${place + 1}`, era, 'Creatives');
      await table.tap('Next group');
      for (const [place, era] of [6, 7, 1].entries()) await readCard(`Group 2, card ${place + 1}`, era);
      await expect(verdict).toBeInViewport();
    },
    'The first-name checker': async () => {
      await next('womens/dashing-notables');
      await table.tap('Owls called first');
      await table.unfold('Check the A to Z order');
      await page.getByLabel('First names').fill('Ida, Sally\nrosa');
      await expect(verdict).toBeInViewport();
    },
    "A president's clues and the full rule": async () => {
      await next('tournament/whos-the-president');
      await table.unfold("Look up a president's clues");
      await table.tap('Jefferson 3');
      await expect(page.getByText('Aaron Burr, George Clinton')).toBeInViewport();
      await table.unfold('Full rules');
      await see(page, 'Who wins');
    },
    'The result': async () => {
      await table.tap('Owls won the game');
      await see(page, 'Well played, Owls!');
    },
  });
});

test('long names that differ only at the end can be told apart, on buttons big enough to hit', async ({
  device,
  server,
}) => {
  const school = 'Abraham Lincoln Memorial Middle School History Club of';
  const page = await device({ ...SMALL_PHONE, colorScheme: 'dark' });
  const table = await KitchenTable.start(page, server.origin, [`${school} Oak`, `${school} Elm`]);
  const deal = async (id: string) => {
    await table.deal(id);
    await expect(table.button(/won the game/)).toHaveText([/Oak/, /Elm/]);
    const tooSmall = await page
      .locator('pc-game-pad :is(button, summary)')
      .evaluateAll((controls) =>
        controls
          .filter(
            (control) =>
              control.clientWidth < control.scrollWidth || control.getBoundingClientRect().height < 48,
          )
          .map((control) => control.textContent),
      );
    expect(tooSmall).toEqual([]);
  };
  for (const id of ['tournament/dashing-presidents', 'tournament/play-the-dates']) {
    await deal(id);
    await table.tap(/Oak won the game/);
  }
  await checkScreens(page, { 'The guess pad with long names': () => deal('womens/challenge') });
});

test('every game has its rules, a link of its own and one printed page', async ({ device, server }) => {
  const page = await device(SMALL_PHONE);
  await page.goto(`${server.origin}/rules#womens/challenge`);
  await expect(page.getByRole('heading', { name: 'Challenge' })).toBeInViewport();
  await expect(page.getByRole('article').getByRole('heading', { level: 2 })).toHaveText(
    RULE_SETS.map(({ name }) => name),
  );
  await checkScreens(page, {
    'The rules': async () => {
      await page.getByRole('link', { name: 'Dashing Presidents' }).click();
      await expect(page.getByRole('heading', { name: 'Dashing Presidents' })).toBeInViewport();
      await expect(page.getByRole('article').first()).toContainText(
        /Setup.*How to play.*Who wins.*Example.*House rules.*★ Cleveland/s,
      );
    },
  });

  // Matches, settings and eras take a page each, beside the games.
  const expectPages = async () => {
    for (const format of ['Letter', 'A4']) {
      const pdf = (await page.pdf({ format })).toString('latin1');
      expect(pdf.match(/\/Type \/Page\b/g)).toHaveLength(RULE_SETS.length + 3);
    }
  };
  await expectPages();
  await page.getByRole('button', { name: 'Español' }).click();
  await see(page, 'Puntos y partidos');
  await expectPages();
});
