import { KeptRelease } from '../../apps/api/test/releases/kept-release';
import { TestEvent } from '../../apps/api/test/support/test-event';
import { PHONE } from './browser';
import { expect, type Fixtures } from './fixtures';
import { expectReceived } from './monitor';

const YEARS_LATER = new Date('2040-01-01');

/** Each kept release with each store, since either may be all that a phone has left. */
export const KEPT_PHONES = KeptRelease.all().flatMap((release) =>
  ['indexedDB', 'localStorage'].map((store) => ({
    title: `a sheet that release ${release.version} left in ${store} reaches the desk`,
    run: ({ ownServer, device }: Fixtures) => sendKeptSheet(release, store, ownServer, device),
  })),
);

async function sendKeptSheet(
  release: KeptRelease,
  store: string,
  server: Fixtures['ownServer'],
  device: Fixtures['device'],
) {
  const { code, storage, sent, points } = release.json('phone.json');
  const { id, slug } = release.json('expected.json.gz');
  const organizer = await server.organizer();
  await organizer.ok('POST', 'event-files', release.bytes('event.plunge'));
  const event = new TestEvent(organizer, id, slug);
  const atDesk = async () => (await event.floor()).matches.find((match) => match.id === sent.matchId);
  expect((await atDesk())?.result).toBeNull();

  const origins = [{ origin: server.origin, localStorage: [], [store]: storage[store] }];
  const page = await device({ ...PHONE, storageState: { cookies: [], origins } });
  await page.clock.setSystemTime(YEARS_LATER);
  await page.goto(`${server.origin}/m#${code}`);

  await expect.poll(atDesk).toMatchObject({ result: { points }, doubts: [] });
  await expectReceived(page);
  await expect(page.getByText(sent.teams.a.name).first()).toBeVisible();
  expect((await event.ok('GET', `matches/${sent.matchId}/sheets`)).sheets).toMatchObject([sent]);
}
