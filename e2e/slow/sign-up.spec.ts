import type { Page } from '@playwright/test';
import { PHONE } from '../testing/browser';
import { addTeam, catchUp, teamCard, typeTeam } from '../testing/coach';
import { button, heading } from '../testing/desk';
import { expect, test } from '../testing/fixtures';

const item = (page: Page, words: string) => page.getByRole('listitem').filter({ hasText: words });

test('three coaches sign their teams up, and round 1 has the right ones', async ({
  server,
  device,
  deskOf,
}) => {
  test.slow();
  const event = await server.event([]);
  const desk = await deskOf(server);
  const visit = (path: string) => desk.goto(`${server.origin}/desk/events/${event.id}/${path}`);
  const save = async () => {
    await button(desk, 'Save').click();
    await expect(desk.getByText('Saved', { exact: true })).toBeVisible();
  };
  const publicText = async () =>
    JSON.stringify(await event.organizer.ok('GET', `public/events/${event.slug}/standings`));
  const phones = [await device(PHONE), await device(PHONE), await device(PHONE)];
  const [maple, oak, roble] = phones;

  await test.step('The organizer sets caps, and sends each school its link', async () => {
    await visit('teams/caps');
    await desk.getByLabel('Date').fill('2999-01-15');
    await desk.getByLabel('Most teams from each school').fill('3');
    await desk.getByLabel('Most teams in all').fill('6');
    await save();

    await visit('teams/schools');
    await button(desk, 'Add schools').click();
    await desk.getByLabel('Schools and coaches').fill('Maple\nOak\nRoble');
    await desk.getByRole('group', { name: 'Roble' }).getByRole('combobox').selectOption({ label: 'Español' });
    await button(desk, 'Add and make links').click();
    for (const [index, school] of ['Maple', 'Oak', 'Roble'].entries()) {
      await item(desk, school).getByRole('button', { name: 'Link', exact: true }).click();
      const { pathname, hash } = new URL(await desk.getByLabel('Private link').inputValue());
      await button(desk, 'Close').click();
      await phones[index].goto(server.origin + pathname + hash);
      await expect(heading(phones[index], school)).toBeVisible();
    }
  });

  await test.step('Three teams take at most six taps, and a fourth is over the cap', async () => {
    await maple.evaluate('taps = 0; addEventListener("pointerdown", () => taps++)');
    await button(maple, 'Add a team').click();
    await addTeam(maple, 'Owls', ['Ana Ruiz', 'Ben Ode']);
    await addTeam(maple, 'Otters', ['Cy Dunn']);
    await addTeam(maple, 'Bees', ['Di Ek']);
    expect(await maple.evaluate('taps')).toBe(4);
    await addTeam(maple, 'Moles', ['Ed Fay']);
    await expect(teamCard(maple, 'Moles')).toContainText('Your school has used all its places.');
  });

  await test.step("A child's name is caught, a double tap adds one team, and a team is changed", async () => {
    await button(oak, 'Add a team').click();
    await typeTeam(oak, "Gus's Gang", ['Gus Ho']);
    await button(oak, 'Add this team').click();
    await expect(oak.getByLabel('Team name')).toHaveAccessibleDescription(/Choose another name/);
    await oak.getByLabel('Team name').fill('Foxes');
    await button(oak, 'Add this team').dblclick();
    await expect(oak.locator('pc-team-card')).toHaveCount(1);
    await addTeam(oak, 'Hawks', ['Ida Jo']);
    await button(oak, 'Close').click();
    await button(oak, 'Edit Hawks').click();
    await oak.getByLabel('Team name').fill('Falcons');
    await button(oak, 'Save').click();
    await expect(teamCard(oak, 'Falcons')).toContainText('Ida Jo');
  });

  await test.step('In Spanish, a team finds the event full, and gets the place that another gives up', async () => {
    await button(roble, 'Agregar un equipo').click();
    await addTeam(roble, 'Pumas', ['Inés Paz'], 'Agregar este equipo');
    await addTeam(roble, 'Lobos', ['José Luz'], 'Agregar este equipo');
    await button(roble, 'Cerrar').click();
    await expect(teamCard(roble, 'Lobos')).toContainText('Lista de espera');
    await visit('teams/waiting');
    await expect(item(desk, 'Lobos')).toContainText('Division is full');

    await button(oak, 'Withdraw Foxes').click();
    await button(oak, 'Yes, withdraw').click();
    await expect(item(desk, 'Lobos')).toBeHidden();
    await expect(teamCard(roble, 'Lobos')).toContainText('Inscrito', { timeout: 15_000 });
    expect(await publicText()).not.toMatch(/Owls|Lobos/);
  });

  await test.step('After the deadline, the organizer accepts one change and declines another', async () => {
    await button(oak, 'Add a team').click();
    await typeTeam(oak, 'Newts', ['Kim Lo']);
    await visit('teams/caps');
    await desk.getByLabel('Date').fill('2020-01-15');
    await save();
    await Promise.all([catchUp(oak), catchUp(roble)]);
    await button(oak, 'Send request').click();
    await expect(roble.getByText('La inscripción ya cerró.')).toBeVisible();
    await button(roble, 'Editar Pumas').click();
    await roble.getByLabel('Nombre del equipo').fill('Jaguares');
    await button(roble, 'Enviar solicitud').click();

    await visit('teams/waiting');
    await item(desk, 'Add Newts').getByRole('button', { name: 'Decline' }).click();
    await expect(item(desk, 'Add Newts')).toBeHidden();
    await item(desk, 'Change Pumas').getByRole('button', { name: 'Accept' }).click();
    await expect(item(desk, 'Change Pumas')).toBeHidden();
    await Promise.all([catchUp(oak), catchUp(roble)]);
    await expect(item(oak, 'Add Newts')).toContainText('Declined');
    await expect(roble.getByText('Aceptada')).toBeVisible();
  });

  await test.step('On the day each school checks in, and finds its tables', async () => {
    await button(maple, 'Check in all teams').click();
    await button(oak, 'Check in Falcons').click();
    await button(roble, 'Registrar todos los equipos').click();
    for (const phone of phones) await expect(phone.locator('pc-event-day .notice.good')).toBeVisible();
    await visit('round');
    await button(desk, 'Pair round 1').click();
    await button(desk, 'Publish round 1').click();
    await expect(button(desk, 'Start the clock')).toBeVisible();

    const names = new Map((await event.desk()).teams.map(({ id, name }) => [id, name]));
    const matches = (await event.floor()).matches.map(({ a, b }) => [names.get(a), names.get(b!)]);
    expect(matches.flat().sort()).toEqual(['Bees', 'Falcons', 'Jaguares', 'Lobos', 'Otters', 'Owls']);
    const opponentOf = (name: string) =>
      matches.find((pair) => pair.includes(name))!.find((it) => it !== name);
    await Promise.all(phones.map(catchUp));
    await expect(oak.locator('pc-event-day')).toContainText(
      new RegExp(`Table \\d.*vs\\. ${opponentOf('Falcons')}`),
    );
    await expect(roble.locator('pc-event-day li').last()).toContainText(
      new RegExp(`Lobos.*Mesa \\d.*contra ${opponentOf('Lobos')}`),
    );
    await expect(teamCard(maple, 'Moles')).toContainText('Only the organizer');
    expect(await publicText()).toContain('Lobos');
    expect(await publicText()).not.toMatch(/Ruiz|Moles|Newts/);
  });
  expect(server.log).not.toContain(new URL(maple.url()).hash.slice(1));
});
