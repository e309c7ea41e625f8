import { KeptRelease } from '../apps/api/test/releases/kept-release';
import { TestEvent } from '../apps/api/test/support/test-event';
import { PHONE } from './testing/browser';
import { expect, test } from './testing/fixtures';
import { expectReceived } from './testing/monitor';

const YEARS_LATER = new Date('2040-01-01');

for (const release of KeptRelease.all()) {
  const { code, storage, sent, points } = release.json('phone.json');
  const { id, slug } = release.json('expected.json.gz');

  // Either store may be all that a phone has left.
  for (const store of ['localStorage', 'indexedDB']) {
    test(`a sheet that release ${release.version} left in ${store} reaches the desk`, async ({
      ownServer,
      device,
    }) => {
      const organizer = await ownServer.organizer();
      await organizer.ok('POST', 'event-files', release.bytes('event.plunge'));
      const event = new TestEvent(organizer, id, slug);
      const atDesk = async () => (await event.floor()).matches.find((match) => match.id === sent.matchId);
      expect((await atDesk())?.result).toBeNull();

      const origins = [{ origin: ownServer.origin, localStorage: [], [store]: storage[store] }];
      const page = await device({ ...PHONE, storageState: { cookies: [], origins } });
      await page.clock.setSystemTime(YEARS_LATER);
      await page.goto(`${ownServer.origin}/m#${code}`);

      await expect.poll(atDesk).toMatchObject({ result: { points }, doubts: [] });
      await expectReceived(page);
      await expect(page.getByText(sent.teams.a.name).first()).toBeVisible();
      expect((await event.ok('GET', `matches/${sent.matchId}/sheets`)).sheets).toMatchObject([sent]);
    });
  }
}
