import { expect, expectAccessible, expectAccessibleEverywhere, test } from './testing/fixtures';

const FOUR = ['Ants', 'Bees', 'Cranes', 'Doves'];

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
  await expectAccessibleEverywhere(desk);
  await desk.getByRole('button', { name: 'Save the correction' }).click();
  await expect.poll(table).toEqual(['Bees 40', 'Ants 30']);

  await desk.getByRole('link', { name: 'Standings', exact: true }).click();
  await desk.getByRole('button', { name: 'Add or take points' }).click();
  await desk.getByRole('combobox', { name: 'Team' }).selectOption({ label: 'Ants' });
  await desk.getByRole('spinbutton', { name: 'Points' }).fill('-5');
  await desk.getByLabel('Reason').fill('Looked at the cards early');
  await expect(effects).toContainText('30 → 25');
  await expectAccessibleEverywhere(desk);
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
});

test('an invited organizer joins, and does not overwrite an edit that they have not seen', async ({
  server,
  deskOf,
  device,
}) => {
  const event = await server.event(FOUR);
  const first = await deskOf(server);
  await first.goto(`${server.origin}/desk/events/${event.id}/settings`);
  await first.getByRole('button', { name: 'Invite an organizer' }).click();
  const link = first.getByLabel('Invitation link');
  await link.focus();

  const second = await device();
  await second.goto(await link.inputValue());
  await second.getByLabel('Your name').fill('Second desk');
  await second.getByLabel('Password').fill('we the people');
  await expectAccessible(second);
  await second.getByRole('button', { name: 'Join the desk' }).click();
  await expect(first.getByRole('button', { name: 'Take off the event: Second desk' })).toBeVisible();
  await expectAccessible(first);

  await second.getByRole('link', { name: 'Teams', exact: true }).click();
  await second.getByRole('button', { name: /Edit.*Ants/ }).click();
  await second.getByRole('dialog').getByRole('textbox').first().fill('Owls');
  await event.ok('PATCH', `teams/${(await event.team('Ants')).id}`, { name: 'Otters' });
  await expect(second.locator('footer')).toContainText('Renamed Ants to Otters');
  await second.getByRole('button', { name: 'Save' }).click();
  await expect(second.getByRole('alert')).toContainText('Organizer changed this while you were editing');
  await second.getByRole('button', { name: 'Save' }).click();
  await expect(first.getByRole('contentinfo')).toContainText('Second desk: Renamed Otters to Owls');
});
