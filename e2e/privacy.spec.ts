import { execFileSync } from 'node:child_process';
import type { Page } from '@playwright/test';
import { StagedEvent } from '../apps/api/test/support/staged-event';
import { PHONE } from './testing/browser';
import { expect, expectAccessible, test } from './testing/fixtures';

const button = (page: Page, name: string) => page.getByRole('button', { name, exact: true });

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
  await expectAccessible(desk);
  await button(desk, 'Unlist and change the link').click();
  await expect(other.getByRole('heading', { name: 'There is no such event' })).toBeVisible();
  await expect(desk.getByLabel('Public link')).toHaveValue(/event=quiet-plunge-\w{16}$/);
  await other.goto(await desk.getByLabel('Public link').inputValue());
  await expect(other.getByRole('heading', { name: 'Quiet Plunge' })).toBeVisible();

  const cancels = button(desk, 'Cancel the invitation');
  for (let count = 0; count < 2; count++) await event.ok('POST', 'invitations');
  await expect(cancels).toHaveCount(2);
  await cancels.first().click();
  await expect(cancels).toHaveCount(1);
  await button(desk, 'Invite an organizer').click();
  await other.goto(await desk.getByLabel('Invitation link').inputValue());
  await expectAccessible(desk, { everywhere: true });
  await other.getByLabel('Your name').fill('Passing helper');
  await other.getByLabel('Password').fill('we the people');
  await button(other, 'Join the desk').click();
  await other.getByRole('link', { name: 'Settings', exact: true }).click();
  await expect(other.getByText('First organizer')).toBeVisible();
  await expect(other.getByRole('button', { name: /^Take off/ })).toHaveCount(0);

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
  await other.getByText('First organizer').scrollIntoViewIfNeeded();
  await expectAccessible(other);

  await button(desk, 'Take off the event: Passing helper').click();
  await expectAccessible(desk);
  await button(desk, 'Take them off').click();
  await expect(other.getByText('You are not an organizer of that event.')).toBeVisible();
  await expect(cancels).toHaveCount(0);
});

test('"Reveal all" leaves out the places while results are hidden', async ({ server, deskOf }) => {
  const event = await server.event(['Ants', 'Bees']);
  const day = await StagedEvent.of(event, [{ kind: 'swiss', plannedRounds: 1 }]);
  await event.ok('PATCH', 'show', { hiddenFromRound: 1 });
  await day.play();
  const shown = async () =>
    (await event.organizer.snapshot('public/{slug}', { slug: event.slug })).awards.map(
      ({ title, winners }) => `${title}: ${winners[0].name}`,
    );
  const { id } = await event.ok('POST', 'awards', { title: 'Best hats' });
  await event.ok('PUT', `awards/${id}/winners`, { teamIds: [(await event.team('Bees')).id] });
  const desk = await deskOf(server);
  await desk.goto(`${server.origin}/desk/events/${event.id}/awards`);
  await button(desk, 'Reveal all but hidden places').click();
  await expect.poll(shown).toEqual(['Best hats: Bees']);

  await button(desk, 'Reveal First place').click();
  await expect.poll(shown).toContain('First place: Ants');
  await day.enter('Bees 40–10 Ants');
  await expect(desk.getByText('The public still sees Ants in this place.')).toBeVisible();
  const badge = desk.locator('pc-division-places').getByText('Public', { exact: true });
  await expect(badge).toBeHidden();
  await expectAccessible(desk, { everywhere: true });
  await desk.getByRole('button', { name: /^Reveal again/ }).click();
  await expect.poll(shown).toContain('First place: Bees');
  await expect(badge).toBeVisible();
});
