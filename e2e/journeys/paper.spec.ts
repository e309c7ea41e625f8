import { button, link } from '../testing/desk';
import { expect, test } from '../testing/fixtures';

test('teams are checked in by keyboard, a late one joins, and the round is entered from paper', async ({
  server,
  deskOf,
}) => {
  const schools = { Maple: ['Otters', 'Owls', 'Orcas'], Oak: ['Hawks', 'Herons'], Pine: ['Foxes'] };
  const event = await server.event(
    Object.entries(schools).flatMap(([school, names]) => names.map((name) => ({ name, schools: [school] }))),
  );
  const desk = await deskOf(server);
  await desk.goto(`${server.origin}/desk/events/${event.id}/round`);
  await link(desk, 'Check teams in').click();
  await expect(desk.getByLabel('Team or school')).toBeFocused();
  await desk.keyboard.type('map\nhaw\nher\n');
  await expect(desk.getByText('Checked in Herons.', { exact: false }).last()).toBeVisible();
  await expect.poll(async () => (await event.team('Herons')).status).toBe('present');
  await button(desk, 'Mark everyone else late').click();
  await expect(desk.getByText('5 of 6 teams checked in · 1 late')).toBeVisible();

  await event.publish();
  await desk.getByLabel('Team or school').fill('fox');
  await desk.keyboard.press('Enter');
  await expect(desk.getByText('Foxes has no match in round 1')).toBeVisible();
  await button(desk, 'Give them a table').click();
  await expect(desk.getByText(/^Send Foxes and \w+ to table \d/)).toBeVisible();

  await link(desk, 'Go to the round').click();
  await link(desk, 'Enter paper scoresheets').click();
  await expect(desk.getByLabel('Table', { exact: true })).toBeFocused();
  await expect(desk.getByText('3 scoresheets are still to come')).toBeVisible();
  await desk.keyboard.type('2\n300 10\n\n');
  await expect(desk.getByRole('alert')).toContainText('300–10 would take 31 games');
  await desk.keyboard.press('Escape');
  await desk.keyboard.type('2\n30 10\n1\nat\n');
  await expect(desk.getByRole('alert')).toHaveText('Game 2 is Play the Dates, which cannot end in a tie.');
  await desk.keyboard.press('Backspace');
  await desk.keyboard.type('bta\n\nfb\n');
  await expect(desk.getByText('Saved', { exact: true })).toHaveCount(3);
  expect((await event.floor()).matches.map(({ result }) => result)).toMatchObject([
    { points: { a: 25, b: 15 }, games: { length: 4 } },
    { points: { a: 30, b: 10 } },
    { kind: 'forfeit', absent: 'b' },
  ]);
  await desk.keyboard.type('2\n');
  await expect(desk.getByRole('alert')).toContainText('Table 2 already has a result.');
});
