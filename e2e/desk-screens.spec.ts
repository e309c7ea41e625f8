import type { Page } from '@playwright/test';
import { AwardedEvent } from '../apps/api/src/awards/testing/awarded-event';
import { tapped } from '../apps/api/src/testing/test-event';
import { EVENT_SCREENS, HOME_SCREENS, LINK_SCREENS } from '../apps/web/src/app/organizer/screens';
import { LAPTOP } from './testing/browser';
import { button } from './testing/desk';
import { expect, expectAccessibleEverywhere, test } from './testing/fixtures';
import { keyboardFaults, tabTo } from './testing/keyboard';
import type { RunningConsole } from './testing/running-console';

const NAMES = ['Ants', 'Bees', 'Cranes', 'Doves', 'Elks', 'Foxes', 'Geese', 'W'.repeat(120)];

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
  await page.evaluate(async () => {
    for (let size = 0; size !== (size = document.body.querySelectorAll('*').length);)
      await new Promise((later) => setTimeout(later, 60));
  });
}

async function expectUsable(page: Page) {
  expect.soft(await keyboardFaults(page)).toEqual([]);
  await expectAccessibleEverywhere(page);
}

test('every screen of the desk meets WCAG in both themes, fits 320 px and 200% zoom, and takes the keyboard', async ({
  server,
  deskOf,
}) => {
  test.slow();
  const event = await busyEvent(server);
  const desk = await deskOf(server, { ...LAPTOP, reducedMotion: 'reduce' });
  const sweep = async (base: string, screens: Record<string, string>) => {
    for (const [path, title] of Object.entries(screens))
      await test.step(title, async () => {
        await open(desk, [base, path.replace(':number', '1')].filter(Boolean).join('/'), title);
        await expectUsable(desk);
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
