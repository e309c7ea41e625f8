import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { basename } from 'node:path';
import { expect, test, type Page } from '@playwright/test';
import type { AxeResults } from 'axe-core';
import { LAPTOP, SMALL_PHONE, ZOOMED_LAPTOP } from './browser';

const AXE = readFileSync(createRequire(import.meta.url).resolve('axe-core/axe.min.js'), 'utf8');
const WCAG_22_AA = ['wcag2a', 'wcag2aa', 'wcag21a', 'wcag21aa', 'wcag22aa'];

/** Axe stays in the page from one check to the next. Its Playwright package would send it twice for each. */
async function violationsOf(page: Page, runOnly: string[]) {
  if (!(await page.evaluate('"axe" in window'))) await page.evaluate(`${AXE};0`);
  const options = JSON.stringify({ runOnly, resultTypes: ['violations'] });
  return page.evaluate<AxeResults['violations']>(`axe.run(${options}).then(({ violations }) => violations)`);
}

let pictures = 0;

/** No WCAG 2.2 AA violation, and nothing that scrolls sideways. PLUNGE_SCREENSHOTS names a folder for a picture of each page checked. */
export async function expectAccessible(page: Page, { everywhere = false } = {}) {
  const folder = process.env['PLUNGE_SCREENSHOTS'];
  if (folder)
    await page.screenshot({
      path: `${folder}/${basename(test.info().file, '.spec.ts')}-${test.info().line}-${++pictures}.png`,
    });
  // Axe takes a button that has scrolled halfway under a fixed bar for a small one, so it gets the page at full length.
  const size = page.viewportSize() ?? LAPTOP.viewport;
  // A tall screen gets larger buttons, which lengthen the page again.
  for (let tries = 0, height = size.height; tries < 3; tries++) {
    const needed = Math.min(6000, await page.evaluate(() => document.documentElement.scrollHeight));
    if (needed <= height) break;
    await page.setViewportSize({ ...size, height: (height = needed) });
  }
  const violations = await violationsOf(page, WCAG_22_AA);
  if (everywhere) violations.push(...(await inOtherTheme(page)));
  expect(violations.map(({ id, nodes }) => `${id}: ${nodes.map(({ html }) => html).join(' ')}`)).toEqual([]);
  for (const each of [...(everywhere ? [SMALL_PHONE.viewport, ZOOMED_LAPTOP.viewport] : []), size]) {
    await page.setViewportSize(each);
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBeLessThanOrEqual(each.width);
  }
}

/** The same in both themes, at 320 px and at 200% zoom. */
export const expectAccessibleEverywhere = (page: Page) => expectAccessible(page, { everywhere: true });

/** A theme changes nothing but colours, so only their rules are run. */
async function inOtherTheme(page: Page) {
  const dark = await page.evaluate(() => matchMedia('(prefers-color-scheme: dark)').matches);
  await page.emulateMedia({ colorScheme: dark ? 'light' : 'dark' });
  const violations = await violationsOf(page, ['color-contrast', 'link-in-text-block']);
  await page.emulateMedia({ colorScheme: dark ? 'dark' : 'light' });
  return violations;
}
