import { execFileSync } from 'node:child_process';
import { PHONE } from '../testing/browser';
import { button, goTo } from '../testing/desk';
import { expect, test } from '../testing/fixtures';

test('unlisting ends the old link, and a helper is kept from the first organizer and then kept out', async ({
  server,
  deskOf,
  device,
}) => {
  const event = await server.event(['Ants', 'Bees'], 'Quiet Plunge');
  const [desk, other] = [await deskOf(server), await device(PHONE)];
  await other.goto(`${server.origin}/?event=${event.slug}`);
  await expect(other.getByRole('heading', { name: 'Quiet Plunge' })).toBeVisible();
  await desk.goto(`${server.origin}/desk/events/${event.id}/settings`);
  await button(desk, 'Unlist the event').click();
  await button(desk, 'Unlist and change the link').click();
  await expect(other.getByRole('heading', { name: 'This event was not found' })).toBeVisible();
  await expect(desk.getByLabel('Public link')).toHaveValue(/event=quiet-plunge-\w{16}$/);
  await other.goto(await desk.getByLabel('Public link').inputValue());
  await expect(other.getByRole('heading', { name: 'Quiet Plunge' })).toBeVisible();

  await goTo(desk, 'Organizers', 'Settings');
  const cancels = button(desk, 'Cancel the invitation');
  for (let count = 0; count < 2; count++) await event.ok('POST', 'invitations');
  await expect(cancels).toHaveCount(2);
  await cancels.first().click();
  await expect(cancels).toHaveCount(1);
  await button(desk, 'Invite an organizer').click();
  await other.goto(await desk.getByLabel('Invitation link').inputValue());
  await other.getByLabel('Your name').fill('Passing helper');
  await other.getByLabel('Password').fill('we the people');
  await button(other, 'Join the desk').click();
  await other.getByRole('link', { name: 'Settings', exact: true }).click();
  await goTo(other, 'Organizers', 'Settings');
  await expect(other.getByText('First organizer')).toBeVisible();
  await expect(other.getByRole('button', { name: /^Remove from/ })).toHaveCount(0);

  const reset = ['reset-password', 'Passing helper', '--stdin', '--data', server.dataFolder];
  execFileSync(process.execPath, ['tools/plunge.js', ...reset], {
    input: 'a more perfect union',
    env: { ...process.env, DATABASE_URL: '' },
  });
  await expect(button(other, 'Sign in')).toBeVisible();
  await expect(other.getByText('Quiet Plunge')).toHaveCount(0);
  await other.getByLabel('Name').fill('Passing helper');
  await other.getByLabel('Password').fill('a more perfect union');
  await button(other, 'Sign in').click();
  await expect(other.getByText('First organizer')).toBeVisible();

  await button(desk, 'Remove from the event: Passing helper').click();
  await button(desk, 'Remove them').click();
  await expect(other.getByText('You are not an organizer of that event.')).toBeVisible();
  await expect(cancels).toHaveCount(0);
});
