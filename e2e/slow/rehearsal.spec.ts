import { teamsNamed } from '../../apps/api/test/support/seated';
import { PHONE } from '../testing/browser';
import { expect, test } from '../testing/fixtures';

test('an organizer rehearses a round beside a practising monitor', async ({ server, deskOf, device }) => {
  const event = await server.event(teamsNamed(6));
  const desk = await deskOf(server);
  const press = (name: string) => desk.getByRole('button', { name, exact: true }).click();
  const banner = desk.getByRole('region', { name: 'Rehearsal' });
  await desk.goto(`${server.origin}/desk/events/${event.id}/round`);
  await expect(desk.getByRole('button', { name: 'Rehearse the day' })).toBeVisible();
  await press('Rehearse the day');
  await expect(banner).toContainText('Nothing here counts.');
  await expect(desk.getByRole('button', { name: 'Rehearse the day' })).toBeHidden();

  const eventId = new URL(desk.url()).pathname.split('/')[3];
  const { tables } = await event.organizer.snapshot('desk/{eventId}', { eventId });
  const phone = await device(PHONE);
  await phone.goto(`${server.origin}/m#${tables[1].code}`);
  await expect(phone.getByText('Rehearsal: ').first()).toBeVisible();
  await press('Pair round 1');
  await press('Publish round 1');
  await press('Start the clock');
  await expect(phone.getByText('This is a rehearsal.')).toBeVisible();
  await expect(phone.getByRole('banner')).toContainText('Rehearsal · Round 1');
  await expect(desk.getByText('Waiting for 1 result.')).toBeVisible({ timeout: 20_000 });
  await expect(banner).toContainText('Table 2 is being scored by its real monitor.');
  await press('Finish for them');
  await expect(desk.getByRole('heading', { name: 'Round 1 is finished' })).toBeVisible();

  await press('Delete the rehearsal');
  await expect(desk.getByRole('heading', { name: 'Ready for round 1' })).toBeVisible();
  await expect(banner).toBeHidden();
});
