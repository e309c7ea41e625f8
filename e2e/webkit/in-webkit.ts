import { tapped } from '../../apps/api/test/support/test-event';
import { expect, test as base } from '../testing/fixtures';
import { firstTable, won } from '../testing/monitor';
import { SchoolProxy } from './school-proxy';
import { WebKitPhone } from './webkit-phone';

const test = base.extend<{ school: { phone: WebKitPhone; network: SchoolProxy } }>({
  school: async ({ server }, use) => {
    const [phone, network] = [new WebKitPhone(), new SchoolProxy(server)];
    try {
      await phone.start(await network.start());
      await use({ phone, network });
      await phone.checkScreen('last');
      await phone.expectNoErrors();
    } finally {
      await phone.stop();
      network.stop();
    }
  },
});

const SCORE = 'pc-score-board .points';

for (const working of ['on', 'sockets hang'] as const) {
  test.describe(working === 'on' ? 'with sockets' : 'with every socket left hanging', () => {
    test('a monitor scores a match, through a gap in the Wi-Fi and a reload', async ({ server, school }) => {
      const { phone, network } = school;
      const { link, a, b, atDesk, event } = await firstTable(server);
      network.set(working);
      await phone.goto(link);
      await phone.expectText('Yes, start scoring');
      expect(await phone.evaluate(() => isSecureContext)).toBe(false);
      await phone.checkScreen('ready');
      await phone.tap('Yes, start scoring', `${a} called first`, `${a} wrong`, `${b} right`);
      await phone.expectText(/^0 10$/, SCORE);
      await phone.tap(`${a} took the trick`, '^Undo');
      await phone.expectText('Trick 1 of 6');
      await phone.checkScreen('tricks');
      await expect.poll(atDesk).toMatchObject({ progress: { points: { a: 0, b: 10 } } });

      network.set('off');
      await phone.tap(won(a), `${b} wrong`);
      await phone.expectText('Offline. Saved on this phone');
      await phone.checkScreen('offline');
      network.set(working);
      await phone.expectText('Received at the desk');
      await phone.reload();
      await phone.expectText(/^10 10$/, SCORE);

      await phone.tap('^Tie$', `${b} right`, won(a), `${b} called first`);
      await phone.tap('Quincy Adams 6$', '^John Adams 2$', 'Polk 11$', 'Taft 27$');
      await phone.expectText('Out of order');
      await phone.checkScreen('checker');
      await phone.tap('Finish match');
      await phone.expectText('Dashing Presidents was not finished');
      await phone.checkScreen('result');
      await phone.tap('Submit the result');
      await phone.tap(`${a} teamwork 5`, `${b} teamwork 3`, `${a} sportsmanship 4`, `${b} sportsmanship 5`);
      await phone.expectText('Both teams are rated');
      await phone.checkScreen('ratings');
      await expect
        .poll(atDesk)
        .toMatchObject({ result: { points: { a: 25, b: 15 } }, rated: true, doubts: [] });
      await event.publish();
      await phone.expectText(/Round 2.*Yes, start scoring/);
    });

    test('a parent finds a team, and follows its score and its rank', async ({ server, school }) => {
      const { phone, network } = school;
      // Enough teams for the snapshots to come compressed.
      const event = await server.event([
        'Águilas',
        ...Array.from({ length: 23 }, (_, index) => `Team ${index + 1}`),
      ]);
      await event.publish();
      network.set(working);
      await phone.goto(`${server.origin}/?event=${event.slug}`);
      await phone.expectText('TABLE 12');
      const table = await event.phone();
      await table.send(tapped(await table.newSheet(), 'a', 'a', 'b'));
      await phone.expectText(/20.*10/, 'article[aria-label="Table 1"]');
      await phone.checkScreen('matches');

      await phone.type('input[type=search]', 'agui');
      await phone.expectText('Águilas', 'pc-team-finder');
      await phone.tap('^Águilas', 'Follow this team');
      await event.finishRound();
      await phone.expectText(/\d+\w\w of 24/);
      await phone.checkScreen('team');
      await phone.tap('^Standings$');
      await phone.reload();
      await phone.expectText(/Águilas.* of 24/, 'article[aria-label="Águilas"]');
      await phone.expectText('Team 23', 'table');
      await phone.checkScreen('standings');
    });
  });
}
