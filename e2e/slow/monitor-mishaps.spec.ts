import { cpSync, rmSync } from 'node:fs';
import type { Page } from '@playwright/test';
import { OTHER_HOST, PHONE } from '../testing/browser';
import { expect, test } from '../testing/fixtures';
import {
  button,
  expectCodesFetched,
  expectReceived,
  expectScore,
  firstTable,
  startScoring,
  tap,
  won,
} from '../testing/monitor';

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
  await expect(button(page, 'Rate the teams from round 1')).toBeVisible();
  await tap(page, 'More', 'Cannot reach the desk?');
  await page.getByText('moved to a new address').click();
  await page.getByLabel('new address').fill(OTHER_HOST);
  await tap(page, 'Go there with my scores');
  await expect(page).toHaveURL(new RegExp(`^http://${OTHER_HOST}`));

  await tap(page, 'Rate the teams from round 1', `${a} teamwork 4`);
  await expect.poll(async () => (await stored())[0].entries.at(-1)).toMatchObject({ teamwork: 4 });
});

test('a wrong or replaced code says what to do, and loses nothing', async ({ server, device }) => {
  const { event, table, a, atDesk } = await firstTable(server);
  const page = await device(PHONE);
  await page.goto(`${server.origin}/m#BBBB-BBBB`);
  await expect(page.getByRole('heading', { name: "That code doesn't match any table" })).toBeVisible();
  await expect(page.getByLabel('Code')).toHaveValue('BBBBBBBB');
  await page.getByLabel('Code').fill(table.code);
  await tap(page, 'Open the table', 'Yes, start scoring');

  await event.ok('POST', `tables/${(await event.desk()).tables[0].id}/code`);
  await expect(page.getByText("This table's code no longer works")).toBeVisible();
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
  await expect(page.getByText('The desk could not accept round 1').locator('..')).toContainText('2,000');
  await page.reload();
  await tap(page, 'Show it at the desk');
  await expect(page.getByRole('row', { name: 'Total 10 0' })).toBeVisible();
});

test('on plain HTTP, a page that is opened again with no desk still has the result code', async ({
  ownServer,
  device,
}) => {
  const { link, a } = await firstTable(ownServer);
  const first = await device(PHONE);
  await startScoring(first, link);
  await expectCodesFetched(first);
  await ownServer.stop();
  const page = await first.context().newPage();
  await first.close();
  await page.goto(link);
  await tap(page, won(a), 'Finish match', 'Submit the result', 'Show it at the desk');
  await expect(page.getByRole('img', { name: 'QR code of the result' })).toBeVisible();
});
