import { enterWave, teamsNamed } from '../../apps/api/test/support/seated';
import { LAPTOP, PHONE } from '../testing/browser';
import { button } from '../testing/desk';
import { expect, test } from '../testing/fixtures';

test("a day is planned in the event's time zone and played in waves", async ({ server, deskOf, device }) => {
  const event = await server.event(teamsNamed(8));
  await event.ok('PATCH', '', { timeZone: 'America/Chicago' });
  const desk = await deskOf(server, { ...LAPTOP, timezoneId: 'Asia/Tokyo' });
  await desk.goto(`${server.origin}/desk/events/${event.id}/round`);
  await desk.getByRole('link', { name: 'Plan the day' }).click();
  await desk.getByLabel('Date').fill('2055-03-13');
  await desk.getByLabel('First round at').fill('18:30');
  await desk.getByLabel('Finish by').fill('19:00');
  await desk.getByLabel('Card sets').fill('2');
  await expect(desk.getByText('Not even one round fits. The shortest plan takes 42 minutes.')).toBeVisible();
  await desk.getByLabel('Finish by').fill('21:30');
  await expect(
    desk
      .getByRole('radio', { name: /3 rounds in 2 waves.*plays at least 3 matches, about 12 games/ })
      .first(),
  ).toBeChecked();
  await button(desk, 'Use this plan').click();

  const rows = desk.getByRole('table', { name: 'Saturday, March 13, 2055' }).getByRole('row');
  await expect(rows.nth(1)).toContainText(/6:30\sPM/);
  expect((await event.desk()).timetable[0].at).toBe(Date.parse('2055-03-14T00:30Z'));
  await button(desk, 'Edit Round 1, wave 1').click();
  await desk.getByLabel('Minutes').fill('30');
  await button(desk, 'Save').click();
  await expect(rows.nth(2)).toContainText(/7:00\sPM/);
  await button(desk, 'Add a line').click();
  await desk.getByLabel('What').fill('Photo');
  await desk.getByLabel('Starts').fill('18:20');
  await desk.getByLabel('Minutes').fill('20');
  await button(desk, 'Save').click();
  await expect(rows.nth(2)).toContainText(/6:40\sPM/);
  await button(desk, 'Edit Photo').click();
  await button(desk, 'Remove').click();
  await expect(rows.nth(1)).toContainText(/6:30\sPM/);
  await button(desk, 'Open the planner').click();
  await expect(desk.getByLabel('Finish by')).toHaveValue('21:30');
  await expect(desk.getByLabel('Card sets')).toHaveValue('2');
  await button(desk, 'Edit the schedule').click();

  const phone = await device({ ...PHONE, timezoneId: 'Europe/Berlin' });
  await phone.goto(`${server.origin}/?event=${event.slug}&view=timetable`);
  await expect(phone.getByText(/6:30\sPM/)).toBeVisible();
  await expect(phone.getByText('March 13')).toBeVisible();
  await phone.goto(`${server.origin}/m#${(await event.phone()).code}`);
  await desk.getByRole('link', { name: 'Go to round 1' }).click();
  await button(desk, 'Pair round 1').click();
  await button(desk, 'Publish round 1').click();
  await expect(phone.getByText('Round 1, wave 1')).toBeVisible();
  await enterWave(event, 1);
  await button(desk, 'Call wave 2').click();
  await expect(phone.getByText('Round 1, wave 2')).toBeVisible();
  await expect(button(desk, 'Start the clock')).toBeVisible();
});
