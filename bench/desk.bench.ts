// The desk with 200 teams and 8 rounds played on simulated phones. PLUNGE_PROFILE names a folder for a CPU profile of each screen.
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { Page } from '@playwright/test';
import { Client } from '../apps/api/test/support/client';
import { LAPTOP } from '../e2e/testing/browser';
import { RunningConsole } from '../e2e/testing/running-console';
import { median, medianMs, progress, report } from './harness';
import { launchBrowser } from './harness/browser';

const [TEAMS, ROUNDS, RUNS] = [200, 8, 3];
const PRELOADED_WITHIN_MS = 5000;

/** Each screen's path, and what it must hold to count as ready. */
const SCREENS: [name: string, path: string, selector: string, count: number][] = [
  ['Round', 'round', 'pc-match-tile', TEAMS / 2],
  ['An earlier round', 'round/4', 'pc-match-tile', TEAMS / 2],
  ['Paper scoresheets', 'round/paper', '#match .team', 2],
  ['Teams', 'teams', 'tbody tr', TEAMS],
  ['Check-in', 'teams/check-in', '[type=checkbox]', TEAMS],
  ['Tables', 'tables', 'pc-table-code', TEAMS / 2],
  ['Phones', 'tables/phones', 'li', TEAMS / 2],
  ['Room and monitors', 'tables/room', 'h2', 2],
  ['Special requests', 'tables/requests', 'h2', 2],
  ['Standings', 'standings', 'tbody tr', TEAMS],
  ['Announcements', 'show/announcements', 'h1', 1],
  ['Awards', 'awards', '[type=checkbox]', 2],
  ['Print', 'print/paper', 'pc-table-tent', 1],
  ['History', 'history', 'li', ROUNDS],
  ['Settings', 'settings/divisions', 'pc-stage-editor', 1],
];

/** From following a link inside the desk to the first frame that shows the screen, and the same for its bare HTML. */
function open(page: Page, url: string, selector: string, count: number) {
  return page.evaluate(
    async ({ url, selector, count }) => {
      const frame = () => new Promise((done) => requestAnimationFrame(() => setTimeout(done)));
      const main = document.querySelector('main') as HTMLElement;
      const started = performance.now();
      history.pushState(null, '', url);
      dispatchEvent(new PopStateEvent('popstate'));
      const old = main.lastElementChild;
      const shown = () =>
        main.lastElementChild !== old &&
        (main.lastElementChild?.querySelectorAll(selector).length ?? 0) >= count;
      while (!shown()) {
        if (performance.now() - started > 20_000)
          throw new Error(`${url} never showed ${count} of ${selector}.`);
        await new Promise((done) => setTimeout(done));
      }
      await frame();
      const ready = performance.now() - started;

      const html = main.innerHTML;
      const copy = main.cloneNode() as HTMLElement;
      main.replaceWith(copy);
      await frame();
      const copied = performance.now();
      copy.innerHTML = html;
      await frame();
      return { ready, bare: performance.now() - copied };
    },
    { url, selector, count },
  );
}

/** What a signed-in browser with an empty cache downloads until a screen shows, and once the rest are preloaded. */
async function firstLoad(signedIn: Page, url: string, selector: string) {
  const page = await browser.newPage({ ...LAPTOP, storageState: await signedIn.context().storageState() });
  const network = await page.context().newCDPSession(page);
  let bytes = 0;
  network.on('Network.loadingFinished', ({ encodedDataLength }) => (bytes += encodedDataLength));
  await network.send('Network.enable');
  await page.goto(url);
  await page.locator(selector).first().waitFor();
  await page.evaluate(() => document.fonts.ready);
  const shown = bytes;
  await page.waitForTimeout(PRELOADED_WITHIN_MS);
  await page.close();
  return { shown: shown / 1000, preloaded: bytes / 1000 };
}

const folder = mkdtempSync(join(tmpdir(), 'plunge-bench-'));
const teams = join(folder, 'teams.csv');
const rows = Array.from({ length: TEAMS }, (_, index) => `Team ${index + 1},School ${index % 50}`);
writeFileSync(teams, ['Team,School', ...rows].join('\n'));
const server = new RunningConsole(['demo', '--teams', teams, '--played', `${ROUNDS}`, '--still']);
const browser = await launchBrowser();
try {
  progress(`Playing ${ROUNDS} rounds of ${TEAMS} teams`);
  await server.start();
  const page = await browser.newPage(LAPTOP);
  // The bundler wraps each named function in a call of this, which a page does not have.
  await page.addInitScript('globalThis.__name = (named) => named');
  await page.goto(server.link('/desk/link'));
  await page.waitForURL(/\/desk\/events\//);
  const client = new Client(server.localOrigin);
  client.cookie = (await page.context().cookies()).map(({ name, value }) => `${name}=${value}`).join('; ');
  const eventId: string = (await client.ok('GET', 'events')).events[0].id;
  const ask = (method: string, path: string, body?: unknown) =>
    client.ok(method, `events/${eventId}/${path}`, body);
  const desk = `/desk/events/${eventId}`;

  const home = await firstLoad(page, `${server.origin}/desk`, `a[href="${desk}"]`);
  const round = await firstLoad(page, `${server.origin}${desk}/round`, 'pc-match-tile');
  report({
    what: 'First load of /desk, with headers and font',
    figure: home.shown,
    unit: 'kB',
    target: { atMost: 150 },
  });
  report({ what: "First load straight into an event's Round screen", figure: round.shown, unit: 'kB' });
  report({ what: 'The whole desk, once every screen is preloaded', figure: home.preloaded, unit: 'kB' });

  const stageId = (await client.snapshot('desk/{eventId}', { eventId })).divisions[0].stages[0].id;
  await ask('PATCH', `stages/${stageId}`, { plannedRounds: ROUNDS + 1 });
  const { roundIds } = await ask('POST', 'rounds', { rounds: [{ stageId, number: ROUNDS + 1 }] });
  const [publishing, announcing]: number[][] = [[], []];
  for (let run = 0; run < RUNS; run++) {
    if (run > 0) await ask('POST', `history/${(await ask('GET', 'history')).actions[0].id}/undo`);
    await page.getByRole('button', { name: `Publish round ${ROUNDS + 1}` }).waitFor();
    announcing.push(
      await medianMs(1, () => ask('POST', 'announcements', { text: 'Lunch', audience: 'everyone' })),
    );
    await page.getByText('Made an announcement.').waitFor();
    publishing.push(await medianMs(1, () => ask('POST', 'rounds/publish', { roundIds })));
    // This waits for the backup that publishing sets off, which would be counted against the next run.
    await client.ok('GET', 'backups');
  }
  report({
    what: `Publishing round ${ROUNDS + 1}`,
    figure: median(publishing),
    unit: 'ms',
    baseline: { name: 'saving one announcement', figure: median(announcing) },
    target: { atMost: 200 },
  });

  await ask('POST', 'clock', { action: 'start' });
  const profiles = process.env['PLUNGE_PROFILE'];
  const profiler = await page.context().newCDPSession(page);
  await profiler.send('Profiler.enable');
  for (const [name, path, selector, count] of SCREENS) {
    const runs = [];
    for (let run = 0; run < (profiles ? 1 : RUNS); run++) {
      // Each run loads the desk afresh, on a screen with nothing in it, so that every visit is a first one.
      // It does not wait for the preloading, so the time includes fetching the screen's code.
      await page.goto(`${server.origin}${desk}/review`);
      await page.locator('main h1').waitFor();
      if (profiles) await profiler.send('Profiler.start');
      runs.push(await open(page, `${desk}/${path}`, selector, count));
      if (profiles)
        writeFileSync(
          join(profiles, `${name}.cpuprofile`),
          JSON.stringify((await profiler.send('Profiler.stop')).profile),
        );
    }
    report({
      what: `${name}, ready`,
      figure: median(runs.map(({ ready }) => ready)),
      unit: 'ms',
      baseline: { name: 'its HTML alone', figure: median(runs.map(({ bare }) => bare)) },
      target: { atMost: 300 },
    });
  }
} finally {
  await browser.close();
  await server.dispose();
  rmSync(folder, { recursive: true, force: true });
}
