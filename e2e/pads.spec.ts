import { RULE_SETS } from '@plunge/rules';
import { SMALL_PHONE } from './testing/browser';
import { expect, expectAccessibleEverywhere, test } from './testing/fixtures';
import { KitchenTable } from './testing/kitchen-table';

const tricks = (winners: string) =>
  [...winners].map((team) => `${team === 'O' ? 'Owls' : 'Foxes'} took the trick`);
const taps = (list: string) => list.split(', ');

/** One whole game of each rule set, with the Owls as first team, and the score after it. */
const GAMES: Record<string, [taps: string[], owls: number, foxes: number]> = {
  'tournament/dashing-presidents': [taps('Owls called first, Owls wrong, Foxes right'), 0, 10],
  'tournament/play-the-dates': [['1800s blue backs', ...tricks('OOOFFF')], 0, 10],
  'tournament/whos-the-president': [
    taps('Foxes wrong, Foxes wrong, Foxes right, Owls wrong, Owls right'),
    10,
    0,
  ],
  'tournament/knowing-notables': [
    taps('Foxes right, Foxes wrong, Foxes wrong, Owls wrong, Owls wrong, Owls right'),
    5,
    5,
  ],
  'womens/dashing-notables': [taps('Foxes called first, Foxes wrong, Owls too late'), 5, 5],
  'womens/notable-connections': [taps('Both called at once, Owls right, Foxes wrong'), 10, 0],
  'womens/notable-connections-starter': [taps('Foxes called first, Owls called too, Foxes right'), 0, 10],
  'womens/icon-era-clash': [
    ['Foxes call Reveal', ...tricks('FFFFF'), 'Owls call Reveal', ...tricks('OOOOO')],
    10,
    0,
  ],
  'womens/icon-era-clash-starter': [[...tricks('FFFFFF'), 'Move on'], 0, 10],
  'womens/play-the-dates': [['Foxes call Flip-It', ...tricks('OOOOFFFF')], 0, 10],
  'womens/play-the-dates-starter': [tricks('OOOOOFFF'), 10, 0],
  'womens/play-the-dates-icon': [tricks('FOFOFOFO'), 10, 0],
  'womens/knowing-notables': [
    taps(
      'Foxes right, Foxes right, Foxes pass on this card, Owls wrong, Owls right, Owls wrong, Owls wrong, Owls right',
    ),
    5,
    5,
  ],
  'womens/knowing-notables-starter': [
    taps(
      'Foxes right, Owls right, Foxes wrong, Owls wrong, Foxes wrong, Owls wrong, Foxes right, Owls wrong',
    ),
    0,
    10,
  ],
  'womens/challenge': [
    taps('Foxes call Skip It, Foxes right, Owls right, Foxes wrong, Owls right, Foxes wrong, Owls wrong'),
    10,
    0,
  ],
  'womens/era-caption-match': [taps('Foxes wrong, Foxes wrong, Owls wrong, Owls wrong'), 5, 5],
  'womens/era-iq': [taps('Foxes right, Owls wrong, Owls right'), 0, 10],
};

test('each rule set is played to a result by its pad', async ({ device, server }) => {
  const table = await KitchenTable.start(await device(SMALL_PHONE), server.origin);
  for (const { id, mechanic } of RULE_SETS) {
    await test.step(id, async () => {
      const [buttons, owls, foxes] = GAMES[id];
      await table.deal(id);
      await expect(table.button('Owls won the game')).toBeVisible();
      await expect(table.button('Tie')).toHaveCount(mechanic === 'tricks' ? 0 : 1);
      await table.tap(...buttons);
      await table.expectScore(owls, foxes);
      await table.tap('New match', 'Start the match');
    });
  }
});

test('an option is offered only to the team that may use it, and comes back with undo', async ({
  device,
  server,
}) => {
  const table = await KitchenTable.start(await device(SMALL_PHONE), server.origin);
  const options = table.button(/call Flip-It/);
  await table.deal('womens/play-the-dates');
  await expect(options).toHaveText([/Foxes/]);
  await table.tap('Foxes call Flip-It');
  await expect(table.page.getByText('Flip-It used')).toBeVisible();
  await expect(options).toHaveCount(0);
  await table.tap(/^Undo/);
  await expect(options).toHaveText([/Foxes/]);
  await table.tap('Foxes took the trick');
  await expect(options).toHaveText([/Owls/]);
});

test("a race's timer outlasts a reload, and only advises", async ({ device, server }) => {
  const page = await device(SMALL_PHONE);
  await page.clock.setFixedTime('2027-03-13T10:00:00Z');
  const table = await KitchenTable.start(page, server.origin);
  await table.tap('Play this game', 'Owls called first');
  await page.clock.setFixedTime('2027-03-13T10:00:45Z');
  await page.reload();
  await expect(page.getByRole('timer')).toHaveText(/15 s\s+left to call/);
  await page.clock.setFixedTime('2027-03-13T10:01:01Z');
  await table.tap('Foxes called too');
  await expect(page.getByRole('timer')).toHaveText(/61 s\s+called late/);
  await table.tap('Owls wrong', 'Foxes right');
  await table.expectScore(0, 10);
});

test('long names that differ only at the end can be told apart, on buttons big enough to hit', async ({
  device,
  server,
}) => {
  const school = 'Abraham Lincoln Memorial Middle School History Club of';
  const page = await device({ ...SMALL_PHONE, colorScheme: 'dark' });
  const table = await KitchenTable.start(page, server.origin, [`${school} Oak`, `${school} Elm`]);
  for (const id of ['tournament/dashing-presidents', 'tournament/play-the-dates', 'womens/challenge']) {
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
    // The checkers' tests cover the other two pads.
    if (id === 'womens/challenge') await expectAccessibleEverywhere(page);
    await table.tap(/Oak won the game/);
  }
});
