import { HOST, PHONE } from '../testing/browser';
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
  await expect(first.getByText("This hasn't reached the desk yet")).toBeVisible();
  await expect(first.getByText('Saved on this phone')).toBeVisible();

  const page = await first.context().newPage();
  await first.close();
  await page.goto(link);
  await expect(page.getByText('Trick 2 of 6')).toBeVisible();
  await expect(page.getByRole('timer', { name: 'Time left' })).toHaveText(/^1[67]:/);
  await tap(page, won(b), /^Tie$/, won(a), 'Finish match', 'Submit the result');
  await tap(page, `${a} teamwork 5`, `${b} teamwork 3`, `${a} sportsmanship 4`, `${b} sportsmanship 5`);
  await tap(page, 'Show it at the desk');
  await expect(page.getByRole('row', { name: 'Total 25 15' })).toBeVisible();
  await tap(page, 'Close');

  await ownServer.start();
  await expectReceived(page);
  expect(await atDesk()).toMatchObject({ result: { points: { a: 25, b: 15 } }, rated: true, doubts: [] });
  await expect.poll(async () => (await event.floor()).calls).toMatchObject([{ kind: 'rules-question' }]);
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
  await expect(one.getByText('The desk is reviewing')).toBeVisible();
  await expect(two.getByRole('region', { name: 'What you entered' })).toContainText(`${b} won`);
  await expect(button(two, 'won the game')).toHaveCount(0);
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
  await expect(button(two, 'No, continue')).toBeVisible();
  await tap(two, 'No, continue');
  await expect(two.getByText('Trick 2 of 6')).toBeVisible();
  await tap(two, won(b));
  await expectScore(one, 10, 10);
  await tap(one, 'Take back', 'No, continue', won(a));
  await expect(button(two, 'Take back')).toBeVisible();
  await expect.poll(atDesk).toMatchObject({ progress: { points: { a: 20, b: 10 } }, doubts: [] });
});
