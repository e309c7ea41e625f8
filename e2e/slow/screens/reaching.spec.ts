import { HOST, OTHER_HOST, PHONE } from '../../testing/browser';
import { expect, test } from '../../testing/fixtures';
import { forwardedPort } from '../../testing/forwarded-port';
import { button, expectReceived, firstTable, startScoring, tap, won } from '../../testing/monitor';
import { checkScreens, see } from './check-screens';
import { switchTo } from './in-spanish';

test('the test turns green on two desks for a phone, with no socket, and not for the laptop', async ({
  server,
  deskOf,
  device,
}) => {
  const event = await server.event(['Owls', 'Foxes']);
  const [desk, second, phone] = [await deskOf(server), await deskOf(server), await device(PHONE)];
  for (const page of [second, phone]) await page.routeWebSocket(/./, () => undefined);
  await desk.goto(`${server.origin}/desk/events/${event.id}`);
  await desk.getByRole('link', { name: 'Test with a phone' }).click();
  const link = await desk.getByText('/test#').innerText();
  await checkScreens(desk, {
    'No phone arrives': async () => {
      await tap(desk, 'The phone cannot open it');
      await expect(desk.getByRole('heading', { name: /^1\. The phone/ })).toBeInViewport();
      await tap(desk, 'Copy the note');
      await see(desk, 'Copied.');
    },
  });
  await second.goto(desk.url());
  await desk.evaluate(() => document.body.appendChild(document.createElement('textarea')).focus());
  await desk.keyboard.press('ControlOrMeta+V');
  await expect(desk.locator('textarea')).toHaveValue(new RegExp(`TCP port ${server.port}`));

  await phone.goto(link);
  await checkScreens(phone, { 'On the laptop itself': () => see(phone, "the desk's own computer") });
  expect((await event.desk()).event.phoneTest?.arrivals).toEqual([]);

  const outside = await forwardedPort(server);
  const fromOutside = (url: string) => url.replace(`:${server.port}`, `:${outside.port}`);
  for (const page of [desk, second]) {
    await page.goto(fromOutside(page.url()));
    await see(page, 'Waiting for a phone');
  }
  await phone.goto(fromOutside(link));
  await checkScreens(phone, { 'The phone has arrived': () => see(phone, 'This phone can reach the desk') });
  await checkScreens(desk, { 'The test is passed': () => see(desk, 'A phone has reached the desk') });
  await see(second, 'A phone has reached the desk');
  outside.close();
});

test('scores at a dead address are named by the desk, offered by the new page, and fetched', async ({
  server,
  deskOf,
  device,
}) => {
  const { link, event, a, b, atDesk, stored } = await firstTable(server);
  const oldPort = await forwardedPort(server);
  const old = `http://${OTHER_HOST}:${oldPort.port}`;
  await event.ok('PATCH', '', { cardsAddress: old });
  const oldTab = await device(PHONE);
  await startScoring(oldTab, link.replace(server.origin, old));
  await tap(oldTab, won(a));
  await expectReceived(oldTab);
  await expect.poll(async () => (await event.desk()).tables[0].addresses).toEqual([old]);
  // A phone keeps only the languages that it has used.
  for (const language of ['es', 'en']) await switchTo(oldTab, language);
  oldPort.close();
  await tap(oldTab, won(b), won(b));
  const phone = await oldTab.context().newPage();
  await oldTab.close();

  await event.ok('PATCH', '', { cardsAddress: server.origin });
  const desk = await deskOf(server);
  await desk.goto(`${server.origin}/desk/events/${event.id}`);
  await see(desk, 'not heard from since: 1.');
  await phone.goto(link);
  const offer = phone.getByText("before the desk's address changed");
  await checkScreens(phone, {
    'The offer': () => expect(offer).toBeVisible(),
    'The steps': async () => {
      await tap(phone, 'Get my scores');
      await see(phone, `${old}/m#moved`);
    },
  });
  await checkScreens(desk, { 'Scores left behind': () => see(desk, 'brought over their scores: 1.') });

  const fetching = await phone.context().newPage();
  await checkScreens(fetching, {
    'The old page': async () => {
      await fetching.goto(`${old}/m#moved&from=http://elsewhere.test`);
      await expect(fetching.getByLabel('new address')).toHaveValue('');
    },
  });
  await fetching.getByLabel('new address').fill(`${HOST}:${server.port}`);
  await button(fetching, 'Go there with my scores').click();
  await expect.poll(atDesk).toMatchObject({ progress: { points: { a: 10, b: 20 } }, doubts: [] });
  expect(await stored()).toHaveLength(1);
  await expect(offer).toBeHidden();
  await expect(desk.getByText('scores may still be on phones')).toBeHidden();
});
