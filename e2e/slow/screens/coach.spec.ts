import { PHONE } from '../../testing/browser';
import { addTeam, catchUp, teamCard, typeTeam } from '../../testing/coach';
import { button } from '../../testing/desk';
import { expect, test } from '../../testing/fixtures';
import { checkScreens, see } from './check-screens';

test("a coach's page", async ({ server, device }) => {
  test.slow();
  const event = await server.event([
    ...['Ants', 'Bees'].map((name) => ({ name, division: 'Junior', schools: ['Oak'] })),
    ...['Foxes', 'Crabs'].map((name) => ({ name, division: 'Senior', schools: ['Pine'] })),
  ]);
  const { id, token } = await event.ok('POST', 'schools', { name: 'Maple Elementary' });
  const { divisionId } = await event.team('Ants');
  await event.ok('PATCH', '', { place: 'Lincoln Gym', contact: 'ms.diaz@school.test' });
  await event.ok('PATCH', 'sign-up', {
    deadline: Date.now() + 86_400_000,
    schoolCap: 4,
    divisionCaps: [{ divisionId, cap: 3 }],
  });
  const page = await device(PHONE);
  await checkScreens(page, {
    'No link': async () => {
      await page.goto(`${server.origin}/coach`);
      await see(page, "You need your school's link");
    },
    'No teams yet': async () => {
      await page.goto(`${server.origin}/coach#${token}`);
      await see(page, "You haven't entered any teams yet.");
    },
    'A team named after a child': async () => {
      await button(page, 'Add a team').click();
      await typeTeam(page, 'Ana Rocks', ['Ana Ruiz', 'Ben Ode']);
      await page.getByRole('radio', { name: 'Junior' }).check();
      await button(page, 'Add this team').click();
      await see(page, 'Choose another name');
    },
    'A team and the waitlist': async () => {
      await page.getByLabel('Team name').fill('Newts');
      await page.getByLabel('Access need').fill('Silla de ruedas');
      await button(page, 'Add this team').click();
      await see(page, 'You entered Newts.');
      await addTeam(page, 'W'.repeat(60), ['Cy Dunn']);
      await button(page, 'Close').click();
      await page.getByLabel("Volunteer's name").fill('Mr. Lee');
      await button(page, 'Add volunteer').click();
      await expect(button(page, 'Remove Mr. Lee')).toBeVisible();
    },
    'A class list': async () => {
      await button(page, 'Paste a class list').click();
      await page.getByLabel('Students').fill('Di Ek\nEd Fay\nFlo Gee\nGus Ho\nAna Ruiz');
    },
    'Teams from a class list': async () => {
      await button(page, 'Make teams').click();
      await page.getByRole('radio', { name: 'Senior' }).first().check();
      await page.getByLabel('Team name').first().fill('Voles');
      await page.getByLabel('Team name').last().fill('Moles');
    },
    'An edit that the desk overtook': async () => {
      await button(page, 'Add 2 teams').click();
      await see(page, 'You entered 2 teams.');
      await button(page, 'Edit Newts').click();
      await page.getByLabel('Team name').fill('Snowy Newts');
      await event.ok('PATCH', `teams/${(await event.team('Newts')).id}`, { players: ['Ana Ruiz', 'Ida Jo'] });
      await button(page, 'Save').click();
      await see(page, 'Players: Ana Ruiz and Ida Jo');
    },
    'Withdrawing after the deadline': async () => {
      await event.ok('PATCH', 'sign-up', { deadline: Date.now() });
      await catchUp(page);
      await button(page, 'Send request').click();
      await expect(teamCard(page, 'Newts')).toBeVisible();
      await button(page, 'Withdraw Moles').click();
      await see(page, 'Withdraw Moles?');
    },
    Requests: async () => {
      await button(page, 'Send request').click();
      await see(page, 'Your request for Moles was sent.');
      const { requests } = await event.organizer.snapshot('desk/{eventId}/sign-up', { eventId: event.id });
      await event.ok('POST', `requests/${requests[0].id}/answer`, { accept: false });
      await button(page, 'Check in Newts').click();
      await see(page, 'Declined');
    },
    'Where the teams play': async () => {
      await event.publish();
      await catchUp(page);
      await see(page, 'Where your teams play');
    },
    Offline: async () => {
      await page.route('**/api/coach', (route) => route.abort());
      await catchUp(page);
      await see(page, 'Offline.');
    },
    'Out of reach': async () => {
      await page.reload();
      await see(page, "We can't reach the event");
    },
    'An ended link': async () => {
      await event.ok('DELETE', `schools/${id}/link`);
      await page.unroute('**/api/coach');
      await catchUp(page);
      await see(page, 'This link no longer works');
    },
  });
});
