import { expect, test } from '../testing/fixtures';

test('a correction and an adjustment show their effect first, and can be undone from the history', async ({
  server,
  deskOf,
}) => {
  const event = await server.event(['Ants', 'Bees']);
  await event.publish();
  await event.finishRound();
  const table = async () => (await event.standings()).map(({ team, points }) => `${team} ${points}`);
  const desk = await deskOf(server);
  await desk.goto(`${server.origin}/desk/events/${event.id}/round`);

  await desk.getByRole('button', { name: /^Table 1 / }).click();
  await desk.getByLabel('Points for Bees').fill('40');
  const effects = desk.getByRole('region', { name: 'What this changes' });
  await expect(effects.getByRole('row', { name: /Bees/ })).toHaveText(/10 → 40\s*2 → 1/);
  expect(await table()).toEqual(['Ants 30', 'Bees 10']);
  await desk.getByLabel('Reason').fill('Three games were left off');
  await desk.getByRole('button', { name: 'Save the correction' }).click();
  await expect.poll(table).toEqual(['Bees 40', 'Ants 30']);

  await desk.getByRole('link', { name: 'Standings', exact: true }).click();
  await desk.getByRole('button', { name: 'Add or subtract points' }).click();
  await desk.getByRole('combobox', { name: 'Team' }).selectOption({ label: 'Ants' });
  await desk.getByRole('spinbutton', { name: 'Points' }).fill('-5');
  await desk.getByLabel('Reason').fill('Looked at the cards early');
  await expect(effects).toContainText('30 → 25');
  await desk.getByRole('button', { name: 'Save the adjustment' }).click();
  await expect.poll(table).toEqual(['Bees 40', 'Ants 25']);

  await desk.getByRole('link', { name: 'History' }).click();
  await desk
    .getByRole('listitem')
    .filter({ hasText: 'Three games were left off' })
    .getByRole('button', { name: 'Undo' })
    .click();
  await expect.poll(table).toEqual(['Ants 25', 'Bees 10']);
  await expect(desk.getByRole('contentinfo')).toContainText('Undid: Corrected');

  // The second click comes when the button has turned into Undo again.
  await desk.getByRole('contentinfo').getByRole('button', { name: 'Redo' }).hover();
  await desk.mouse.down();
  await desk.mouse.up();
  await expect(desk.getByRole('contentinfo')).toContainText('Redid: Corrected');
  await desk.mouse.down({ clickCount: 2 });
  await desk.mouse.up({ clickCount: 2 });
  await event.ok('POST', 'tables', { count: 1 });
  await expect(desk.getByRole('contentinfo')).toContainText('Added a table');
  expect(await table()).toEqual(['Bees 40', 'Ants 25']);

  const published = desk.getByRole('listitem').filter({ hasText: /Organizer\s*Published round 1/ });
  await expect(published).toContainText(/Later steps depend on it\. See “Redid: Corrected/);
  await expect(published.getByRole('button')).toHaveCount(0);
});
