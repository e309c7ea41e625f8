import type { Page } from '@playwright/test';
import { tapped, type TestEvent } from '../../apps/api/test/support/test-event';
import { OTHER_HOST, PHONE } from '../testing/browser';
import { button, goTo } from '../testing/desk';
import { expect, test as base } from '../testing/fixtures';

const TEAMS = ['Otters', 'Hawks', 'Owls', 'Foxes'];

const test = base.extend<{ event: TestEvent; open: (screen: string) => Promise<Page> }>({
  event: async ({ server }, use) => use(await server.event(TEAMS)),
  open: ({ server, event, deskOf }, use) =>
    use(async (screen) => {
      const desk = await deskOf(server);
      await desk.goto(`${server.origin}/desk/events/${event.id}/${screen}`);
      return desk;
    }),
});

test('a roster is previewed as it was read, and a faulty one makes no event', async ({ server, deskOf }) => {
  const desk = await deskOf(server);
  await desk.goto(`${server.origin}/desk/new`);
  await desk.getByLabel('Event name').fill('Imported');
  await desk.getByLabel('Teams', { exact: true }).fill('Team\nOtters\nHawks\notters');
  await expect(desk.getByRole('alert')).toContainText('Rows 2 and 4');
  await button(desk, 'Create the event').click();
  await expect(desk.getByText('Nothing was saved')).toBeVisible();

  const buffer = Buffer.from('Team name;Club;Shirt\nÁguilas;Maple;red\n<b>Owls</b>;Oak;blue\n', 'latin1');
  await desk
    .locator('input[type=file]')
    .first()
    .setInputFiles({ name: 'teams.csv', mimeType: 'text/csv', buffer });
  const reading = desk.getByRole('region', { name: 'How it was read' });
  await expect(reading).toContainText('2 teams and 2 schools');
  for (const [header, field] of Object.entries({ 'Team name': 'team', Club: 'school', Shirt: '' }))
    await expect(desk.getByRole('combobox', { name: header })).toHaveValue(field);
  await button(desk, 'Create the event').click();
  await goTo(desk, 'Teams');
  await expect(desk.getByRole('rowheader')).toHaveText(['<b>Owls</b>', 'Águilas'], { useInnerText: true });
});

test('a team that is added during a round is offered a match where it was added', async ({ event, open }) => {
  await event.publish();
  const desk = await open('teams');
  await button(desk, 'Add teams').click();
  await desk.getByRole('dialog').getByRole('textbox').fill('Elks\nDoves');
  await button(desk, 'Add to the event').click();
  await expect(desk.getByText(/(Elks and Doves|Doves and Elks) have no match in round 1/)).toBeVisible();
  await expect(desk.getByRole('dialog')).toBeHidden();
  await expect(desk.getByRole('rowheader', { name: 'Elks' })).toBeVisible();
});

test('tents made for another address raise a banner until new ones are printed', async ({
  server,
  event,
  open,
}) => {
  await event.ok('PATCH', '', { cardsAddress: `http://${OTHER_HOST}` });
  await event.publish();
  const desk = await open('round');
  await expect(desk.getByText(`The desk's new address is ${new URL(server.origin).host}.`)).toBeVisible();
  await desk.getByRole('link', { name: 'print new table tents' }).click();
  await expect(button(desk, 'Print')).toBeVisible();
  await expect(desk.getByText('The table tents no longer work')).toBeVisible();
  await desk.pdf();
  await expect(desk.getByText('The table tents no longer work')).toBeHidden();
});

test('awards are picked from the ratings and revealed, on a narrow phone in the dark', async ({
  server,
  event,
  deskOf,
}) => {
  await event.publish();
  const phone = await event.phone();
  const sheet = await phone.newSheet();
  await phone.send(
    tapped(sheet, 'a', 'submit', {
      kind: 'rate',
      side: 'b',
      rating: { teamwork: 5, compliment: 'Took turns' },
    }),
  );
  const desk = await deskOf(server, { ...PHONE, viewport: { width: 320, height: 640 }, colorScheme: 'dark' });
  await desk.goto(`${server.origin}/desk/events/${event.id}`);
  await expect(button(desk, 'Start the clock')).toBeVisible();

  await goTo(desk, 'Awards');
  const teamwork = desk.getByRole('group', { name: 'Teamwork' });
  await teamwork.getByText('1 rating').click();
  await expect(teamwork.getByText('Took turns')).toBeVisible();
  await teamwork.getByRole('checkbox').check();
  await teamwork.getByRole('button', { name: 'Reveal' }).click({ clickCount: 2, delay: 200 });
  const shown = async () => (await event.organizer.snapshot('public/{slug}', { slug: event.slug })).awards;
  await expect.poll(shown).toMatchObject([{ kind: 'teamwork', winners: [{ name: sheet.teams.b.name }] }]);
  await button(desk, 'Hide all').click();
  await expect.poll(shown).toEqual([]);
});
