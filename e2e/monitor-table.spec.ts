// What a monitor's phone shows around the match: other tables, calls, and the next round.
import { tally } from '@plunge/scoresheet';
import { PHONE } from './testing/browser';
import { expect, expectAccessibleEverywhere, test } from './testing/fixtures';
import {
  button,
  expectReceived,
  expectScore,
  firstTable,
  startScoring,
  tap,
  wifiOf,
  won,
} from './testing/monitor';

test('one phone keeps two tables, the second by its typed code', async ({ server, device }) => {
  const { link, event, a } = await firstTable(server, ['Owls', 'Foxes', 'Hawks', 'Otters']);
  const second = await event.phone(2);
  const page = await device(PHONE);
  await startScoring(page, link);
  await event.ok('POST', 'announcements', { text: 'Lunch is early', audience: 'monitors' });
  await tap(page, 'Got it', won(a), 'More', 'Score another table too');
  await page.getByLabel('Code').fill('BBBB');
  await tap(page, 'Open the table');
  await expect(page.getByText('That code opens no table')).toBeVisible();
  await expectAccessibleEverywhere(page);
  await page.getByRole('link', { name: 'Back to table 1' }).click();
  await expectScore(page, 10, 0);
  await tap(page, 'More', 'Score another table too');
  await page.getByLabel('Code').fill(second.code.toLowerCase());
  await expectAccessibleEverywhere(page);
  await tap(page, 'Open the table', 'Yes, start scoring', /^Tie$/);
  await expectScore(page, 5, 5);
  await expect(page.getByText('Lunch is early')).toBeHidden();

  await page.reload();
  await page.getByRole('link', { name: 'Table 1' }).click();
  await expectScore(page, 10, 0);
  await expectReceived(page);
  await expect
    .poll(async () => (await event.floor()).matches.map(({ progress }) => progress?.points))
    .toEqual([
      { a: 10, b: 0 },
      { a: 5, b: 5 },
    ]);
});

test("each of a phone's tables shows the other's calls and unsent scores", async ({ server, device }) => {
  const { link, event, a, atDesk } = await firstTable(server, ['Owls', 'Foxes', 'Hawks', 'Otters']);
  const page = await device(PHONE);
  const wifi = await wifiOf(page);
  const turnTo = async (name: string) => {
    await page.getByRole('link', { name }).click();
    await expect(page.getByRole('heading', { name })).toBeVisible();
  };
  await startScoring(page, `${server.origin}/m#${(await event.phone(2)).code}`);
  await page.goto(link);
  await expect(page.getByRole('heading', { name: 'Table 1' })).toBeVisible();
  await tap(page, 'Yes, start scoring', 'Help', 'A rules question', 'Help', 'A rules question');
  await expect(page.getByText('The desk has been called')).toHaveCount(1);
  const [call] = (await event.floor()).calls;
  await turnTo('Table 2');
  await event.ok('PATCH', `calls/${call.id}`, { state: 'seen' });
  await expect(page.getByText('Table 1: Rules question. The desk has seen your call')).toBeVisible();
  await expectReceived(page);

  await turnTo('Table 1');
  await wifi('off');
  await tap(page, won(a), 'Finish match', 'Submit the result');
  await turnTo('Table 2');
  await expect(page.locator('pc-saved-line')).toHaveText('Offline. Table 1: saved here, not sent yet');
  await expectAccessibleEverywhere(page);
  await turnTo('Table 1');
  await tap(page, 'More', 'Stop scoring table 1');
  await expect(page.getByRole('alert')).toContainText("The desk does not have table 1's scores yet");
  await expectAccessibleEverywhere(page);
  await tap(page, 'Stop anyway');
  await expect(page.locator('pc-saved-line')).toHaveText('Offline. Table 1: saved here, not sent yet');
  await tap(page, 'More', 'Cannot reach the desk?');
  await expect(page.getByRole('table', { name: 'Table 1, round 1' })).toContainText('Final');
  await tap(page, 'Close');

  await wifi('on');
  await expectReceived(page);
  expect(await atDesk()).toMatchObject({ result: { points: { a: 10, b: 0 } } });
});

test('the desk and the table hear each other', async ({ server, device }) => {
  const { link, event, b, atDesk } = await firstTable(server);
  const page = await device(PHONE);
  await page.goto(link);
  await expect(page.getByRole('link', { name: 'Try a practice match' })).toBeInViewport();
  await tap(page, 'A team is missing');
  await expect(button(page, `Missing: ${b}`)).toBeVisible();
  await expectAccessibleEverywhere(page);
  await tap(page, `Missing: ${b}`);
  await expect(page.getByText('The desk has been called')).toBeVisible();
  const [call] = (await event.floor()).calls;
  expect(call).toMatchObject({ kind: 'missing-team', teamId: (await event.team(b)).id });
  await event.ok('PATCH', `calls/${call.id}`, { state: 'seen' });
  await expect(page.getByText('The desk has seen your call')).toBeVisible();
  await event.ok('POST', 'announcements', { text: 'Lunch is <b>early</b>', audience: 'monitors' });
  await expect(page.getByText('Lunch is <b>early</b>')).toBeVisible();
  await expectAccessibleEverywhere(page);
  await tap(page, 'Cancel', 'Got it');
  await expect.poll(async () => (await event.floor()).calls).toEqual([]);
  await expect(page.getByText('Lunch is')).toBeHidden();

  await event.ok('POST', `matches/${(await atDesk())?.id}/results`, {
    revision: 0,
    ending: { kind: 'forfeit', absent: 'b' },
  });
  await expect(page.getByText(`a forfeit: ${b} did not come`)).toBeVisible();
});

test('the next match waits for ratings that are half given', async ({ server, device }) => {
  const { link, event, a, atDesk, stored } = await firstTable(server);
  const page = await device(PHONE);
  await startScoring(page, link);
  await tap(page, won(a), 'Finish match', 'Submit the result', `${a} teamwork 4`);
  await expect.poll(atDesk).toMatchObject({ result: { source: 'phone' } });
  await event.publish();
  await expect(button(page, 'Go to round 2')).toBeVisible();
  await page.getByText('Add a compliment').click();
  await expect(button(page, 'Go to round 2')).toBeInViewport();

  await expect(button(page, /^Undo/)).toContainText(`${a}: teamwork 4`);
  await tap(page, /^Undo/);
  await expect(button(page, `${a} teamwork 4`)).toHaveAttribute('aria-pressed', 'false');
  await expect(button(page, /^Undo/)).toBeDisabled();
  await expect(button(page, 'Change the result')).toBeHidden();
  await expectAccessibleEverywhere(page);
  await expectReceived(page);
  expect(tally((await stored())[0]).submitted).toBe(true);
  await tap(page, 'Go to round 2');
  await expect(button(page, 'Rate the teams of round 1')).toBeVisible();
});

test('a monitor is told when a bracket goes on without their table', async ({ server, device }) => {
  const event = await server.event(Array.from({ length: 8 }, (_, index) => `Team ${index + 1}`));
  const { divisionId } = await event.team('Team 1');
  await event.ok('PUT', `divisions/${divisionId}/stages`, { stages: [{ kind: 'single-elimination' }] });
  await event.publish();
  await event.finishRound();
  const page = await device(PHONE);
  await page.goto(`${server.origin}/m#${(await event.phone(4)).code}`);
  await expect(page.getByText('The next match will appear here')).toBeVisible();
  await event.publish();
  await expect(page.getByText('Play goes on at other tables')).toBeVisible();
  await expect(page.getByText(/the result: [13]0 for Team \d, [13]0 for Team \d\./)).toBeVisible();
});
