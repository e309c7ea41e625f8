import type { Browser, Page } from '@playwright/test';
import { english } from '@plunge/i18n/catalogs';
import { EVENT_SCREENS } from '../../apps/web/src/app/organizer/state/screens';
import { LAPTOP } from '../testing/browser';
import { button, goTo } from '../testing/desk';
import { expect, test } from '../testing/fixtures';
import type { RunningConsole } from '../testing/running-console';

const NOT_LOADED = 'That screen did not load.';

/** Not a `device`, which would fail the test for the import errors that it causes on purpose. */
async function signedIn(browser: Browser, server: RunningConsole) {
  const event = await server.event(['Foxes', 'Owls']);
  const desk = await browser.newPage(LAPTOP);
  const [name, value] = (await server.organizer()).cookie.split('=');
  await desk.context().addCookies([{ name, value, url: server.origin }]);
  return { desk, address: `${server.origin}/desk/events/${event.id}` };
}

/** Answers 404 for each script that holds this text, as a server does for the files of the release before. */
function withhold(desk: Page, server: RunningConsole, text: string) {
  return desk.route('**/chunk-*.js', async (route) => {
    const script = await fetch(server.localOrigin + new URL(route.request().url()).pathname);
    await ((await script.text()).includes(text) ? route.fulfill({ status: 404 }) : route.continue());
  });
}

test('an open desk reaches every screen while the server is down', async ({ browser, ownServer }) => {
  const { desk, address } = await signedIn(browser, ownServer);
  let pending = 0;
  desk.on('request', () => pending++).on('requestfinished', () => pending--);
  // All the other screens are asked for together, so any one of them shows that preloading has begun.
  const preloaded = desk.waitForResponse(async (response) =>
    (await response.text().catch(() => '')).includes('pc-compliments-screen'),
  );
  await desk.goto(address);
  await preloaded;
  await expect.poll(() => pending).toBe(0);
  await ownServer.stop();

  for (const [path, title] of Object.entries(EVENT_SCREENS)) {
    await desk.evaluate(
      (url) => {
        history.pushState(null, '', url);
        dispatchEvent(new PopStateEvent('popstate'));
      },
      `${address}/${path.replace(':number', '1')}`,
    );
    await expect(desk).toHaveTitle(`${english(title)} · Plunge Console`);
  }
  await desk.close();
});

test('a screen whose file is gone opens by a new page load, but never while the server is down', async ({
  browser,
  ownServer,
}) => {
  const { desk, address } = await signedIn(browser, ownServer);
  await withhold(desk, ownServer, 'pc-teams-screen');
  const refused = desk.waitForResponse((response) => response.status() === 404);
  await desk.goto(address);
  await refused;
  await desk.unrouteAll({ behavior: 'wait' });

  await ownServer.stop();
  await goTo(desk, 'Teams');
  await expect(desk.getByText(NOT_LOADED)).toBeVisible();
  await expect(button(desk, 'Pair round 1')).toBeVisible();

  await ownServer.start();
  await goTo(desk, 'Teams');
  await expect(button(desk, 'Add teams')).toBeVisible();
  await expect(desk.getByText(NOT_LOADED)).toBeHidden();
  await desk.close();
});

test('the list of events opens without the messages of the other screens, which wait for them', async ({
  browser,
  server,
}) => {
  const { desk, address } = await signedIn(browser, server);
  await desk.route('**/messages/desk.*', (route) => route.fulfill({ status: 404 }));
  await desk.goto(`${server.origin}/desk`);
  await expect(button(desk, 'Open an event file')).toBeVisible();
  await desk.goto(`${address}/teams`);
  await expect(desk.getByText(NOT_LOADED)).toBeVisible();

  await desk.unrouteAll({ behavior: 'wait' });
  await button(desk, 'Try again').click();
  await expect(button(desk, 'Add teams')).toBeVisible();
  await desk.close();
});

test('a first screen that does not load says so, and keeps its address', async ({ browser, server }) => {
  const { desk, address } = await signedIn(browser, server);
  await withhold(desk, server, 'pc-teams-screen');
  await desk.goto(`${address}/teams`);
  await expect(desk.getByText(NOT_LOADED)).toBeVisible();
  await expect(desk).toHaveURL(`${address}/teams`);

  await desk.unrouteAll({ behavior: 'wait' });
  await button(desk, 'Try again').click();
  await expect(button(desk, 'Add teams')).toBeVisible();
  await desk.close();
});
