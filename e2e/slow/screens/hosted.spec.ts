import { LAPTOP, PHONE } from '../../testing/browser';
import { button } from '../../testing/desk';
import { expect, test } from '../../testing/fixtures';
import { checkScreens, see } from './check-screens';

test('a teacher is invited, chooses a password, has only their own events, and is removed', async ({
  server,
  deskOf,
  device,
}) => {
  await server.event(['Ants', 'Bees'], 'District final');
  const [host, teacher] = [await deskOf(server), await device(PHONE)];
  const row = host.getByRole('listitem').filter({ hasText: 'Room 12' });
  await host.goto(`${server.origin}/desk`);
  await host.getByRole('link', { name: 'Teachers' }).click();
  await host.getByLabel("The teacher's name").fill('Room 12');
  await button(host, 'Invite the teacher').click();
  await row.getByRole('button', { name: 'Cancel the link' }).click();
  await expect(host.getByLabel('Link to send them')).toBeHidden();
  await row.getByRole('button', { name: 'Make a new link' }).click();
  const link = await host.getByLabel('Link to send them').inputValue();
  await checkScreens(host, { 'A new link': () => see(host, 'Not signed in yet') });

  await teacher.goto(link);
  await checkScreens(teacher, {
    'Choose a password': () => expect(teacher.getByLabel('Your name')).toHaveValue('Room 12'),
  });
  await expect(teacher.getByLabel('Password')).toBeFocused();
  await teacher.getByLabel('Password').fill('chalk and slate');
  await button(teacher, 'Save and sign in').click();
  await expect(teacher).toHaveURL(/\/desk\/new$/);
  await teacher.getByRole('link', { name: 'All events' }).click();
  await see(teacher, 'No events yet');
  await expect(teacher.getByRole('link', { name: /Backups|Teachers/ })).toHaveCount(0);

  await host.setViewportSize(PHONE.viewport);
  await host.reload();
  await checkScreens(
    host,
    { 'A teacher': () => expect(row).toContainText('Own events: 0') },
    { asItIs: true },
  );
  await host.setViewportSize(LAPTOP.viewport);
  await row.getByRole('button', { name: 'Remove' }).click();
  await button(host, 'Remove them').click();
  await expect(row).toHaveCount(0);
  await see(teacher, 'Sign in to the desk');
});

test('a browser that lacks a needed feature is told that it is too old, and nothing starts', async ({
  server,
  device,
}) => {
  const phone = await device(PHONE);
  await phone.goto(`${server.origin}/rules`);
  await expect(phone.locator('#too-old')).toHaveCount(0);

  // To this browser, a made-up unit is what the real one is to an old browser.
  await phone.route('**/m', async (route) => {
    const response = await route.fetch({ url: `${server.localOrigin}/m` });
    await route.fulfill({ response, body: (await response.text()).replace('1lh', '1unknown') });
  });
  await phone.goto(`${server.origin}/m`);
  await checkScreens(
    phone,
    { 'Too old': () => see(phone, 'This browser is too old') },
    { inOneLanguage: true },
  );
  await see(phone, 'Este navegador es demasiado antiguo');
  await expect(phone.getByText(/Wi-Fi/)).toBeHidden();
  await expect(phone.locator('#page')).not.toHaveAttribute('ng-version');
});
