import { PROJECTOR, SMALL_PHONE } from '../testing/browser';
import { heading, link } from '../testing/desk';
import { expect, test } from '../testing/fixtures';
import { listenTo } from '../testing/screen-reader';

const TEAMS = [
  { name: 'Águilas', schools: ['Maple'] },
  { name: '<b>Owls</b>', schools: ['Oak'] },
  { name: 'Foxes', schools: ['Elm'] },
  { name: 'Hawks', schools: ['Pine'] },
];

test('a parent finds a team, follows its day, and sees nothing of a hidden round', async ({
  server,
  device,
  deskOf,
}) => {
  const event = await server.event(TEAMS);
  await event.ok('PATCH', '', { listed: false, timeZone: 'America/Chicago' });
  const { slug } = (await event.desk()).event;
  const slot = {
    kind: 'round',
    title: 'Round 2',
    at: Date.parse('2055-03-14T00:30Z'),
    minutes: 25,
    round: 2,
    wave: null,
  };
  await event.ok('PUT', 'timetable', { slots: [slot] });
  await event.publish();
  const parent = await device(SMALL_PHONE);
  await parent.goto(`${server.origin}/?event=${slug}`);
  await parent.getByRole('searchbox').fill('agui');
  await expect(parent.getByRole('search').getByRole('link')).toHaveCount(1);
  await parent.getByRole('search').getByRole('link', { name: 'Águilas' }).click();
  await parent.getByRole('button', { name: 'Follow this team' }).click();
  const heard = await listenTo(parent);
  await event.finishRound();
  await expect.poll(heard).toContainEqual(expect.stringContaining('Águilas 30'));
  await expect(parent.getByRole('img', { name: 'Rank by round: 1st after round 1' })).toBeVisible();
  await expect(parent.getByText('Next: round 2, planned for 6:30 PM')).toBeVisible();

  await link(parent, 'Standings').click();
  await parent.reload();
  const card = parent.getByRole('article', { name: 'Águilas' });
  await expect(card).toContainText('1st of 4 · 30 points');
  await expect(parent.getByRole('table', { name: 'Standings' })).toContainText('Tied for this place');
  await parent.getByRole('combobox', { name: 'School' }).selectOption('Oak');
  await expect(parent.getByRole('rowheader')).toHaveText([/^<b>Owls<\/b>/]);

  const desk = await deskOf(server);
  await desk.goto(`${server.origin}/desk/events/${event.id}/show/public-page`);
  await expect(desk.getByLabel('First round to hide')).toHaveValue('2');
  await desk.getByRole('button', { name: 'Hide results' }).click();
  await expect(desk.getByText('Results from round 2 on are hidden')).toBeVisible();
  await event.publish();
  await event.finishRound();
  await expect(card).toContainText(/Round 2\s*Table \d/);
  await expect(card).toContainText('30 points');
  await link(parent, 'Matches').click();
  await expect(parent.getByText('Results from round 2 on are a secret')).toBeVisible();
  await expect(parent.getByRole('article', { name: 'Table 1' })).not.toContainText(/[13]0/);
  await link(parent, 'Round 1').click();
  await expect(parent.getByRole('article', { name: 'Table 1' })).toContainText('30');
  await desk.getByRole('button', { name: 'Show all results' }).click();
  await expect(card).toContainText('60 points');
  await link(parent, 'Schedule').click();
  await expect(parent.getByRole('table', { name: 'Schedule' })).toBeVisible();

  for (const [path, words] of [
    [`/embed?event=${slug}`, 'Águilas'],
    ['/?event=nowhere', 'This event was not found'],
  ]) {
    await parent.goto(server.origin + path);
    await expect(parent.getByText(words)).toBeVisible();
  }
});

test('a projector follows the day until the desk steers it', async ({ server, device, deskOf }) => {
  const event = await server.event(TEAMS);
  await event.ok('PATCH', '', { wifi: { name: 'Gym guests', password: 'gettysburg' } });
  const [desk, wall] = [await deskOf(server), await device(PROJECTOR)];
  await desk.goto(`${server.origin}/desk/events/${event.id}/show/projectors`);
  await desk.getByLabel("Projector's name").fill('Gym');
  await desk.getByRole('button', { name: 'Add the projector' }).click();
  await wall.goto(`${await link(desk, 'Open it').getAttribute('href')}`);
  await expect(wall.getByText('Ask at the desk for the password')).toBeVisible();
  await desk.getByLabel('Show the Wi-Fi password').check();
  await expect(wall.getByRole('img', { name: /^QR code/ })).toHaveCount(2);

  const roundIds = await event.publish();
  await expect(wall.getByRole('listitem')).toHaveText([/Owls.*\d/, /Águilas.*\d/, /Foxes.*\d/, /Hawks.*\d/]);
  await event.ok('POST', 'clock', { roundIds, action: 'start' });
  await expect(wall.getByRole('main').getByRole('timer')).toHaveText(/^17:/);
  await event.finishRound();
  await expect(heading(wall, 'Standings')).toBeVisible();

  await event.ok('POST', 'announcements', { text: 'Lunch is <i>early</i>', audience: 'everyone' });
  await desk.getByRole('group', { name: 'Gym' }).getByRole('button', { name: 'Announcement' }).click();
  await expect(wall.getByRole('main')).toHaveText('Lunch is <i>early</i>');

  await event.ok('PUT', 'ceremony', { show: 'opening' });
  await expect(wall.getByRole('heading', { level: 1 })).toHaveText('The awards');
  await expect(wall.getByText('Lunch')).toBeHidden();
  await event.ok('DELETE', 'ceremony');
  await expect(wall.getByRole('main')).toContainText('Lunch');
});
