import type { Page } from '@playwright/test';
import { PHONE } from '../e2e/testing/browser';
import { RunningConsole } from '../e2e/testing/running-console';
import { median, progress, report } from './harness';
import { launchBrowser } from './harness/browser';

const TEAMS = 272;
const ROUNDS_PLAYED = 2;
const TAPS = 20;
/** A monitor's taps are seconds apart, which is longer than the server's pace for a busy room. */
const REST_MS = 400;

/** When a page next sees something, by the clock that the two pages share. */
function timeOfNext(page: Page, what: 'tap' | 'change') {
  return page.evaluateHandle(
    (kind) => ({
      at: new Promise<number>((seen) => {
        if (kind === 'tap')
          return addEventListener('click', () => seen(Date.now()), { capture: true, once: true });
        const score = document.querySelector('article[aria-label="Table 1"] pc-match-score') as Element;
        const watcher = new MutationObserver(
          () => (watcher.disconnect(), requestAnimationFrame(() => seen(Date.now()))),
        );
        watcher.observe(score, { subtree: true, childList: true, characterData: true });
      }),
    }),
    what,
  );
}

const server = new RunningConsole();
const browser = await launchBrowser();
try {
  await server.start();
  progress(`Playing ${ROUNDS_PLAYED} rounds of ${TEAMS} teams`);
  const event = await server.event(
    Array.from({ length: TEAMS }, (_, index) => ({
      name: `Historians ${index + 1}`,
      schools: [`School ${index % 90}`],
    })),
  );
  for (let round = 0; round < ROUNDS_PLAYED; round++) {
    await event.publish();
    await event.finishRound();
  }
  await event.ok('POST', 'clock', { action: 'start', roundIds: await event.publish() });

  const parent = await browser.newPage(PHONE);
  const network = await parent.context().newCDPSession(parent);
  await network.send('Network.enable');
  let bytes = 0;
  network.on('Network.loadingFinished', ({ encodedDataLength }) => (bytes += encodedDataLength));
  network.on('Network.webSocketFrameReceived', ({ response: { opcode, payloadData } }) => {
    bytes += Buffer.byteLength(payloadData, opcode === 1 ? 'utf8' : 'base64');
  });
  await parent.goto(server.origin, { waitUntil: 'networkidle' });
  const table = parent.getByRole('article', { name: 'Table 1', exact: true });
  await table.waitFor();
  report({
    what: `The public page's first load, with its font and ${TEAMS / 2} matches`,
    figure: bytes / 1000,
    unit: 'kB',
    target: { atMost: 150 },
  });

  // Following a team adds the topic that costs the server most.
  await table.getByRole('link').first().click();
  await parent.getByRole('button', { name: 'Follow this team' }).click();
  await parent.getByRole('link', { name: 'Matches' }).click();
  await table.waitFor();
  const monitor = await browser.newPage(PHONE);
  await monitor.goto(`${server.origin}/m#${(await event.phone()).code}`);
  await monitor.getByRole('button', { name: 'Yes, start scoring' }).click();

  progress(`Tapping ${TAPS} times`);
  const delays: number[] = [];
  while (delays.length < TAPS) {
    await monitor.waitForTimeout(REST_MS);
    const moments = [await timeOfNext(monitor, 'tap'), await timeOfNext(parent, 'change')];
    await monitor
      .getByRole('button', { name: /won the game$/ })
      .first()
      .click();
    const [tapped, shown] = await Promise.all(moments.map((moment) => moment.evaluate(({ at }) => at)));
    delays.push(shown - tapped);
  }
  const what = "From a monitor's tap to a spectator's screen";
  report({ what: `${what}, median`, figure: median(delays), unit: 'ms', target: { atMost: 250 } });
  report({ what: `${what}, slowest of ${TAPS}`, figure: Math.max(...delays), unit: 'ms' });
} finally {
  await browser.close();
  await server.dispose();
}
