import { teamsNamed } from '../../apps/api/test/support/seated';
import { PHONE } from '../testing/browser';
import { button } from '../testing/desk';
import { expect, test } from '../testing/fixtures';
import { checkScreens } from './screens/check-screens';

test('a plan that no longer fits is said so at once, and is made again in mid-day', async ({
  server,
  deskOf,
  device,
}) => {
  const event = await server.event(teamsNamed(24));
  const desk = await deskOf(server);
  const notice = desk.locator('pc-plan-notice');
  const addTwo = (names: string[]) => event.ok('POST', 'teams', { teams: names.map((name) => ({ name })) });
  // A zone in which it is now between 9 and 10 in the morning.
  const hours = ((new Date().getUTCHours() - 9 + 36) % 24) - 12;
  await event.ok('PATCH', '', { timeZone: `Etc/GMT${hours < 0 ? '' : '+'}${hours}` });
  await desk.goto(`${server.origin}/desk/events/${event.id}/settings/plan`);
  await desk.getByLabel('Tables').fill('12');
  await button(desk, 'Use this plan').click();
  await desk.getByRole('link', { name: 'Go to round 1' }).click();
  await expect(desk.getByText('Done')).toBeVisible();

  const [{ id, format }] = (await event.desk()).divisions;
  await event.ok('PATCH', `divisions/${id}`, {
    format: { ...format, ending: { kind: 'timed', minutes: 17 } },
  });
  await expect(notice).toContainText('A match now takes 17 minutes');
  await expect(desk.getByText('Done')).toBeHidden();
  await button(desk, 'Keep the schedule').click();
  await expect(notice).toBeHidden();

  await event.publish();
  await button(desk, 'Start the clock').click();
  await addTwo(['Owls', 'Foxes']);
  await expect(notice).toContainText('Round 2 now needs 2 waves, and the schedule has 1.');
  await expect(desk.getByText('This round should end')).toContainText(/the last at about\s+[34]:\d\d\sPM/);
  const parent = await device(PHONE);
  await parent.goto(`${server.origin}/?event=${event.slug}&view=timetable`);
  await checkScreens(parent, {
    'An outdated schedule': () =>
      expect(parent.getByRole('row', { name: 'Round 3' })).toContainText('Changed'),
  });

  await desk.getByRole('link', { name: 'Plan again' }).click();
  await expect(desk.getByRole('radio', { name: /^Fewer Swiss rounds/ })).toBeChecked();
  await expect(desk.getByRole('radio', { name: /^The same format Ends late/ })).toBeVisible();
  await button(desk, 'Use this plan').click();
  await expect(notice).toBeHidden();
  await expect(parent.getByRole('row', { name: 'Round 2, wave 2' })).toContainText(/\d:\d\d\s[AP]M/);
});

test('a division with its own clock is planned, drafted and printed at its own tables and times', async ({
  server,
  deskOf,
}) => {
  const event = await server.event(
    teamsNamed(12).map((name, index) => ({ name, division: index < 8 ? 'Junior' : 'Senior' })),
  );
  await event.ok('PATCH', `divisions/${(await event.desk()).divisions[1].id}`, { ownClock: true });
  const desk = await deskOf(server);
  await desk.goto(`${server.origin}/desk/events/${event.id}/settings/plan`);
  await desk.getByLabel('Tables').fill('4');
  await button(desk, 'Use this plan').click();
  await button(desk, 'Edit Round 1 of Senior').click();
  await desk.getByLabel('Starts').fill('09:10');
  await button(desk, 'Save').click();
  await expect(desk.getByRole('row', { name: /Round 2 Senior/ }).first()).toContainText('9:35');
  await expect(desk.getByText('Overlaps')).toHaveCount(0);

  await desk.getByRole('link', { name: 'Go to round 1' }).click();
  await button(desk, 'Pair round 1').click();
  await expect(button(desk, 'table 2, wave 2')).toBeVisible();
  await expect(desk.getByRole('group', { name: 'Free tables' })).toBeHidden();
  await event.publish();
  await desk.goto(`${server.origin}/desk/events/${event.id}/print`);
  await desk.getByRole('link', { name: 'Pairings by table' }).click();
  await expect(desk.locator('pc-pairing-list tbody tr')).toHaveText([
    /^1.*Junior.*9:00/,
    /^2.*Junior.*9:00/,
    /^3.*Senior.*9:10/,
    /^4.*Senior.*9:10/,
    /^1.*Junior.*9:25/,
    /^2.*Junior.*9:25/,
  ]);
});

test('a printout leaves out the time of a wave that longer matches have put off', async ({
  server,
  deskOf,
}) => {
  const event = await server.event(teamsNamed(4));
  const desk = await deskOf(server);
  await desk.goto(`${server.origin}/desk/events/${event.id}/settings/plan`);
  await desk.getByLabel('Tables').fill('1');
  await button(desk, 'Use this plan').click();
  await expect(button(desk, 'Add a line')).toBeVisible();
  const [{ id, format }] = (await event.desk()).divisions;
  await event.ok('PATCH', `divisions/${id}`, {
    format: { ...format, ending: { kind: 'timed', minutes: 30 } },
  });
  await event.publish();
  await desk.goto(`${server.origin}/desk/events/${event.id}/print`);
  await desk.getByRole('link', { name: 'Pairings by table' }).click();
  await expect(desk.locator('pc-pairing-list tbody tr')).toHaveText([/Wave 1.*9:00/, /Wave 2\s*$/]);
});

test("a draft is edited by drag and by keyboard, and another desk's edit is not published unseen", async ({
  server,
  deskOf,
}) => {
  const event = await server.event([
    { name: 'Oak A', schools: ['Oak'] },
    { name: 'Oak B', schools: ['Oak'] },
    'Owls',
    'Foxes',
  ]);
  const [roundId] = await event.draft();
  const desk = await deskOf(server);
  await desk.goto(`${server.origin}/desk/events/${event.id}/round`);
  const cards = desk.getByRole('list', { name: 'Drafted matches' }).getByRole('listitem');
  const oak = cards.filter({ has: button(desk, /^Oak A/) });
  await button(desk, /^Oak B/).dragTo(oak.getByRole('button', { name: /^(Owls|Foxes)/ }));
  await expect(oak).toContainText(/Same school: .* are both from Oak/);

  const first = await cards.first().locator('strong').allTextContents();
  await button(desk, 'table 1').press('Enter');
  await button(desk, 'table 2').press('Space');
  await expect(cards.last().locator('strong')).toHaveText(first);
  await expect(desk.getByText('Someone else has changed')).toBeHidden();
  await oak.getByRole('button', { name: 'Why?' }).click();
  await expect(desk.getByRole('dialog')).toContainText('An organizer chose this.');
  await desk.keyboard.press('Escape');

  const teamIds = [(await event.team('Oak A')).id, (await event.team('Owls')).id];
  await event.ok('POST', `rounds/${roundId}/swap`, { teamIds });
  await expect(cards.getByText('Changed')).toHaveCount(2);
  await button(desk, 'Publish round 1').click();
  await expect(desk.getByText('so it was not published')).toBeVisible();
  await button(desk, 'I have checked them').click();
  await button(desk, 'Publish round 1').click();
  await expect(button(desk, 'Start the clock')).toBeVisible();
});

test('monitors are seated, a team is fixed, and a match moves while it is being scored', async ({
  server,
  deskOf,
  device,
}) => {
  const event = await server.event(teamsNamed(4));
  await event.ok('POST', 'tables', { count: 1 });
  const desk = await deskOf(server);
  await desk.goto(`${server.origin}/desk/events/${event.id}/tables/room`);
  await desk.getByLabel('Names and schools').fill('Parent A, Oak\nParent B, Elm\nParent C');
  await button(desk, 'Add 3 monitors').click();
  await button(desk, 'Change monitor at table 1').click();
  await button(desk, /^Parent B/).click();
  await expect(desk.getByRole('list', { name: 'Tables in use' }).locator('strong')).toHaveText([
    'Parent B',
    'Parent A',
    'Parent C',
  ]);
  await desk.getByRole('link', { name: 'Special requests' }).click();
  await desk.getByLabel('Team that stays').selectOption('Team 4');
  await button(desk, 'Assign the table').click();
  await expect(desk.getByRole('alert')).toHaveText('Choose one first.');
  await desk.keyboard.press('Space');
  await expect(desk.getByRole('option', { name: 'Table 1' })).toBeVisible();
  for (const key of ['ArrowDown', 'Enter']) await desk.keyboard.press(key);
  await button(desk, 'Assign the table').click();
  await expect(desk.getByRole('list', { name: 'Assigned tables' })).toContainText('Team 4 at table 1');

  await event.publish();
  const [old, spare] = [await device(PHONE), await device(PHONE)];
  await old.goto(`${server.origin}/m#${(await event.phone(1)).code}`);
  await button(old, 'Yes, start scoring').click();
  await button(old, 'Team 4 won the game').click();
  await desk.goto(`${server.origin}/desk/events/${event.id}/round`);
  await button(desk, /^Table 1 /).click();
  await expect(desk.getByRole('dialog')).toContainText('10 for Team 4');
  await desk.getByText('Move to another table').click();
  await desk.getByLabel('New table').selectOption('Table 3: free');
  await button(desk, 'Move the match').click();
  await expect(old.getByText('have moved to table 3')).toBeVisible();
  await spare.goto(`${server.origin}/m#${(await event.phone(3)).code}`);
  await button(spare, 'Take over').click();
  await button(spare, 'No, continue from here').click();
  await button(spare, 'Team 4 won the game').click();
  await expect(desk.getByRole('dialog')).toContainText('20 for Team 4');
});
