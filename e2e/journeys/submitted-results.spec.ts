import type { Page } from '@playwright/test';
import { PHONE } from '../testing/browser';
import { expect, test } from '../testing/fixtures';
import {
  button,
  expectReceived,
  expectScore,
  firstTable,
  startScoring,
  tap,
  wifiOf,
  won,
} from '../testing/monitor';

const SUBMIT = ['Finish match', 'Submit the result'];

/** All that the page has in localStorage and in IndexedDB's sheets. */
function storedOn(page: Page) {
  return page.evaluate(async () => {
    const opening = indexedDB.open('plunge-sheets');
    await new Promise((opened) => (opening.onsuccess = opened));
    const reading = opening.result.transaction('records').objectStore('records').getAll();
    await new Promise((read) => (reading.onsuccess = read));
    return JSON.stringify([reading.result, localStorage]);
  });
}

test("a second phone neither changes a finished table nor sees its ratings, and the first phone's mend is in the history", async ({
  server,
  device,
  deskOf,
}) => {
  const { event, link, a, b, atDesk } = await firstTable(server);
  const [one, two, desk] = [await device(PHONE), await device(PHONE), await deskOf(server)];
  await startScoring(one, link);
  await tap(one, won(a), won(b), /^Tie$/, won(a), ...SUBMIT, `${a} teamwork 5`);
  await one.getByText('Add a compliment').click();
  await one.getByLabel(`Something good about ${a}`).fill('Ava shook hands');
  await expect.poll(() => storedOn(one)).toContain('Ava');
  await expectReceived(one);

  await two.goto(link);
  await expect(two.getByText('That result counts')).toBeVisible();
  await tap(two, 'Take over', 'No, continue');
  await expect(button(two, `${a} teamwork 5`)).toHaveAttribute('aria-pressed', 'false');
  expect(await storedOn(two)).not.toMatch(/Ava|teamwork/);
  await tap(two, 'Change the result', /^Undo/, won(b), ...SUBMIT);
  await expect(two.getByText('The desk is reviewing')).toBeVisible();
  await expectScore(two, 25, 15);

  await desk.goto(`${server.origin}/desk/events/${event.id}/review`);
  await expect(desk.getByText('submitted as 25–15, and a phone has changed it to 15–25')).toBeVisible();
  await expect(desk.getByRole('group', { name: 'Scoresheet 1' })).toContainText('Counts for now');

  await tap(one, 'Change the result', won(a), ...SUBMIT);
  await expect.poll(atDesk).toMatchObject({ result: { points: { a: 35, b: 15 } } });
  await expectReceived(one);

  // This phone is offline when the next round comes out, so it still offers a change.
  const wifi = await wifiOf(one);
  await one.reload();
  await expectReceived(one);
  await wifi('off');
  await event.publish();
  await tap(one, 'Change the result', won(b), ...SUBMIT);
  await wifi('on');
  await expect(button(desk, 'Count scoresheet 1 (35–25)')).toBeVisible();
  await expect(button(desk, 'Keep the submitted result')).toBeVisible();
  await tap(desk, 'Keep the submitted result');
  await expect(desk.getByRole('heading', { name: 'Nothing to review' })).toBeVisible();
  expect((await event.standings()).map(({ points }) => points)).toEqual([35, 15]);
  await desk.goto(`${server.origin}/desk/events/${event.id}/history`);
  await expect(desk.getByText(/the result of/)).toHaveText([/from 25–15 to 35–15/]);

  await wifi('off');
  await event.ok('POST', 'erasure');
  await wifi('on');
  await expect.poll(() => storedOn(one)).not.toContain('Ava');
});
