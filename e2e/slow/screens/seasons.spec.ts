import type { Page } from '@playwright/test';
import { finishedEvent, reverseLastMatch } from '../../../apps/api/test/support/season';
import { button, link } from '../../testing/desk';
import { expect } from '../../testing/fixtures';
import { checkScreens, see } from './check-screens';
import { test } from './desk-tour';

const expectPoints = (page: Page, ...points: (number | '')[]) =>
  expect(page.locator('pc-season-standings .points')).toHaveText(points.map(String));

test('a season, from creating it to its public page', async ({ server, desk, device }) => {
  const organizer = await server.organizer();
  const first = await finishedEvent(organizer, 'Copa Norte', [
    'Alamo@Lincoln Elem.',
    'Boston@Adams',
    'Concord@Adams',
    'Dover@Adams',
  ]);
  await first.ok('PATCH', '', { date: '2027-01-08', listed: false });
  const second = await finishedEvent(organizer, 'Copa Sur', ['Salem@Adams', 'Alamo@Lincoln Elementary']);
  await second.ok('PATCH', '', { date: '2027-01-15' });
  await (await server.event(['Alamo', 'Boston'], 'Copa Este')).ok('PATCH', '', { date: '2027-01-22' });
  const dialog = desk.getByRole('dialog');

  await checkScreens(desk, {
    'New season': async () => {
      await link(desk, 'Seasons').click();
      await button(desk, 'New season').click();
      await desk.getByLabel('Season name').fill('Liga Maple');
      for (const name of [/Copa Norte/, /Copa Sur/]) await desk.getByRole('checkbox', { name }).check();
    },
    'A near match': async () => {
      await button(desk, 'Create the season').click();
      await button(desk, 'Add events').click();
      await desk.getByRole('checkbox', { name: /Copa Este/ }).check();
      await button(desk, 'Add to the season').click();
      await see(desk, 'Not counted yet: it has not started');
      await expectPoints(desk, 100, 100, 70, 40, 10, 10);
      await button(desk, 'Salem').click();
      await see(desk, '1st of 2 teams. Won 1, lost 0, tied 0.');
    },
    'Join or split': async () => {
      await button(desk.getByRole('group', { name: /the same school/ }), 'Yes, join them').click();
      await expectPoints(desk, 110, 100, 70, 40, 10);
      await button(desk, 'Join or split').click();
      await dialog.getByLabel('It is the same team as').selectOption({ label: 'Boston (Adams)' });
      await button(dialog, 'Join').click();
      await expectPoints(desk, 170, 110, 40, 10);
      await button(desk, 'Join or split').click();
      await dialog.getByRole('checkbox', { name: /Copa Norte/ }).check();
    },
    'Season settings': async () => {
      await button(dialog, 'Split off').click();
      await expectPoints(desk, 110, 100, 70, 40, 10);
      await button(desk, 'Season settings').click();
      await desk.getByLabel('Events that count').fill('1');
    },
  });
  await button(dialog, 'Save').click();
  await expectPoints(desk, 100, 100, 70, 40, 10);

  const parent = await device();
  const { search } = new URL(
    await desk.getByRole('textbox', { name: 'Link to the public page' }).inputValue(),
  );
  const comeBack = () => parent.evaluate(() => document.dispatchEvent(new Event('visibilitychange')));
  await checkScreens(parent, {
    'Teams in public': async () => {
      await parent.goto(`${server.origin}/season${search}`);
      await button(parent, 'Alamo').click();
      await see(parent, 'Only its best events count');
      await expect(parent.getByRole('link', { name: /^Copa/ })).toHaveText(['Copa Sur', 'Copa Este']);
    },
    'Schools in public': async () => {
      await button(parent, 'Schools').click();
      await expectPoints(parent, 220, 110);
      await button(parent, 'Adams').click();
      await see(parent, 'Boston (70), Concord (40), and Dover (10)');
      await reverseLastMatch(second);
      await comeBack();
      await expectPoints(parent, 200, 130);
    },
    'Only the top': async () => {
      await first.ok('PATCH', '', { rankTop: 2 });
      await comeBack();
      await button(parent, 'Teams').click();
      await expectPoints(parent, 100, 70, '', '', '');
    },
  });

  await checkScreens(desk, {
    'Delete the season': async () => {
      await button(desk, 'Season settings').click();
      await button(dialog, 'Delete the season').click();
      await see(desk, 'Its link will stop working.');
    },
    'No seasons': async () => {
      await button(dialog, 'Delete the season').click();
      await expect(desk).toHaveTitle(/^Seasons/);
      await expect(desk.locator('.opening')).toHaveCount(0);
      await expect(link(desk, /Liga Maple/)).toBeHidden();
    },
  });
  await checkScreens(parent, {
    'A link that has ended': async () => {
      await comeBack();
      await see(parent, 'There is no season at this link');
    },
  });
});
