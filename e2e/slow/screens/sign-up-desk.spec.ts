import { coachOf } from '../../../apps/api/test/support/coach';
import { button, link } from '../../testing/desk';
import { expect } from '../../testing/fixtures';
import { keyboardFaults } from '../../testing/keyboard';
import { tap } from '../../testing/monitor';
import { checkScreens, see } from './check-screens';
import { test } from './desk-tour';

const LONG = 'W'.repeat(120);

test('schools are added, sent their links, and answer by spreadsheet', async ({ server, desk, visit }) => {
  const event = await server.event([{ name: 'Ants', schools: ['Elm'] }]);
  const row = (school: string) => desk.getByRole('listitem').filter({ hasText: school });
  await checkScreens(desk, {
    'The way in': () => visit(event, 'teams', 'Set up sign-up'),
    'Adding schools': async () => {
      await link(desk, 'Set up sign-up').click();
      await tap(desk, 'Add schools');
      await desk
        .getByLabel('Schools and coaches')
        .fill(
          `Lincoln, Ana Ruiz, ana@example.org\nOak Hill, Sam Lee, sam@example.org, 555-010-0199\n${LONG}`,
        );
      await desk.getByRole('group', { name: 'Lincoln' }).getByRole('combobox').selectOption('es');
    },
    'New links': async () => {
      await tap(desk, 'Add and make links');
      await row('Oak Hill').getByRole('button', { name: 'Copy message' }).click();
      await expect(row('Oak Hill')).toContainText('Copied');
      const download = desk.waitForEvent('download');
      await tap(desk, 'Download all links');
      expect((await download).suggestedFilename()).toBe('coach-links.csv');
      expect.soft(await keyboardFaults(desk)).toEqual([]);
    },
    "A school's link": async () => {
      await row('Lincoln').getByRole('button', { name: 'Link', exact: true }).click();
      await expect(desk.getByLabel('Message', { exact: true })).toHaveValue(/^Hola, Ana Ruiz/);
    },
    'Editing a school': async () => {
      await tap(desk, /^Close$/);
      await row('Oak Hill').getByRole('button', { name: 'Edit' }).click();
      await tap(desk, 'Add another coach');
    },
    'Replacing links': async () => {
      await tap(desk, /^Close$/, 'Replace links');
      await see(desk, 'Which schools?');
    },
    "A school's spreadsheet": async () => {
      await tap(desk, /^Close$/);
      await row('Oak Hill').getByRole('button', { name: 'Upload spreadsheet' }).click();
      await desk
        .getByRole('textbox', { name: 'Teams', exact: true })
        .fill('Equipo,Escuela,Entrenador,Correo\nCranes,Oak Hill,Kim Cho,kim@example.org');
      await expect(desk.getByRole('cell', { name: 'kim@example.org' })).toBeVisible();
      await see(desk, '1 new');
      await expect(desk.getByRole('dialog')).not.toContainText('Ants');
    },
  });
  await desk.getByRole('dialog').locator('pc-confirm-button button').click();
  await expect(row('Oak Hill')).toContainText('Kim Cho');

  const template = desk.waitForEvent('download');
  await row('Oak Hill').getByRole('link', { name: 'Download spreadsheet' }).click();
  await row('Oak Hill').getByRole('button', { name: 'Upload spreadsheet' }).click();
  await desk.locator('dialog input[type=file]').setInputFiles(await (await template).path());
  await see(desk, 'No changes');
});

test('sign-up under way', async ({ server, desk, visit }) => {
  const event = await server.event([
    { name: 'Ants', schools: ['Elm'], division: 'Junior' },
    { name: 'Bees', schools: ['Elm'], division: 'Senior' },
  ]);
  await coachOf(event, 'Maple', { contacts: [{ name: 'Sam Lee', email: 'sam@example.org' }] });
  const [oak, long] = [await coachOf(event, 'Oak'), await coachOf(event, LONG)];
  await event.ok('PATCH', 'sign-up', { schoolCap: 2 });
  const division = 'Junior';
  await oak.enter('Cranes', { division, players: ['Ada Quill'], accessNeed: 'Una mesa cerca de la puerta' });
  await oak.enter('Team Maya Ortiz', { division, players: ['Maya Ortiz'] });
  await oak.enter('Foxes', { division, players: ['Ben Marsh', 'Cy Reed'] });
  await long.enter(LONG, { division });
  await event.ok('PATCH', 'sign-up', { deadline: Date.now() - 60_000 });
  await oak.enter('Elks', { division });
  const [cranes] = (await oak.entry()).teams.filter(({ name }: { name: string }) => name === 'Cranes');
  await oak.client.ok('PATCH', `coach/teams/${cranes.id}`, {
    version: cranes.version,
    division: 'Senior',
    players: ['Di Vale'],
  });

  await checkScreens(desk, {
    'Keeping track': () => visit(event, 'teams/sign-up', 'Entered Cranes.'),
    'Publishing the list': async () => {
      await button(desk, 'Review and publish').click();
      await see(desk, 'Publish 2 names');
    },
    'Requests and the waitlist': async () => {
      await tap(desk, 'Publish 2 names');
      await link(desk, 'See requests').click();
      await see(desk, 'Change Cranes');
    },
    'Deadline and caps': () => visit(event, 'teams/caps', 'The deadline has passed'),
    'Access needs': () => visit(event, 'tables/requests', 'cerca de la puerta'),
    "A team's access need": async () => {
      await visit(event, 'teams');
      await tap(desk, 'Edit Cranes');
      await expect(desk.getByLabel('Access need')).toHaveValue(/cerca/);
    },
  });
});
