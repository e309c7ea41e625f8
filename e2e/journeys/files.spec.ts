import { PHONE } from '../testing/browser';
import { button, goTo } from '../testing/desk';
import { choose, csv, downloaded } from '../testing/files';
import { expect, test } from '../testing/fixtures';
test('a day begun in a spreadsheet goes on here, is exported, and is erased and deleted', async ({
  server,
  deskOf,
}) => {
  const desk = await deskOf(server, PHONE);
  await desk.goto(`${server.origin}/desk/new`);
  await desk.getByLabel('Event name').fill('Begun elsewhere');
  await choose(desk, 'Choose a file', csv('Crew,Kid', '=1+1,Ada', 'Bees,Ben'));
  await expect(desk.getByText('Are these students or teams?')).toBeVisible();
  await desk.getByRole('combobox', { name: 'Crew' }).selectOption('Team');
  await expect(desk.getByRole('status').filter({ hasText: '2 teams and 2 players' })).toBeVisible();
  await desk.getByText('Already started?').click();
  await choose(
    desk,
    'Choose a results file',
    csv('When,Team A,Team B,Points A,Points B', '1,Bees,=1+1,15,25'),
  );
  await desk.getByRole('combobox', { name: 'When' }).selectOption('Round');
  await expect(desk.getByText('In the lead: =1+1 (25)')).toBeVisible();
  await button(desk, 'Create the event').click();

  await goTo(desk, 'Export & copy');
  const results = await downloaded(
    desk,
    desk.getByRole('group', { name: 'Results' }).getByRole('link', { name: 'CSV' }),
  );
  expect([results.name, String(results.buffer)]).toEqual([
    'begun-elsewhere-results.csv',
    expect.stringContaining("1,Bees,'=1+1,15,25,"),
  ]);
  const file = await downloaded(desk, desk.getByRole('link', { name: 'Download the event file' }));

  const organizer = await server.organizer();
  const event = `events/${/events\/([^/]+)/.exec(desk.url())?.[1]}`;
  for (const text of ['Ben, your coat is at the desk', 'The Ada Lovelace room is open'])
    await organizer.ok('POST', `${event}/announcements`, { text, audience: 'everyone' });
  await button(desk, "Erase children's names").click();
  await expect(desk.getByText('Becomes: [name], your coat is at the desk')).toBeVisible();
  await desk.getByRole('checkbox', { name: 'The Ada Lovelace room' }).uncheck();
  await button(desk, 'Erase permanently').click();
  await expect(desk.getByText('Erased 2 names.')).toBeVisible();
  expect(
    (await organizer.peek(event.replace('events', 'desk'))).snapshot.announcements
      .map(({ text }) => text)
      .sort(),
  ).toEqual(['The Ada Lovelace room is open', '[name], your coat is at the desk']);
  await button(desk, 'Archive the event').click();
  await button(desk, 'Delete the event').click();
  await button(desk, 'Delete permanently').click();
  await expect(desk.getByRole('heading', { name: 'Your events' })).toBeVisible();
  await expect(desk.getByText('Begun elsewhere')).toBeHidden();

  await choose(desk, 'Open an event file', file);
  await expect(desk.getByRole('navigation', { name: 'Desk' })).toContainText('Begun elsewhere');
});

test("after a restore at the desk, a monitor's phone sends its newer score by itself", async ({
  ownServer,
  deskOf,
  device,
}) => {
  const event = await ownServer.event(['Ants', 'Bees']);
  await event.publish();
  const desk = await deskOf(ownServer);
  await desk.goto(`${ownServer.origin}/desk/backups`);
  const backup = await downloaded(desk, button(desk, 'Download a backup'));

  const phone = await device(PHONE);
  await phone.goto(`${ownServer.origin}/m#${(await event.phone()).code}`);
  await button(phone, 'Yes, start scoring').click();
  await button(phone, 'Ants won the game').click();
  const games = async () => (await event.floor()).matches[0].progress?.games.length;
  await expect.poll(games).toBe(1);
  await event.ok('PATCH', '', { name: 'Renamed since' });

  await choose(desk, 'Restore from a file', backup);
  await expect(desk.getByRole('dialog')).toContainText('Spring Plunge: 2 teams, 0 results');
  await button(desk, 'Restore it').click();
  await expect(desk.getByText('Before a restore ·')).toBeVisible();
  expect((await event.desk()).event.name).toBe('Spring Plunge');
  await expect.poll(games).toBe(1);
});
