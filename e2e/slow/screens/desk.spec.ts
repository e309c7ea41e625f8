import type { Page } from '@playwright/test';
import { english } from '@plunge/i18n/catalogs';
import { AwardedEvent } from '../../../apps/api/test/awards/awarded-event';
import { tapped } from '../../../apps/api/test/support/test-event';
import {
  EVENT_SCREENS,
  HOME_SCREENS,
  LINK_SCREENS,
  type Title,
} from '../../../apps/web/src/app/organizer/state/screens';
import { button } from '../../testing/desk';
import { filled } from '../../testing/filling';
import { expect } from '../../testing/fixtures';
import { keyboardFaults } from '../../testing/keyboard';
import type { RunningConsole } from '../../testing/running-console';
import { checkScreens } from './check-screens';
import { go, test } from './desk-tour';

const NAMES = ['Ants', 'Bees', 'Cranes', 'Doves', 'Elks', 'Foxes', 'Geese', 'W'.repeat(120)];

/** The buttons that open a screen's dialogs. Those that need a certain moment are in desk-dialogs.spec.ts. */
const DIALOGS: Record<string, (string | RegExp)[]> = {
  backups: ['Restore', 'Delete'],
  teachers: ['Remove'],
  seasons: ['New season'],
  'seasons/:seasonId': ['Season settings', 'Add events', 'Remove'],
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
  await playing.client.ok('PUT', `table/calls/question-${event.id}`, { kind: 'rules-question' });
  await event.ok('PUT', `teams/${day.id('Ants')}/fixed-table`, {
    tableId: (await event.desk()).tables[0].id,
  });
  await event.ok('POST', 'monitors', { monitors: [{ name: 'Parent A', schools: ['Elm'] }] });
  await event.ok('PUT', 'archived', { archived: true });
  return event;
}

async function sweep(desk: Page, base: string, screens: [path: string, title: Title][], id = '1') {
  for (const [path, key] of screens) {
    const title = english(key);
    await checkScreens(desk, {
      [title]: async () => {
        await go(desk, [base, path.replace(/:\w+/, id)].filter(Boolean).join('/'));
        await expect(desk).toHaveTitle(`${title} · Plunge Console`);
        await filled(desk);
        expect.soft(await keyboardFaults(desk), title).toEqual([]);
      },
    });
    for (const name of DIALOGS[path] ?? []) {
      const opener = button(desk, name).first();
      await opener.press('Enter');
      await checkScreens(desk, {
        [`${title}, ${name}`]: () => expect(desk.getByRole('dialog')).toBeVisible(),
      });
      await desk.keyboard.press('Escape');
      await expect(desk.locator('pc-dialog')).toHaveCount(0);
      await expect(opener).toBeFocused();
    }
  }
}

// In halves, which two workers can share.
for (const half of [0, 1])
  test(`every screen of an event, with its dialogs, also takes the keyboard (${half + 1} of 2)`, async ({
    server,
    desk,
  }) => {
    const screens = Object.entries(EVENT_SCREENS).filter((_, place) => place % 2 === half);
    await sweep(desk, `/desk/events/${(await busyEvent(server)).id}`, screens);
  });

test('so do the screens of no one event, and those that need no sign-in', async ({ server, desk }) => {
  const event = await server.event(NAMES);
  await event.ok('PUT', 'archived', { archived: true });
  const season = await event.organizer.ok('POST', 'seasons', { name: 'W'.repeat(120), eventIds: [event.id] });
  await (await server.organizer()).ok('POST', 'backups');
  await (await server.organizer()).ok('POST', 'teachers', { name: 'W'.repeat(120) });
  await desk.reload();
  await sweep(desk, '/desk', Object.entries(HOME_SCREENS), season.id);

  await desk.context().clearCookies();
  await checkScreens(desk, {
    'Sign in': async () => {
      await desk.goto(`${server.origin}/desk`);
      await button(desk, 'Sign in').click();
      await expect(desk.getByRole('alert')).toHaveText('Fill this in first.');
      expect.soft(await keyboardFaults(desk)).toEqual([]);
    },
  });
  await sweep(desk, '/desk', Object.entries(LINK_SCREENS));
});
