import type { Page } from '@playwright/test';
import { AwardedEvent } from '../apps/api/test/awards/awarded-event';
import { tapped } from '../apps/api/test/support/test-event';
import { EVENT_SCREENS, HOME_SCREENS, LINK_SCREENS } from '../apps/web/src/app/organizer/state/screens';
import { LAPTOP, SMALL_PHONE } from './testing/browser';
import { button } from './testing/desk';
import { filled, watchFilling } from './testing/filling';
import { expect, expectAccessibleEverywhere, test } from './testing/fixtures';
import { keyboardFaults, tabTo } from './testing/keyboard';
import type { RunningConsole } from './testing/running-console';

const NAMES = ['Ants', 'Bees', 'Cranes', 'Doves', 'Elks', 'Foxes', 'Geese', 'W'.repeat(120)];

/** The buttons that open a screen's dialogs. Those of a round and of the awards are checked where they are used. */
const DIALOGS: Record<string, (string | RegExp)[]> = {
  backups: ['Restore', 'Delete'],
  teams: ['Add teams', /^Edit WWW/],
  tables: ['Replace code'],
  'tables/room': ['Change monitor at table 2', 'Edit Parent A'],
  files: ['Copy the event', "Erase children's names", 'Delete the event'],
  'settings/plan': ['Add a line'],
};

/** Two divisions in round 2, with something for every screen to show. */
async function busyEvent(server: RunningConsole) {
  const event = await server.event(
    NAMES.map((name, index) => ({
      name,
      schools: [index % 2 ? 'Oak' : 'Maple'],
      players: [`Child ${index}`],
      division: index < 4 ? 'Junior' : 'Senior',
    })),
  );
  const day = await AwardedEvent.of(event, 3);
  await day.play(() => ({ teamwork: 5, sportsmanship: 4, compliment: 'Took turns' }));
  await day.choose('Teamwork', 'Bees');
  await event.ok('POST', 'clock', { action: 'start', roundIds: await event.publish() });
  const [rivals, playing] = [await event.phone(1), await event.phone(2)];
  for (const winner of ['a', 'b'] as const)
    await rivals.send(tapped(await rivals.newSheet(), 'a', winner, 'submit'));
  await playing.send(tapped(await playing.newSheet(), 'a'));
  await playing.client.ok('PUT', 'table/calls/question', { kind: 'rules-question' });
  await event.ok('PUT', `teams/${day.id('Ants')}/fixed-table`, {
    tableId: (await event.desk()).tables[0].id,
  });
  await event.ok('POST', 'monitors', { monitors: [{ name: 'Parent A', schools: ['Elm'] }] });
  await event.ok('PUT', 'archived', { archived: true });
  return event;
}

/** Goes there as a link would, with no reload, and waits until the screen has stopped filling. */
async function open(page: Page, path: string, title: string) {
  await page.evaluate((url) => {
    history.pushState(null, '', url);
    dispatchEvent(new PopStateEvent('popstate'));
  }, path);
  await expect(page).toHaveTitle(`${title} · Plunge Console`);
  await expect(page.getByRole('heading', { level: 1 }).first()).toBeVisible();
  await expect(page.locator('.opening')).toHaveCount(0);
  await filled(page);
}

async function expectUsable(page: Page) {
  expect.soft(await keyboardFaults(page)).toEqual([]);
  await expectAccessibleEverywhere(page);
}

test('every screen of the desk, with its dialogs, meets WCAG in both themes, fits 320 px and 200% zoom, and takes the keyboard', async ({
  server,
  deskOf,
}) => {
  test.slow();
  const event = await busyEvent(server);
  const desk = await deskOf(server, { ...LAPTOP, reducedMotion: 'reduce' });
  await watchFilling(desk);
  const sweep = async (base: string, screens: Record<string, string>) => {
    for (const [path, title] of Object.entries(screens))
      await test.step(title, async () => {
        await open(desk, [base, path.replace(':number', '1')].filter(Boolean).join('/'), title);
        await expectUsable(desk);
        for (const opener of DIALOGS[path] ?? []) {
          await button(desk, opener).first().press('Enter');
          await expect(desk.getByRole('dialog')).toBeVisible();
          await expectAccessibleEverywhere(desk);
          await desk.keyboard.press('Escape');
          await expect(button(desk, opener).first()).toBeFocused();
        }
      });
  };

  await desk.goto(`${server.origin}/desk`);
  await expect(desk.getByRole('heading', { name: 'Your events' })).toBeVisible();
  await sweep('/desk', HOME_SCREENS);
  await sweep(`/desk/events/${event.id}`, EVENT_SCREENS);

  await desk.context().clearCookies();
  await desk.goto(`${server.origin}/desk`);
  await button(desk, 'Sign in').click();
  await expect(desk.getByRole('alert')).toHaveText('Fill this in first.');
  await expectUsable(desk);
  await sweep('/desk', LINK_SCREENS);
});

test('a team moves to a new division, and another joins it there', async ({ server, deskOf }) => {
  const event = await server.event(['Ants', 'Bees', 'Cranes']);
  const desk = await deskOf(server);
  await desk.goto(`${server.origin}/desk/events/${event.id}/teams`);
  const division = desk.getByRole('combobox', { name: 'Division' });
  await button(desk, 'Edit Ants').click();
  await division.selectOption('A new division…');
  await desk.getByLabel('Name of the new division').fill('Senior');
  await button(desk, 'Save').click();
  await expect(desk.getByRole('cell', { name: 'Senior' })).toHaveCount(1);
  await button(desk, 'Edit Bees').click();
  await division.selectOption('Senior');
  await button(desk, 'Save').click();
  await expect(desk.getByRole('cell', { name: 'Senior' })).toHaveCount(2);
});

test('a long list opens without moving the page, and a refusal comes into sight', async ({
  server,
  deskOf,
}) => {
  const event = await server.event(['Ants', 'Bees']);
  const desk = await deskOf(server);
  await desk.goto(`${server.origin}/desk/events/${event.id}/settings`);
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
  await keyboard.press('Tab');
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
