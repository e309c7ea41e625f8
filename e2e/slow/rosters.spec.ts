import type { Page } from '@playwright/test';
import { button } from '../testing/desk';
import { expect, test } from '../testing/fixtures';

const box = (page: Page) => page.getByRole('textbox', { name: 'Teams', exact: true });

test('a revised file updates the teams in one step, and many are changed at a time', async ({
  server,
  deskOf,
}) => {
  const event = await server.event([
    { name: 'Ants', schools: ['Oak'], players: ['Ada Quill'], division: 'Junior' },
    { name: 'Bees', schools: ['Oak'], division: 'Junior' },
    { name: 'Cranes', schools: ['Elm'], division: 'Junior' },
    { name: 'Doves', schools: ['Elm'], division: 'Junior' },
  ]);
  const desk = await deskOf(server);
  await desk.goto(`${server.origin}/desk/events/${event.id}/teams`);
  const expectTeams = (...names: string[]) =>
    expect(desk.getByRole('rowheader')).toHaveText(names, { useInnerText: true });
  await button(desk, 'Add teams').click();
  const changes = desk.getByRole('region', { name: 'What will change' });
  await box(desk).fill('Elks');
  await expect(changes.getByRole('status')).toHaveText('1 new');
  await box(desk).fill('Elks\nAnts');
  await expect(changes).toContainText('Already in the event, with no changes: Ants');
  await button(desk, 'Close').click();

  await button(desk, 'Update from a list').click();
  // In Mac Roman, the byte 0x8e is "é".
  const rows = [
    'Team,School,Players',
    'Ants,Oak,"Ada Quill; Ben Marsh, Jr."',
    'Bees,Maple,',
    'Cranes,Elm,',
    'Caf\x8e Crew,Elm,',
  ];
  await desk.locator('input[type=file]').setInputFiles({
    name: 'teams.csv',
    mimeType: 'text/csv',
    buffer: Buffer.from(rows.join('\n'), 'latin1'),
  });
  await desk.getByLabel('Encoding').selectOption('macintosh');
  await expect(changes).toContainText('New in Junior: Café Crew');
  await expect(changes.getByRole('status')).toHaveText('2 changed, 1 new, 1 not in the file');
  const reading = desk.getByRole('region', { name: 'How it was read' });
  await expect(reading.getByRole('listitem')).toHaveText(['Ada Quill', 'Ben Marsh, Jr.']);
  await expect(reading.getByRole('status')).toContainText('2 players');

  await desk.getByLabel('Remove the team that is not in the file').check();
  await expect(changes).toContainText('Will be removed: Doves');
  await event.draft();
  await expect(desk.getByText('The draft of round 1 is discarded.')).toBeVisible();
  await event.ok('POST', `history/${(await event.ok('GET', 'history')).actions[0].id}/undo`);
  await expect(desk.getByText('The draft of round 1 is discarded.')).toBeHidden();
  await button(desk, 'Update the teams').click();
  await expectTeams('Ants', 'Bees', 'Café Crew', 'Cranes');
  await button(desk, 'Undo').click();
  await expectTeams('Ants', 'Bees', 'Cranes', 'Doves');

  const selectSchool = async (school: string) => {
    // The last selection is cleared when its request is answered, which can be after History shows it.
    await expect(button(desk, 'Move')).toBeHidden();
    await desk.getByLabel('Find a team').fill(school);
    await expect(desk.getByRole('rowheader')).toHaveCount(2);
    await desk.getByLabel('Select every team shown').check();
    await expect(button(desk, 'Move')).toBeVisible();
    await desk.getByLabel('Find a team').clear();
  };
  const lastStep = desk.getByRole('contentinfo');
  await selectSchool('Oak');
  await button(desk, 'Check in').click();
  await expect(lastStep).toContainText('Checked in 2 teams.');
  await selectSchool('Elm');
  await button(desk, 'Move').click();
  await desk.getByLabel('Name of the new division').fill('Senior');
  await button(desk, 'Move the teams').click();
  await expect(lastStep).toContainText('Moved 2 teams to Senior.');
  await expect(button(desk, 'Move')).toBeHidden();
  for (const name of ['Bees', 'Doves']) await desk.getByLabel(`Select ${name}`).check();
  await button(desk, 'Remove').click();
  await expectTeams('Ants', 'Cranes');
});
