import { gunzipSync } from 'node:zlib';
import type { Page } from '@playwright/test';
import { ORGANIZER, tapped, type TestEvent } from '../apps/api/test/support/test-event';
import { OTHER_HOST, PHONE } from './testing/browser';
import { button, goTo } from './testing/desk';
import { expect, expectAccessible, expectAccessibleEverywhere, test as base } from './testing/fixtures';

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

test('a pasted roster is a running round 1 within eight clicks of the set-up link', async ({
  ownServer,
  device,
}) => {
  const desk = await device();
  let clicks = 0;
  await desk.exposeFunction('clicked', () => clicks++);
  await desk.addInitScript('addEventListener("pointerdown", () => clicked())');
  await desk.goto(`${ownServer.origin}/desk`);
  await expect(desk.getByRole('heading', { name: 'Open the set-up link' })).toBeVisible();

  await desk.goto(ownServer.link('/desk/setup'));
  await expect(desk.getByLabel('Your name')).toBeFocused();
  await desk.keyboard.insertText(ORGANIZER.name);
  await desk.getByLabel('Password').click();
  await desk.keyboard.insertText(ORGANIZER.password);
  await expectAccessibleEverywhere(desk);
  await button(desk, 'Open the desk').click();
  await expect(desk.getByLabel('Event name')).toBeFocused();
  await desk.keyboard.insertText('Spring Cup');
  await desk.getByLabel('Teams', { exact: true }).click();
  await desk.keyboard.insertText(TEAMS.join('\n'));
  await button(desk, 'Create the event').click();
  await expect(desk.getByRole('heading', { name: 'Before the teams arrive' })).toBeVisible();
  await expectAccessibleEverywhere(desk);
  for (const step of ['Pair round 1', 'Publish round 1', 'Start the clock']) await button(desk, step).click();
  await expect(desk.getByRole('timer')).toHaveText(/^17:/);
  expect(clicks).toBeLessThanOrEqual(8);

  await ownServer.stop();
  await expect(desk.getByText('The desk has lost Plunge Console')).toBeVisible();
  await button(desk, 'Pause').click();
  await expect(desk.getByRole('alert')).toContainText('cannot be reached');
  await ownServer.start();
  await expect(desk.getByText('The desk has lost Plunge Console')).toBeHidden();
  await button(desk, 'Pause').click();
  await expect(button(desk, 'Resume the clock')).toBeVisible();

  await button(desk, 'Sign out').click();
  await desk.getByLabel('Your name').fill(ORGANIZER.name);
  await desk.getByLabel('Password').fill('not the password');
  await button(desk, 'Sign in').click();
  await expect(desk.getByRole('alert')).toContainText('password');
  await expectAccessible(desk);
  await desk.getByLabel('Password').fill(ORGANIZER.password);
  await button(desk, 'Sign in').click();
  await expect(desk.getByRole('link', { name: 'Spring Cup' })).toBeVisible();
  await desk.getByRole('link', { name: 'Spring Cup' }).click();
  await expect(button(desk, 'Resume the clock')).toBeVisible();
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
  await expectAccessible(desk);
  await button(desk, 'Create the event').click();
  await goTo(desk, 'Teams');
  await expect(desk.getByRole('rowheader')).toHaveText(['<b>Owls</b>', 'Águilas'], { useInnerText: true });
});

test('a team is edited, removed and put back, and more are added', async ({ event, open }) => {
  const desk = await open('teams');
  await button(desk, 'Edit Otters').click();
  await desk.getByLabel('Team name').fill('hawks');
  await button(desk, 'Save').click();
  await expect(desk.getByRole('dialog').getByRole('alert')).toContainText(/hawks/i);
  await expectAccessible(desk);
  await desk.getByLabel('Team name').fill('Sea Otters');
  await desk.getByLabel('Players').fill('Ada; Ben');
  await desk.getByRole('radio', { name: 'Late' }).check();
  await button(desk, 'Save').click();
  await expect(button(desk, 'Edit Sea Otters')).toBeFocused();

  await desk.keyboard.press('Enter');
  await button(desk, 'Remove the team').click();
  await expect(button(desk, 'Edit Sea Otters')).toBeHidden();
  await expect(desk.getByRole('contentinfo')).toContainText('Removed Sea Otters');
  await button(desk, 'Undo').click();
  await expect(button(desk, 'Edit Sea Otters')).toBeVisible();
  expect(await event.team('Sea Otters')).toMatchObject({ players: ['Ada', 'Ben'], status: 'late' });

  await button(desk, 'Add teams').click();
  await desk.getByLabel('Teams', { exact: true }).and(desk.locator('textarea')).fill('Águilas');
  await button(desk, 'Add to the event').click();
  await expect(desk.getByRole('dialog')).toBeHidden();
  await desk.getByLabel('Find a team').fill('agui');
  await expect(desk.getByRole('rowheader')).toHaveText(['Águilas'], { useInnerText: true });
});

test('a team that is added during a round is offered a match where it was added', async ({ event, open }) => {
  await event.publish();
  const desk = await open('teams');
  await button(desk, 'Add teams').click();
  await desk.getByRole('dialog').getByRole('textbox').fill('Elks\nDoves');
  await button(desk, 'Add to the event').click();
  await expect(desk.getByText(/(Elks and Doves|Doves and Elks) have no match in round 1/)).toBeVisible();
});

test('pairing early is offered once half of the results are in', async ({ event, open }) => {
  await event.publish();
  const desk = await open('round');
  await button(desk, 'Start the clock').click();
  await expect(desk.getByText('Waiting for 2 results')).toBeVisible();
  await expect(button(desk, 'Pair round 2 early')).toBeHidden();
  const phone = await event.phone();
  await phone.send(tapped(await phone.newSheet(), 'a', 'submit'));
  await button(desk, 'Pair round 2 early').click();
  await expect(button(desk, 'Publish round 2')).toBeVisible();
});

test('a day that runs early is not told that a round it has begun is next', async ({ event, open }) => {
  const at = Date.now() + 3_600_000;
  const slots = [1, 2].map((round) => ({
    kind: 'round',
    minutes: 25,
    wave: null,
    title: `Round ${round}`,
    round,
    at: at + round * 1_500_000,
  }));
  await event.ok('PUT', 'timetable', { slots });
  await event.publish();
  const desk = await open('round');
  await expect(desk.getByText('Next on the timetable')).toContainText('Round 1');
  await button(desk, 'Start the clock').click();
  await expect(desk.getByText('Next on the timetable')).toContainText('Round 2');
});

test('settings are saved as they are made, and a published round keeps its clock', async ({
  event,
  open,
}) => {
  await event.publish();
  const desk = await open('settings');
  await desk.getByLabel('Minutes in a round').fill('0');
  await desk.keyboard.press('Enter');
  await expect(desk.getByRole('alert')).toContainText('Not saved');
  await expect(desk.getByLabel('Minutes in a round')).toHaveValue('18');

  await desk.getByRole('radio', { name: 'A race to 50' }).check();
  await button(desk, 'Move Dashing Presidents down').click();
  await button(desk, 'Remove Knowing Notables').click();
  await desk.getByRole('radio', { name: 'Race again' }).check();
  await button(desk, 'Move Match record up').click();
  await desk.getByRole('radio', { name: 'In the first rounds' }).check();
  await expect
    .poll(async () => (await event.desk()).divisions[0])
    .toMatchObject({
      format: {
        ending: { kind: 'race', target: 50 },
        rotation: [
          'tournament/play-the-dates',
          'tournament/dashing-presidents',
          'tournament/whos-the-president',
        ],
        rulings: { bothCall: 'replay' },
      },
      scoring: { tiebreaks: ['record', 'points', 'head-to-head', 'opponent-points'] },
      stages: [{ keepSchoolsApart: 2 }],
    });

  await goTo(desk, 'Round');
  await expect(button(desk, 'Start the clock')).toBeVisible();
  await event.finishRound();
  await event.publish();
  await expect(desk.getByRole('heading', { name: 'Round 2 is under way' })).toBeVisible();
  await expect(desk.getByRole('timer')).toBeHidden();
});

test('a setting is not lost to a snapshot that comes after its answer', async ({ server, event, deskOf }) => {
  const desk = await deskOf(server);
  const held: (() => void)[] = [];
  let holding = false;
  await desk.routeWebSocket(/./, (socket) =>
    socket.connectToServer().onMessage((message) => {
      const text = typeof message === 'string' ? message : String(gunzipSync(message));
      if (holding && text.includes('"lastAction"')) held.push(() => socket.send(message));
      else socket.send(message);
    }),
  );
  await desk.goto(`${server.origin}/desk/events/${event.id}/settings`);
  await expect(button(desk, 'Remove Knowing Notables')).toBeVisible();

  holding = true;
  await button(desk, 'Remove Knowing Notables').click();
  await expect.poll(() => held.length).toBe(1);
  await button(desk, 'Remove Play the Dates').click();
  await expect.poll(() => held.length).toBe(2);
  await expect(desk.getByText('Saved', { exact: true })).toBeVisible();
  held[0]();
  await expect(desk.getByRole('contentinfo')).toBeVisible();
  await desk.getByRole('radio', { name: 'Race again' }).check();
  await expect
    .poll(async () => (await event.desk()).divisions[0].format)
    .toMatchObject({
      rotation: ['tournament/dashing-presidents', 'tournament/whos-the-president'],
      rulings: { bothCall: 'replay' },
    });
});

test('a draft is changed, a result entered by keyboard, and an earlier round corrected', async ({
  event,
  open,
}) => {
  const desk = await open('round');
  await button(desk, 'Pair round 1').click({ clickCount: 2, delay: 200 });
  const seats = desk
    .getByRole('list', { name: 'Drafted matches' })
    .getByRole('button', { name: /^[A-Z][a-z]+$/ });
  await expect(seats).toHaveCount(4);
  const [first, second, third, fourth] = await seats.allTextContents();
  await seats.nth(0).click();
  await seats.nth(2).click();
  await expect(seats).toHaveText([third, second, first, fourth]);
  await expectAccessibleEverywhere(desk);
  await button(desk, 'Publish round 1').click();

  await desk.getByLabel('Find a table or team').fill('1');
  await desk.keyboard.press('Enter');
  await expect(desk.getByLabel(`Points for ${third}`)).toBeFocused();
  for (const key of ['3', '5', 'Tab', '1', '0', 'Enter']) await desk.keyboard.press(key);
  await expect(desk.getByRole('dialog').getByRole('alert')).toContainText('multiple of 10');
  for (const key of ['Backspace', '5', 'Enter']) await desk.keyboard.press(key);
  await expect(button(desk, /^Table 1 Finished/)).toContainText('35');

  await event.finishRound();
  await event.publish();
  await expect(desk.getByRole('heading', { name: 'Tables in round 2' })).toBeVisible();
  await desk.getByRole('link', { name: 'Round 1' }).click();
  await button(desk, /^Table 1 Finished/).click();
  await desk.getByLabel(`Points for ${third}`).fill('55');
  await desk.getByLabel('Reason for the change').fill('Two games were left off');
  await button(desk, 'Save the correction').click();
  await goTo(desk, 'Standings');
  await expect(desk.getByRole('row').nth(1)).toContainText(new RegExp(`${third.trim()}.*55`, 's'));
  await expect(desk.getByRole('row').nth(2)).toContainText('25 points behind');
});

test('rival sheets show side by side, and a ruling shows its effects first', async ({ event, open }) => {
  await event.publish();
  const phone = await event.phone();
  await phone.send(tapped(await phone.newSheet(), 'a', 'a', 'submit'));
  await phone.send(tapped(await phone.newSheet(), 'a', 'b', 'submit'));
  await phone.send(tapped({ ...(await phone.newSheet()), matchId: 'forgotten' }, 'b'));

  const desk = await open('teams');
  await desk.getByRole('link', { name: 'Review the sheets' }).click();
  const lines = desk.getByRole('group', { name: 'Sheet 2' }).getByRole('listitem');
  await expect(lines.nth(1)).toContainText('Differs');
  await expect(lines.nth(0)).not.toContainText('Differs');
  await button(desk, 'Set it aside').click();
  await button(desk, 'Count sheet 2 (10–10)').click();
  await expect(desk.getByRole('dialog')).toContainText('will count as 10–10');
  await expectAccessibleEverywhere(desk);
  await button(desk, 'Save the ruling').click();
  await expect(desk.getByRole('heading', { name: 'Nothing to review' })).toBeVisible();
  expect((await event.floor()).matches[0].result).toMatchObject({ points: { a: 10, b: 10 } });
});

test('calls are answered from any screen, and announcements reach the tables', async ({ event, open }) => {
  await event.publish();
  const desk = await open('show');
  const phone = await event.phone();
  await phone.client.ok('PUT', 'table/calls/question', { kind: 'rules-question' });
  await expect(desk.getByText('Table 1 has a question about the rules')).toBeVisible();
  await button(desk, 'Seen').click();
  await expect.poll(async () => (await phone.view()).calls).toMatchObject([{ state: 'seen' }]);
  await button(desk, 'Done').click();

  const { matchId, teams } = await phone.newSheet();
  await phone.client.ok('PUT', 'table/calls/missing', { kind: 'missing-team', matchId, teamId: teams.b.id });
  await button(desk, `Forfeit ${teams.b.name}`).click();
  await expect(desk.getByRole('region', { name: 'Needs you' })).toBeHidden();
  expect((await phone.view()).matches[0].result).toMatchObject({ kind: 'forfeit', absent: 'b' });

  await desk.getByLabel('Message').fill('Lunch is next');
  await button(desk, 'Send').click();
  await expect
    .poll(async () => (await phone.view()).announcements)
    .toMatchObject([{ text: 'Lunch is next' }]);
  await button(desk, 'Take down').click();
  await expect.poll(async () => (await phone.view()).announcements).toEqual([]);
});

test('a replaced code shuts the old tent out, and spare tables get tents', async ({
  server,
  event,
  open,
}) => {
  const old = await event.phone();
  const desk = await open('tables');
  const actions = desk.getByRole('group', { name: 'Table 1', exact: true });
  await actions.getByRole('button', { name: 'Replace code' }).click();
  await button(desk, 'Replace the code').click();
  await expect(desk.getByText(old.code)).toBeHidden();
  await expect(actions.getByRole('link', { name: 'Open here' })).toHaveAttribute(
    'href',
    `/m#${(await event.phone()).code}`,
  );
  await expect(old.view()).rejects.toThrow('refused');

  await desk.getByLabel('How many tables to add').fill('6');
  await button(desk, 'Add tables').click();
  await expect(desk.getByRole('heading', { name: 'Table 8' })).toBeVisible();
  await expect.poll(async () => (await event.desk()).event.cardsAddress).toBe(server.origin);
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
  await desk.getByRole('link', { name: 'print new tents' }).click();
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
  await expectAccessible(desk);
  await button(desk, 'Hide all').click();
  await expect.poll(shown).toEqual([]);
});
