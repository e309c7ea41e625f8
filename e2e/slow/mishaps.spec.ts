import { PHONE } from '../testing/browser';
import { button, link } from '../testing/desk';
import { expect, test } from '../testing/fixtures';

test('a phone follows a new name, extra time and a fire alarm', async ({ server, deskOf, device }) => {
  const event = await server.event(['Otters', 'Hawks']);
  await event.publish();
  await event.ok('POST', 'clock', { action: 'start' });
  const [desk, phone] = [await deskOf(server), await device(PHONE)];
  await phone.goto(`${server.origin}/m#${(await event.phone()).code}`);
  await button(phone, 'Yes, start scoring').click();
  await phone.getByRole('button', { name: 'Otters won the game' }).click();
  await event.ok('PATCH', `teams/${(await event.team('Otters')).id}`, { name: 'Beavers' });
  await expect(phone.getByRole('button', { name: 'Beavers won the game' })).toBeVisible();

  await desk.goto(`${server.origin}/desk/events/${event.id}/round`);
  await expect(link(desk, 'Phones connected: 1 of 1')).toBeVisible();
  await button(desk, 'Pause for an alarm').click();
  await desk.getByLabel('How many minutes ago did play stop?').fill('3');
  await desk.keyboard.press('Enter');
  await expect(phone.getByRole('timer')).toHaveText('18:00');
  await button(desk, /^Table 1 /).click();
  await button(desk, '5 min extra').click();
  await expect(phone.getByRole('timer')).toHaveText('23:00');
  await expect(phone.getByText('This table has 5:00 of extra time.')).toBeVisible();
  await button(desk, 'Close').click();
  await button(desk, 'Resume all').click();
  await expect(phone.getByRole('timer')).toHaveText(/^22:/);
});

test('each clock has its own round screen, and the control room names the tables that need a person', async ({
  ownServer: server,
  deskOf,
}) => {
  const teams = Array.from({ length: 28 }, (_, index) => ({
    name: `Team ${index + 1}`,
    division: index < 24 ? 'Junior' : 'Senior',
  }));
  const event = await server.event(teams);
  await event.ok('PATCH', '', { timeZone: 'Asia/Tokyo' });
  await event.ok('PATCH', `divisions/${(await event.desk()).divisions[1].id}`, { ownClock: true });
  const desk = await deskOf(server);
  await desk.goto(`${server.origin}/desk/events/${event.id}/round`);
  for (const step of ['Pair round 1', 'Publish round 1', 'Start the clock']) await button(desk, step).click();
  await expect(button(desk, 'Senior Ready for round 1')).toBeVisible();
  const room = desk.getByRole('region', { name: 'Control room' });
  const inTokyo = new Intl.DateTimeFormat('en-US', { timeStyle: 'short', timeZone: 'Asia/Tokyo' });
  await expect(button(desk, 'Pause for an alarm')).toBeVisible();
  const { runningSince } = (await event.desk()).divisions[0].stages[0].rounds[0].clock;
  await expect(room).toContainText(
    `This round should end at about ${inTokyo.format(Number(runningSince) + 20 * 60_000)}`,
  );

  const { tables } = await event.desk();
  const seated = (await event.floor()).matches.map(
    ({ tableId }) => tables.find(({ id }) => id === tableId)?.code ?? '',
  );
  for (const code of seated.slice(0, 10)) await event.organizer.snapshot('table/{code}', { code });
  await server.stop();
  await server.start({
    NODE_OPTIONS: '--import=data:text/javascript,globalThis.real=Date.now;Date.now=()=>real()+300000',
  });
  await expect(room.getByRole('group', { name: 'Not started' })).toContainText(': 10 tables');
  await expect(room.getByRole('group', { name: 'No phone yet' })).toContainText(': 2 tables');
  await expect(desk.getByText('off or asleep for 5 minutes')).toBeVisible();
  await button(desk, 'Give the time back').click();
  await expect(desk.getByRole('timer')).toHaveText(/^1[78]:/);
  await expect(room.getByRole('group', { name: 'Not started' })).toBeHidden();

  await room.getByRole('link', { name: /^Phones connected/ }).click();
  await expect(desk.getByRole('heading', { name: 'Connected earlier: 10' })).toBeVisible();
  await link(desk, 'Enter the Wi-Fi name and password').click();
  await desk.getByLabel('Wi-Fi name').fill('Gym');
  await desk.getByLabel('Wi-Fi password').fill('red apple');
  await desk.keyboard.press('Tab');
  await expect
    .poll(async () => (await event.desk()).event.wifi)
    .toEqual({ name: 'Gym', password: 'red apple' });

  await link(desk, 'Teams').click();
  await button(desk, 'Absence of Team 1').click();
  await expect(desk.getByRole('dialog')).toContainText(/Team \d+ gets a bye/);
  await button(desk, 'Excuse from round 1').click();
  await expect(desk.getByText('Excused from round 1')).toBeVisible();
});
