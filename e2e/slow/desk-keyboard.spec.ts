import { SMALL_PHONE } from '../testing/browser';
import { button } from '../testing/desk';
import { expect, test } from '../testing/fixtures';
import { tabTo } from '../testing/keyboard';

test('a long list opens without moving the page, and a refusal comes into sight', async ({
  server,
  deskOf,
}) => {
  const event = await server.event(['Ants', 'Bees']);
  const desk = await deskOf(server);
  await desk.goto(`${server.origin}/desk/events/${event.id}/settings/divisions/games`);
  const games = desk.getByLabel('A game to add');
  // From here the list opens upwards, over the row of screens.
  await games.evaluate((list) => scrollBy(0, list.getBoundingClientRect().top - 600));
  const place = await games.boundingBox();
  await games.press('Space');
  await expect(games.getByRole('option').first()).toBeFocused();
  expect(await games.boundingBox()).toEqual(place);

  await desk.goto(`${server.origin}/desk/new`);
  await desk.setViewportSize(SMALL_PHONE.viewport);
  await desk.getByLabel('Event name').fill('W'.repeat(121));
  await desk.keyboard.press('Enter');
  await expect(desk.getByRole('alert')).toBeInViewport();
});

test('a day is run from a new event to the awards with no pointer', async ({ server, deskOf }) => {
  const desk = await deskOf(server);
  const { keyboard } = desk;
  const press = async (name: string | RegExp) => {
    await tabTo(button(desk, name));
    await keyboard.press('Enter');
  };

  await desk.goto(`${server.origin}/desk/new`);
  await expect(desk.getByLabel('Event name')).toBeFocused();
  await keyboard.press('Enter');
  await expect(desk.getByLabel('Event name')).toHaveAccessibleDescription('Fill this in first.');
  await keyboard.type('By keyboard');
  await expect(desk.getByRole('alert')).toBeHidden();
  await tabTo(desk.getByLabel('Teams', { exact: true }));
  await keyboard.type('Ants\nBees');
  await press('Create the event');
  await expect(desk.getByRole('main')).toBeFocused();
  for (const step of ['Pair round 1', 'Publish round 1', 'Start the clock', /^Table 1 /]) await press(step);
  await expect(desk.getByLabel(/^Points for/).first()).toBeFocused();
  for (const key of ['3', 'Tab', '1', '0', 'Enter']) await keyboard.press(key);
  await expect(desk.getByRole('alert')).toHaveText('Type a multiple of 5.');
  await expect(desk.getByLabel(/^Points for/).first()).toBeFocused();
  for (const key of ['3', '0', 'Enter']) await keyboard.press(key);
  await expect(button(desk, /^Table 1 Finished/)).toBeFocused();

  await press('On to the awards');
  await expect(desk.getByRole('heading', { name: 'Awards' })).toBeVisible();
  await expect(desk.getByRole('main')).toBeFocused();
  await press('Reveal all');
  await expect(button(desk, 'Hide all')).toBeVisible();
  await press('Undo');
  await expect(button(desk, 'Reveal all')).toBeVisible();
});
