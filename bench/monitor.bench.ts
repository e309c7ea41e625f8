// The monitor's page: what a first visit downloads, and how soon a tap shows on a slow phone.
import type { Browser, CDPSession, Page } from '@playwright/test';
import { LANGUAGE_NAMES, LANGUAGES, type Language } from '@plunge/i18n';
import { TRANSLATORS } from '@plunge/i18n/catalogs';
import { PHONE } from '../e2e/testing/browser';
import { button, firstTable, startScoring } from '../e2e/testing/monitor';
import { RunningConsole } from '../e2e/testing/running-console';
import { median, progress, report } from './harness';
import { launchBrowser } from './harness/browser';

/** The bundler wraps functions to keep their names, those that run in the page too. */
const KEEP_NAMES = 'globalThis.__name = (named) => named';

/** Only one page is slowed at a time, because the slowdown keeps a core busy even while the page is idle. */
async function slowed(devtools: CDPSession, measure: () => Promise<number>): Promise<number> {
  await devtools.send('Emulation.setCPUThrottlingRate', { rate: 4 });
  const took = await measure();
  await devtools.send('Emulation.setCPUThrottlingRate', { rate: 1 });
  return took;
}

/** From the click to the end of the frame that shows it. */
async function timedTap(page: Page, name: string | RegExp): Promise<number> {
  const target = button(page, name).first();
  await target.evaluate((element) => element.scrollIntoView({ block: 'nearest' }));
  const box = await target.boundingBox();
  if (!box) throw new Error(`No button reads ${name}.`);
  await page.waitForTimeout(400);
  const watch = await page.evaluateHandle(() => {
    const words = () => document.querySelector('main')?.textContent;
    const shown = new Promise<number>((resolve, reject) => {
      const onClick = ({ timeStamp }: Event) => {
        const before = words();
        const afterFrame = () => {
          const { port1, port2 } = new MessageChannel();
          port1.onmessage = () => {
            const took = performance.now() - timeStamp;
            if (words() !== before) resolve(took);
            else if (took > 2000) reject(new Error('The tap changed nothing.'));
            else requestAnimationFrame(afterFrame);
          };
          port2.postMessage(null);
        };
        requestAnimationFrame(afterFrame);
      };
      addEventListener('click', onClick, { capture: true, once: true });
    });
    return { shown };
  });
  // The bare mouse, as Playwright's own checks on a click would run in the page and be timed with it.
  await page.mouse.click(box.x + box.width / 2, box.y + box.height / 2);
  return watch.evaluate(({ shown }) => shown);
}

/** With accents in the teams' names, which fetch the second part of the font. */
async function reportFirstLoad(browser: Browser, language: Language): Promise<void> {
  const { link } = await firstTable(server, ['Águilas', 'Búhos']);
  const page = await browser.newPage({ ...PHONE, locale: language });
  const devtools = await page.context().newCDPSession(page);
  let bytes = 0;
  let foreign = 0;
  // The result code's messages are asked for once the first screen is up, and its scripts after them.
  const later = new Set<string>();
  let laterBytes = 0;
  devtools.on('Network.requestWillBeSent', ({ requestId, request: { url } }) => {
    if (url.includes('/result-code.') || (later.size > 0 && url.endsWith('.js'))) later.add(requestId);
  });
  devtools.on('Network.loadingFinished', ({ requestId, encodedDataLength }) => {
    if (later.has(requestId)) laterBytes += encodedDataLength;
    else bytes += encodedDataLength;
  });
  devtools.on(
    'Network.requestWillBeSent',
    ({ request }) =>
      (foreign += Number(!request.url.startsWith(server.origin) && !request.url.startsWith('data:'))),
  );
  await devtools.send('Network.enable');
  await page.goto(link);
  await button(page, TRANSLATORS[language]('monitor.start')).click();
  await page.waitForLoadState('networkidle');
  await page.close();
  report({
    what: `First load of /m in ${LANGUAGE_NAMES[language]}, with headers and font`,
    figure: bytes / 1000,
    unit: 'kB',
    target: { atMost: 160 },
  });
  report({ what: 'The result code, fetched after the first screen', figure: laterBytes / 1000, unit: 'kB' });
  report({ what: 'Asked of other hosts', figure: foreign, unit: 'requests', target: { atMost: 0 } });
}

const server = new RunningConsole();
await server.start();
const browser = await launchBrowser();
try {
  const { link, a, b } = await firstTable(server);
  for (const language of LANGUAGES) await reportFirstLoad(browser, language);

  const page = await browser.newPage(PHONE);
  await page.addInitScript(KEEP_NAMES);
  const devtools = await page.context().newCDPSession(page);
  await startScoring(page, link);

  progress('scoring 12 games with the CPU slowed four times');
  const rotation = [
    ...[`${a} called first`, `${a} wrong`, `${b} right`],
    ...[a, b, a, b, a, a].map((team) => `${team} took the trick`),
    ...[`${b} wrong`, `${b} right`, /^Undo/, `${b} right`, `${a} right`],
    ...[`${b} right`, `${b} wrong`, `${a} won the game`],
  ];

  // The baseline is what the browser and this machine cost before any page does anything.
  const barePage = await browser.newPage(PHONE);
  await barePage.addInitScript(KEEP_NAMES);
  await barePage.goto('about:blank');
  await barePage.setContent(`<main><button onclick="this.nextSibling.data++">Count</button>0</main>`);
  const bareDevtools = await barePage.context().newCDPSession(barePage);

  // The two take turns, so that other work on the machine slows both alike.
  const times: number[] = [];
  const bare: number[] = [];
  for (const name of [...rotation, ...rotation, ...rotation]) {
    times.push(await slowed(devtools, () => timedTap(page, name)));
    bare.push(await slowed(bareDevtools, () => timedTap(barePage, 'Count')));
  }
  times.sort((one, other) => one - other);

  report({
    what: `A tap shows, median of ${times.length}`,
    figure: median(times),
    unit: 'ms',
    baseline: { name: 'a bare button', figure: median(bare) },
    target: { ratioAtMost: 2.5 },
  });
  report({ what: 'A tap shows, 90th percentile', figure: times[Math.floor(times.length * 0.9)], unit: 'ms' });
  report({ what: 'A tap shows, slowest', figure: times[times.length - 1], unit: 'ms' });
} finally {
  await browser.close();
  await server.dispose();
}
