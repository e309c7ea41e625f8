import type { Page } from '@playwright/test';
import { ORGANIZER, tapped, type TestEvent } from '../../apps/api/test/support/test-event';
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

test('a pasted roster is a running round 1 within eight clicks of the set-up link', async ({
  ownServer,
  device,
}) => {
  const desk = await device();
  let clicks = 0;
  await desk.exposeFunction('clicked', () => clicks++);
  await desk.addInitScript('addEventListener("pointerdown", () => clicked())');
  await desk.goto(`${ownServer.origin}/desk`);
  await expect(desk.getByRole('heading', { name: 'Open the setup link' })).toBeVisible();

  await desk.goto(ownServer.link('/desk/setup'));
  await expect(desk.getByLabel('Your name')).toBeFocused();
  await desk.keyboard.insertText(ORGANIZER.name);
  await desk.getByLabel('Password').click();
  await desk.keyboard.insertText(ORGANIZER.password);
  await button(desk, 'Open the desk').click();
  await expect(desk.getByLabel('Event name')).toBeFocused();
  await desk.keyboard.insertText('Spring Cup');
  await desk.getByLabel('Teams', { exact: true }).click();
  await desk.keyboard.insertText(TEAMS.join('\n'));
  await button(desk, 'Create the event').click();
  await expect(desk.getByRole('heading', { name: 'Before the teams arrive' })).toBeVisible();
  for (const step of ['Pair round 1', 'Publish round 1', 'Start the clock']) await button(desk, step).click();
  await expect(desk.getByRole('timer')).toHaveText(/^17:/);
  expect(clicks).toBeLessThanOrEqual(8);

  await ownServer.stop();
  await expect(desk.getByText("The desk can't reach Plunge Console")).toBeVisible();
  await button(desk, 'Pause').click();
  await expect(desk.getByRole('alert')).toContainText('cannot be reached');
  await ownServer.start();
  await expect(desk.getByText("The desk can't reach Plunge Console")).toBeHidden();
  await button(desk, 'Pause').click();
  await expect(button(desk, 'Resume the clock')).toBeVisible();

  await button(desk, 'Sign out').click();
  await desk.getByLabel('Your name').fill(ORGANIZER.name);
  await desk.getByLabel('Password').fill('not the password');
  await button(desk, 'Sign in').click();
  await expect(desk.getByRole('alert')).toContainText('password');
  await desk.getByLabel('Password').fill(ORGANIZER.password);
  await button(desk, 'Sign in').click();
  await expect(desk.getByRole('link', { name: 'Spring Cup' })).toBeVisible();
  await desk.getByRole('link', { name: 'Spring Cup' }).click();
  await expect(button(desk, 'Resume the clock')).toBeVisible();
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
  await desk.getByRole('link', { name: 'Review the scoresheets' }).click();
  const lines = desk.getByRole('group', { name: 'Scoresheet 2' }).getByRole('listitem');
  await expect(lines.nth(1)).toContainText('Differs');
  await expect(lines.nth(0)).not.toContainText('Differs');
  await button(desk, 'Set it aside').click();
  await button(desk, 'Count scoresheet 2 (10–10)').click();
  await expect(desk.getByRole('dialog')).toContainText('will count as 10–10');
  await button(desk, 'Save the ruling').click();
  await expect(desk.getByRole('heading', { name: 'Nothing to review' })).toBeVisible();
  expect((await event.floor()).matches[0].result).toMatchObject({ points: { a: 10, b: 10 } });
});
