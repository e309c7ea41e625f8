import { AwardedEvent } from '../../../apps/api/test/awards/awarded-event';
import { signUpOf } from '../../../apps/api/test/support/coach';
import { PHONE, PROJECTOR } from '../../testing/browser';
import { catchUp } from '../../testing/coach';
import { button } from '../../testing/desk';
import { printedPages } from '../../testing/files';
import { expect, test } from '../../testing/fixtures';
import type { RunningConsole } from '../../testing/running-console';
import { checkScreens, see } from './check-screens';

/** The teams finish in this order, which is not the alphabet's. */
async function finishedDay(server: RunningConsole) {
  const event = await server.event([
    { name: 'Owls', schools: ['Oak'], players: ['Ada Park', 'Ben Ode'] },
    { name: 'Hawks', schools: ['Maple'], players: ['Cy Dunn'] },
    { name: 'Foxes', schools: ['Oak'], players: ['Di Ek'] },
    { name: 'Ants', schools: ['Maple'] },
  ]);
  const day = await AwardedEvent.of(event, 3);
  for (let round = 0; round < 3; round++) await day.play();
  return day;
}

test("schools' packets, at the desk and on a coach's page", async ({ server, device, deskOf }) => {
  test.slow();
  const day = await finishedDay(server);
  const { event } = day;
  const idOf = async (school: string) =>
    (await signUpOf(event)).schools.find(({ name }) => name === school)?.id;
  await event.ok('PATCH', `schools/${await idOf('Maple')}`, { language: 'es' });
  const approvals = ['Owls', 'Ants'].map((team) => ({
    teamId: day.id(team),
    compliment: 'You never gave up.',
  }));
  await event.ok('PUT', 'compliments', { approvals });
  await day.choose('Teamwork', 'Owls');

  const desk = await deskOf(server);
  await desk.goto(`${server.origin}/desk/events/${event.id}/awards/packets`);
  const [oak, maple] = ['Packet for Oak', 'Informe de Maple'].map((name) =>
    desk.getByRole('region', { name }),
  );
  await expect(button(desk, 'Print 2 packets')).toBeVisible();
  await expect(oak).toContainText(/Play the Dates: won \d+ of \d+.*Finished 1st of 4.*You never gave up/);
  await expect(maple).toContainText(/Cómo les fue en cada juego.*Certificado de participación/);
  await expect(maple).not.toContainText(/Ada Park|You never gave up/);
  await expect(oak).not.toContainText('First place');
  await desk.getByLabel('Include them').check();
  await expect(oak).toContainText('First place');
  // A report for each school, with two certificates for Maple and three for Oak.
  expect(await printedPages(desk, 'packets')).toEqual(Array(7).fill('612×792'));
  expect((await desk.pdf({ format: 'A4' })).toString('latin1').match(/\/Type \/Page\b/g)).toHaveLength(7);
  await checkScreens(desk, {
    'One school': async () => {
      await desk.getByLabel('Schools', { exact: false }).first().selectOption({ label: 'Oak' });
      await desk.getByRole('combobox', { name: 'Certificates' }).selectOption('player');
      await expect(desk.getByRole('article')).toHaveCount(5);
      await expect(button(desk, 'Print 1 packet')).toBeVisible();
    },
  });

  const { token } = await event.ok('POST', `schools/${await idOf('Oak')}/link`);
  const coach = await device(PHONE);
  await coach.goto(`${server.origin}/coach#${token}`);
  await checkScreens(coach, {
    "A coach's packet": async () => {
      await expect(coach.getByRole('heading', { level: 2 }).first()).toHaveText("Your school's packet");
      await button(coach, 'Open the packet').click();
      await see(coach, 'Finished 1st of 4');
      await expect(coach.getByText('First place')).toHaveCount(0);
      await event.ok('POST', 'awards/reveal', {
        awardIds: [await day.awardId('First place')],
        revealed: true,
      });
      await catchUp(coach);
      await see(coach, 'First place');
    },
  });
  expect(await printedPages(coach, 'coach packet')).toEqual(Array(3).fill('612×792'));
  await button(coach, 'Back').click();
  await expect(button(coach, 'Open the packet')).toBeFocused();
});

test('an event that ranks only its top', async ({ server, device, deskOf }) => {
  test.slow();
  const day = await finishedDay(server);
  const { event } = day;
  const desk = await deskOf(server);
  await desk.goto(`${server.origin}/desk/events/${event.id}/settings/event`);
  await desk.getByLabel('Teams ranked in public').selectOption({ label: 'Only the top 2' });
  await see(desk, 'Saved');
  await checkScreens(desk, {
    'Printed standings': async () => {
      await desk.goto(`${server.origin}/desk/events/${event.id}/print/paper?what=standings`);
      await expect(desk.locator('tbody tr')).toHaveText([
        /^1\s*Owls/,
        /^2\s*Hawks/,
        /^Ants\s*0–3–0$/,
        /^Foxes\s*1–2–0$/,
      ]);
    },
  });

  const parent = await device(PHONE);
  await checkScreens(parent, {
    Standings: async () => {
      await parent.goto(`${server.origin}/?event=${event.slug}&view=standings`);
      await expect(parent.locator('tbody tr')).toHaveText([
        /^1\s*Owls/,
        /^2\s*Hawks/,
        /alphabetical/,
        /^\s*Ants/,
        /^\s*Foxes/,
      ]);
    },
    'A team with no rank': async () => {
      await parent.getByRole('link', { name: 'Foxes' }).click();
      await see(parent, 'Lost to Owls');
      await see(parent, 'Won 1, lost 2, tied 0');
      await expect(parent.locator('pc-rank-chart')).toHaveCount(0);
    },
  });

  const wall = await device(PROJECTOR);
  await checkScreens(
    wall,
    {
      Projector: async () => {
        await wall.goto(`${server.origin}/projector?event=${event.slug}&view=standings`);
        await expect(wall.getByRole('listitem')).toHaveText([/Owls/, /Hawks/]);
        await wall.keyboard.press('ArrowRight');
        await expect(wall.getByRole('listitem')).toHaveText([/^Ants\s*0–3–0/, /^Foxes\s*1–2–0/]);
      },
    },
    { asItIs: true, inOneLanguage: true },
  );
});

test('a class period, with its top chosen as it is made', async ({ server, deskOf }) => {
  const desk = await deskOf(server);
  await desk.goto(`${server.origin}/desk/new`);
  await checkScreens(desk, {
    'A new event': async () => {
      await desk.getByLabel('Event name').fill('Room 12');
      await desk.getByLabel('Teams ranked in public').selectOption({ label: 'Only the top 3' });
    },
  });
  await desk.getByRole('button', { name: /^Create/ }).click();
  await desk.waitForURL(/\/desk\/events\//);
  await desk.goto(desk.url().replace(/(events\/[^/]+).*/, '$1/settings/event'));
  await expect(desk.getByLabel('Teams ranked in public')).toHaveValue('3');

  const event = await server.event(['Owls', 'Hawks', 'Foxes', 'Ants', 'Bees', 'Cats']);
  await checkScreens(desk, {
    'A short day': async () => {
      await desk.goto(`${server.origin}/desk/events/${event.id}/settings/plan`);
      await desk.getByLabel('Finish by').fill('09:45');
      await see(desk, '4 minutes between matches and no ceremony');
      await expect(desk.getByRole('radio', { name: /2 rounds, finished by 9:44/ })).toBeChecked();
    },
  });
});
