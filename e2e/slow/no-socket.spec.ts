// A whole match, scored and followed on networks that break WebSockets.
import type { Page } from '@playwright/test';
import { PHONE, PROJECTOR } from '../testing/browser';
import { expect, test, type Fixtures } from '../testing/fixtures';
import { button, expectReceived, firstTable, startScoring, tap, won } from '../testing/monitor';
import { neverOpenSockets, socketsOf } from '../testing/network';
import type { RunningConsole } from '../testing/running-console';

/** The four screens of one match. `prepare` is given each page before it loads. */
async function room<Network>(
  server: RunningConsole,
  { device, deskOf }: Pick<Fixtures, 'device' | 'deskOf'>,
  prepare: (page: Page) => Promise<Network>,
) {
  const { event, link, a, b, atDesk } = await firstTable(server);
  const pages = await Promise.all([device(PHONE), deskOf(server), device(PHONE), device(PROJECTOR)]);
  const networks = await Promise.all(pages.map(prepare));
  const [phone, desk, parent, wall] = pages;
  await Promise.all([
    startScoring(phone, link),
    desk.goto(`${server.origin}/desk/events/${event.id}/round`),
    parent.goto(`${server.origin}/?event=${event.slug}`),
    wall.goto(`${server.origin}/projector?event=${event.slug}&view=scores`),
  ]);
  const expectEverywhere = async (left: number, right: number) => {
    const points = [`${left}`, `${right}`];
    const score = new RegExp(points.join('.*'), 's');
    await expectReceived(phone);
    await expect(desk.locator('pc-match-tile .points')).toHaveText(points, PATIENT);
    await expect(parent.getByRole('article', { name: 'Table 1' })).toContainText(score, PATIENT);
    await expect(wall.locator('.figure')).toHaveText(points, PATIENT);
  };
  const finish = async (left: number, right: number) => {
    await tap(phone, 'Finish match', 'Submit the result');
    await expect.poll(atDesk).toMatchObject({ result: { points: { a: left, b: right } }, doubts: [] });
    await expect(parent.getByRole('article', { name: 'Table 1' })).toContainText('Finished');
    await event.publish();
    await expect(phone.getByRole('banner')).toContainText('Round 2');
    await expect(button(phone, 'Yes, start scoring')).toBeVisible();
    for (const page of pages) await expect(page.getByText(/Offline|can't reach Plunge/)).toHaveCount(0);
  };
  return { phone, desk, a, b, networks, expectEverywhere, finish };
}

/** A silent socket is given up after 15 seconds at most, and a new one is tried within 24. */
const PATIENT = { timeout: 45_000 };

test('with every socket left hanging', async ({ server, device, deskOf }) => {
  const { phone, desk, a, b, expectEverywhere, finish } = await room(
    server,
    { device, deskOf },
    neverOpenSockets,
  );
  await tap(phone, won(a), won(a), won(b));
  await expectEverywhere(20, 10);
  await expect(desk.getByText('Phones connected: 1 of 1')).toBeVisible();
  await finish(20, 10);
});

test('with sockets that close or fall silent midway, and come back', async ({ server, device, deskOf }) => {
  const { phone, a, b, networks, expectEverywhere, finish } = await room(server, { device, deskOf }, (page) =>
    socketsOf(page, 'work'),
  );
  await tap(phone, won(a), won(b));
  await expectEverywhere(10, 10);

  const [ofPhone, ofDesk, ofParent, ofWall] = networks;
  await Promise.all([ofPhone.set('close'), ofDesk.set('close'), ofParent.set('hang'), ofWall.set('hang')]);
  await tap(phone, won(a), won(a));
  await expectEverywhere(30, 10);

  await Promise.all(networks.map((network) => network.set('work')));
  await tap(phone, won(b));
  await expectEverywhere(30, 20);
  await finish(30, 20);
  for (const { snapshots } of networks) await expect.poll(snapshots, PATIENT).toBeGreaterThan(0);
});
