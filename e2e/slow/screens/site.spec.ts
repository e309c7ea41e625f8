// The static site under a sub-path, on a 320 px phone that has no network after its one visit.
import { slipLink } from '@plunge/scoresheet/codes';
import { SMALL_PHONE } from '../../testing/browser';
import { expect, test } from '../../testing/fixtures';
import { tap, won } from '../../testing/monitor';
import { slipFor } from '../../testing/pad';
import { SiteHost, visitOnce } from '../../testing/site';
import { checkScreens, see } from './check-screens';

let host: SiteHost;
test.beforeEach(async () => void (host = await SiteHost.start()));
test.afterEach(() => host.close());

async function offlinePhone(device) {
  const page = await device(SMALL_PHONE);
  await visitOnce(page, `${host.address}rules/`);
  host.reachable = false;
  await page.context().setOffline(true);
  return page;
}

test('each page opens and reloads offline, in both languages', async ({ device }) => {
  const page = await offlinePhone(device);
  const failed: string[] = [];
  page.on('requestfailed', (request) => {
    // A reload cuts off what is still on its way.
    if (request.failure().errorText !== 'net::ERR_ABORTED') failed.push(request.url());
  });
  const reach = (name: string, path: string, words: string) => async () => {
    await page.goto(host.address);
    await page.getByRole('link', { name }).click();
    await expect(page).toHaveURL(host.address + path);
    await see(page, words);
    await page.reload();
    await see(page, words);
  };
  await checkScreens(page, {
    Home: reach('Plunge Console', '', 'This site now works in this browser with no internet'),
    Practice: reach('Practice the presidents', 'practice/', 'Sort four'),
    Play: reach('Play with your cards', 'play/', 'Play at your table'),
    Rules: reach('Read the rules', 'rules/', 'unofficial guide'),
    'The pad with no slip': reach('Keep score from a slip', 'pad/', 'This site now works in this browser'),
    "A volunteer's practice": reach('Try a practice match', 'pad/#practice', 'Nothing counts'),
  });
  expect(failed).toEqual([]);
});

test("the pad's screens", async ({ device }) => {
  const page = await offlinePhone(device);
  const first = slipLink(host.address, slipFor(1));
  await checkScreens(page, {
    'A slip': async () => {
      await page.goto(first);
      await see(page, 'Are these teams at your table?');
    },
    'A missing team': async () => {
      await tap(page, 'A team is missing');
      await see(page, 'records a forfeit');
    },
    'Before the clock starts': async () => {
      await tap(page, 'Close', 'Yes, start scoring');
      await see(page, 'Wait until the organizer says to start');
    },
    Scoring: async () => {
      await tap(page, 'Start the clock', won('Owls'));
      await see(page, 'Game 2');
    },
    'The menu': async () => {
      await tap(page, 'More');
      await see(page, 'Add 1 minute');
    },
    'A new slip in mid-match': async () => {
      await page.goto(slipLink(host.address, slipFor(2)));
      await see(page, 'Round 1 at table 3 was not submitted');
    },
    Ratings: async () => {
      await page.getByRole('link', { name: 'Open it' }).click();
      await tap(page, 'Finish match', 'Submit the result');
      await page.getByText('Add a compliment').filter({ visible: true }).click();
      await page.getByRole('checkbox', { name: 'You never gave up.' }).first().check();
    },
    'The code': async () => {
      await tap(page, 'Show the code');
      await expect(page.getByRole('img', { name: 'QR code of the result' })).toBeInViewport({ ratio: 1 });
    },
    'A damaged slip': async () => {
      await page.goto(first.slice(0, -3));
      await see(page, 'That slip could not be read');
    },
  });
});
