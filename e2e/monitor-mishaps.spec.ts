import { cpSync, rmSync } from 'node:fs';
import type { Page } from '@playwright/test';
import { HOST, OTHER_HOST, PHONE } from './testing/browser';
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

test('a whole match is scored with the server stopped, through a killed tab', async ({
  ownServer,
  device,
}) => {
  const { link, a, b, atDesk, event } = await firstTable(ownServer);
  await event.ok('POST', 'clock', { action: 'start' });
  const first = await device(PHONE);
  await first.goto(link);
  await expect(button(first, 'Yes, start scoring')).toBeVisible();
  await ownServer.stop();

  await tap(
    first,
    'Yes, start scoring',
    `${a} called first`,
    /Washington 1$/,
    /Lincoln 16$/,
    /Polk 11$/,
    /Taft 27$/,
  );
  await expect(first.getByText('Out of order')).toBeVisible();
  await tap(first, 'Overrule');
  await button(first, `${a} right`).click();
  await tap(first, `${b} took the trick`, 'Help', 'A rules question');
  await expect(first.getByText('Not at the desk yet')).toBeVisible();
  await expect(first.getByText('Saved on this phone')).toBeVisible();

  const page = await first.context().newPage();
  await first.close();
  await page.goto(link);
  await expect(page.getByText('Trick 2 of 6')).toBeVisible();
  await expect(page.getByRole('timer', { name: 'Time left' })).toHaveText(/^1[67]:/);
  await tap(page, won(b), /^Tie$/, won(a), 'Finish match', 'Submit the result');
  await tap(page, `${a} teamwork 5`, `${b} teamwork 3`, `${a} sportsmanship 4`, `${b} sportsmanship 5`);
  await tap(page, 'Show it as a paper form');
  await expect(page.getByRole('row', { name: 'Total 25 15' })).toBeVisible();
  await expectAccessibleEverywhere(page);
  await tap(page, 'Close');

  await ownServer.start();
  await expectReceived(page);
  expect(await atDesk()).toMatchObject({ result: { points: { a: 25, b: 15 } }, rated: true, doubts: [] });
  await expect.poll(async () => (await event.floor()).calls).toMatchObject([{ kind: 'rules-question' }]);
});

test('a phone that loses the Wi-Fi between matches says that the next one needs it', async ({
  server,
  device,
}) => {
  const { link, a, event, atDesk } = await firstTable(server);
  const page = await device(PHONE);
  const wifi = await wifiOf(page);
  await startScoring(page, link);
  await tap(page, won(a), 'Finish match', 'Submit the result');
  await expect.poll(atDesk).toMatchObject({ result: { source: 'phone' } });
  await expectReceived(page);
  await wifi('off');
  await event.publish();
  await expect(page.getByText('Join the Wi-Fi for the next match')).toBeInViewport();
  await expect(page.getByText('The next match needs the Wi-Fi')).toBeVisible();

  await wifi('on');
  await expect(button(page, 'Yes, start scoring')).toBeVisible();
  await tap(page, 'More', 'Cannot reach the desk?');
  await expect(page.getByText('there is nothing to carry')).toBeVisible();
});

test('two phones that disagree, one of them twice, count one game and both keep theirs', async ({
  server,
  device,
}) => {
  const { link, a, b, atDesk } = await firstTable(server);
  const [one, two] = [await device(PHONE), await device(PHONE)];
  const wifi = await wifiOf(two);
  await two.goto(link);
  await expect(button(two, 'Yes, start scoring')).toBeVisible();
  await wifi('off');
  await tap(two, 'Yes, start scoring', won(b));

  await startScoring(one, link);
  const sending = one.waitForRequest(
    (request) => request.method() === 'PUT' && request.postDataJSON().entries.length > 0,
  );
  await tap(one, won(a));
  const request = await sending;
  const again = await one.request.put(request.url().replace(HOST, '127.0.0.1'), {
    data: request.postDataJSON(),
    headers: { authorization: request.headers()['authorization'] },
  });
  expect(again.ok()).toBe(true);
  await wifi('on');

  await expect
    .poll(atDesk)
    .toMatchObject({ progress: { points: { a: 10, b: 0 } }, doubts: [{ kind: 'rival' }] });
  await expectScore(one, 10, 0);
  await expect(one.getByText('The desk is checking')).toBeVisible();
  await expect(two.getByRole('region', { name: 'What you entered' })).toContainText(`${b} won`);
  await expect(button(two, 'won the game')).toHaveCount(0);
  await expectAccessibleEverywhere(two);
});

test('a second phone takes over in two taps, and the first takes the table back', async ({
  server,
  device,
}) => {
  const { link, a, b, atDesk } = await firstTable(server);
  const [one, two] = [await device(PHONE), await device(PHONE)];
  await startScoring(one, link);
  await tap(one, won(a), `${b} took the trick`);
  await expect(one.getByText('Trick 2 of 6')).toBeVisible();
  await expectReceived(one);

  await two.goto(link);
  await tap(two, 'Take over');
  await expect(button(two, 'No, carry on')).toBeVisible();
  await expectAccessibleEverywhere(two);
  await tap(two, 'No, carry on');
  await expect(two.getByText('Trick 2 of 6')).toBeVisible();
  await tap(two, won(b));
  await expectScore(one, 10, 10);
  await tap(one, 'Take back', 'No, carry on', won(a));
  await expect(button(two, 'Take back')).toBeVisible();
  await expect.poll(atDesk).toMatchObject({ progress: { points: { a: 20, b: 10 } }, doubts: [] });
});

function entriesInIndexedDb(page: Page) {
  return page.evaluate(async () => {
    const opening = indexedDB.open('plunge-sheets');
    await new Promise((opened) => (opening.onsuccess = opened));
    const reading = opening.result.transaction('records').objectStore('records').getAll();
    await new Promise((read) => (reading.onsuccess = read));
    return reading.result.map(({ sheet }) => sheet.entries.length);
  });
}

test('a second tab shares the sheet, and either store alone brings it back', async ({ server, device }) => {
  const { link, a, b, stored } = await firstTable(server);
  const one = await device(PHONE);
  await startScoring(one, link);
  // With no sheet getting through, whatever comes back came from the phone.
  await one.context().route('**/api/table/sheets/*', (route) => route.abort());
  const two = await one.context().newPage();
  await two.goto(link);
  await tap(two, won(a));
  await expectScore(one, 10, 0);
  await tap(one, won(b));
  await expectScore(two, 10, 10);
  await two.close();

  // IndexedDB is written a moment after the tap.
  await expect.poll(() => entriesInIndexedDb(one)).toEqual([4]);
  await one.evaluate(() => localStorage.clear());
  await one.reload();
  await expectScore(one, 10, 10);
  await tap(one, won(a));
  await one.addInitScript(() => Object.defineProperty(window, 'indexedDB', { value: undefined }));
  await one.reload();
  await expectScore(one, 20, 10);

  await one.context().unrouteAll();
  await expectReceived(one);
  expect(await stored()).toMatchObject([{ entries: { length: 6 } }]);
});

test('with storage blocked there is a warning, and scoring goes on', async ({ server, device }) => {
  const { link, a, atDesk } = await firstTable(server);
  const page = await device(PHONE);
  await page.addInitScript(() => {
    const get = () => {
      throw new DOMException('Blocked', 'SecurityError');
    };
    for (const store of ['localStorage', 'indexedDB']) Object.defineProperty(window, store, { get });
  });
  await startScoring(page, link);
  await expect(page.getByText('storage is full or blocked')).toBeVisible();
  await tap(page, won(a));
  await expect.poll(atDesk).toMatchObject({ progress: { points: { a: 10, b: 0 } } });
});

test('a phone fills the gap in a server restored from an older copy', async ({ ownServer, device }, info) => {
  const { link, a, atDesk } = await firstTable(ownServer);
  const copy = info.outputPath('copy');
  await ownServer.stop();
  cpSync(ownServer.dataFolder, copy, { recursive: true });
  await ownServer.start();

  const page = await device(PHONE);
  await startScoring(page, link);
  await tap(page, won(a), 'Finish match', 'Submit the result');
  await expect.poll(atDesk).toMatchObject({ result: { points: { a: 10, b: 0 } } });

  await ownServer.stop();
  rmSync(ownServer.dataFolder, { recursive: true });
  cpSync(copy, ownServer.dataFolder, { recursive: true });
  await ownServer.start();
  await expect.poll(atDesk).toMatchObject({ result: { points: { a: 10, b: 0 } } });
});

test("a phone carries its sheet to the desk's new address", async ({ server, device }) => {
  const { link, a, b, atDesk, stored } = await firstTable(server, ['Águilas', 'Foxes']);
  const page = await device(PHONE);
  await startScoring(page, link);
  await page.route(`${server.origin}/api/**`, (route) => route.abort());
  await tap(page, won(a), won(b), 'More', 'Cannot reach the desk?');
  await page.getByText('moved to a new address').click();
  await page.getByLabel('new address').fill(OTHER_HOST);
  await tap(page, 'Go there with my scores');

  await expect(page).toHaveURL(new RegExp(`^http://${OTHER_HOST}:${server.port}/m#\\w+$`));
  await tap(page, won(a));
  await expect.poll(atDesk).toMatchObject({ progress: { points: { a: 20, b: 10 } }, doubts: [] });
  expect(await stored()).toHaveLength(1);
});

test("a phone carries its second table to the desk's new address too", async ({ server, device }) => {
  const { link, a, event } = await firstTable(server, ['Owls', 'Foxes', 'Hawks', 'Otters']);
  const page = await device(PHONE);
  await startScoring(page, `${server.origin}/m#${(await event.phone(2)).code}`);
  await page.route(`${server.origin}/api/**`, (route) => route.abort());
  await button(page, 'won the game').last().click();
  await tap(page, 'Finish match', 'Submit the result');
  await page.goto(link);
  await tap(page, 'Yes, start scoring', won(a), 'More', 'Cannot reach the desk?');
  await page.getByText('moved to a new address').click();
  await page.getByLabel('new address').fill(OTHER_HOST);
  await tap(page, 'Go there with my scores');

  await expect(page).toHaveURL(new RegExp(`^http://${OTHER_HOST}:${server.port}/m#\\w+$`));
  await expect
    .poll(async () => (await event.floor()).matches)
    .toMatchObject([{ progress: { points: { a: 10, b: 0 } } }, { result: { points: { a: 0, b: 10 } } }]);
  await expectReceived(page);
  await page.getByRole('link', { name: 'Table 2' }).click();
  await expectScore(page, 0, 10);
  await expect(button(page, 'Change the result')).toBeVisible();
});

test('the round before can still be rated at a new address', async ({ server, device }) => {
  const { link, a, event, atDesk, stored } = await firstTable(server);
  const page = await device(PHONE);
  await startScoring(page, link);
  await tap(page, won(a), 'Finish match', 'Submit the result');
  await expect.poll(atDesk).toMatchObject({ result: { source: 'phone' } });
  await event.publish();
  await expect(button(page, 'Rate the teams of round 1')).toBeVisible();
  await tap(page, 'More', 'Cannot reach the desk?');
  await page.getByText('moved to a new address').click();
  await page.getByLabel('new address').fill(OTHER_HOST);
  await tap(page, 'Go there with my scores');
  await expect(page).toHaveURL(new RegExp(`^http://${OTHER_HOST}`));

  await tap(page, 'Rate the teams of round 1', `${a} teamwork 4`);
  await expect.poll(async () => (await stored())[0].entries.at(-1)).toMatchObject({ teamwork: 4 });
});

test('a wrong or replaced code says what to do, and loses nothing', async ({ server, device }) => {
  const { event, table, a, atDesk } = await firstTable(server);
  const page = await device(PHONE);
  await page.goto(`${server.origin}/m#BBBB-BBBB`);
  await expect(page.getByRole('heading', { name: 'That code opens no table' })).toBeVisible();
  await expect(page.getByLabel('Code')).toHaveValue('BBBBBBBB');
  await page.getByLabel('Code').fill(table.code);
  await tap(page, 'Open the table', 'Yes, start scoring');

  await event.ok('POST', `tables/${(await event.desk()).tables[0].id}/code`);
  await expect(page.getByText("This table's code no longer works")).toBeVisible();
  await expectAccessibleEverywhere(page);
  await tap(page, won(a), 'Type the new code');
  await page.getByLabel('Code').fill((await event.phone(1)).code);
  await tap(page, 'Open the table');
  await expectReceived(page);
  await expect(page.getByRole('navigation')).toHaveCount(0);
  await expect.poll(atDesk).toMatchObject({ progress: { points: { a: 10, b: 0 } } });
});

test('a sheet that the desk refuses shows the cause, and stays on the phone', async ({ server, device }) => {
  const { link, a } = await firstTable(server);
  const page = await device(PHONE);
  await startScoring(page, link);
  await page.evaluate(() => {
    const key = Object.keys(localStorage).find((each) => each.startsWith('plunge.sheets.')) ?? '';
    const kept = JSON.parse(localStorage[key]);
    kept.sheet.entries = Array.from({ length: 2000 }, (_, at) => ({ id: `e${at}`, at, type: 'undo' }));
    localStorage[key] = JSON.stringify(kept);
  });
  await tap(page, won(a));
  await expect(page.getByText('The desk could not take round 1').locator('..')).toContainText('2,000');
  await page.reload();
  await tap(page, 'Show it as a paper form');
  await expect(page.getByRole('row', { name: 'Total 10 0' })).toBeVisible();
});
