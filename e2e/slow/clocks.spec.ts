import { PHONE } from '../testing/browser';
import { button } from '../testing/desk';
import { expect, test } from '../testing/fixtures';

test('a replay waits for its own clock, and Pause stops it with the round', async ({
  server,
  deskOf,
  device,
}) => {
  const event = await server.event(['Otters', 'Hawks', 'Foxes', 'Owls']);
  await event.publish();
  await event.ok('POST', 'clock', { action: 'add-time', seconds: -600 });
  await event.ok('POST', 'clock', { action: 'start' });
  const [{ id }] = (await event.floor()).matches;
  await event.ok('POST', `matches/${id}/replay`, { revision: 0, reason: 'A card was missing' });
  const [desk, phone] = [await deskOf(server), await device(PHONE)];
  await phone.goto(`${server.origin}/m#${(await event.phone()).code}`);
  await button(phone, 'Yes, start scoring').click();
  await expect(phone.getByRole('timer')).toHaveText('18:00');

  await desk.goto(`${server.origin}/desk/events/${event.id}/round`);
  await expect(desk.getByText('Table 1 (own clock)')).toContainText(/18:00\s*Not started/);
  await button(desk, 'Start its clock').click();
  await expect(phone.getByRole('timer')).toHaveText(/^17:/);
  await button(desk, 'Pause').click();
  await expect(desk.getByText('The clock is stopped at every table below.')).toBeVisible();
  await expect(desk.getByText('Table 1 (own clock)')).toContainText('Paused');

  await button(desk, 'Set an earlier pause time').click();
  await desk.getByLabel('How many minutes ago did play stop?').fill('5');
  await desk.keyboard.press('Enter');
  await expect(desk.getByRole('timer')).toHaveText(['8:00', '18:00']);
  await expect(phone.getByRole('timer')).toHaveText('18:00');
});

test('two divisions that share tables each have the wall and the clock in their own wave', async ({
  server,
  device,
}) => {
  const event = await server.event(
    ['Junior', 'Senior'].flatMap((division) =>
      [1, 2, 3, 4].map((n) => ({ name: `${division} ${n}`, division })),
    ),
  );
  await event.ok('PUT', 'table-limit', { limit: 2 });
  await event.publish();
  const [{ matches }, { teams, divisions }] = [await event.floor(), await event.desk()];
  const later = matches.filter(({ wave }) => wave === 2);
  const waiting = divisions.find(({ id }) => id === teams.find((team) => team.id === later[0].a)?.divisionId);
  const [wall, parent] = [await device({ viewport: { width: 1024, height: 768 } }), await device(PHONE)];
  await wall.goto(`${server.origin}/projector?event=${event.slug}`);
  await parent.goto(`${server.origin}/?event=${event.slug}&division=${waiting?.id}`);
  await event.ok('POST', 'clock', { action: 'add-time', seconds: -600 });
  await event.ok('POST', 'clock', { action: 'start' });
  await expect(wall.getByRole('timer')).toHaveText([/^7:/]);
  await expect(parent.getByText('Not started')).toBeVisible();

  for (const { id } of matches.filter(({ wave }) => wave === 1))
    await event.ok('POST', `matches/${id}/results`, {
      revision: 0,
      ending: { kind: 'played', points: { a: 30, b: 10 } },
    });
  await event.ok('POST', 'waves', { roundIds: [later[0].roundId], wave: 2 });
  await expect(wall.getByRole('listitem')).toHaveText(Array(4).fill(new RegExp(`${waiting?.name}.*Wave 2`)));
  await expect(wall.getByRole('timer')).toHaveCount(0);
  await event.ok('POST', 'clock', { action: 'start' });
  await expect(wall.getByRole('timer')).toHaveText([/^17:/]);
  await expect(parent.getByRole('timer')).toHaveText(/^17:/);
});
