// The one place that runs axe. The specs beside it lead to each screen and dialog once.
import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { basename } from 'node:path';
import { expect, test, type Page } from '@playwright/test';
import type { AxeResults } from 'axe-core';
import { LAPTOP, SMALL_PHONE, ZOOMED_LAPTOP } from '../../testing/browser';
import { faultsInSpanish } from './in-spanish';

const AXE = readFileSync(createRequire(import.meta.url).resolve('axe-core/axe.min.js'), 'utf8');
const WCAG_22_AA = ['wcag2a', 'wcag2aa', 'wcag21a', 'wcag21aa', 'wcag22aa'];
/** The rules whose answers can change with the theme or the width. */
const OF_LOOKS = ['color-contrast', 'link-in-text-block', 'target-size', 'scrollable-region-focusable'];

type Size = typeof LAPTOP.viewport;

/**
 * Takes each step, which leads to the screen that it is named for, and checks that screen: no WCAG 2.2 AA violation
 * and nothing that scrolls sideways. Unless `asItIs`, it looks again in the other theme at 320 px, and at 200% zoom.
 * Last it looks in Spanish, unless the page has no switch and so is `inOneLanguage`.
 * PLUNGE_SCREENSHOTS names a folder for a picture of each.
 */
export async function checkScreens(
  page: Page,
  steps: Record<string, () => Promise<unknown>>,
  { asItIs = false, inOneLanguage = false } = {},
) {
  for (const [name, reach] of Object.entries(steps))
    await test.step(name, async () => {
      await reach();
      await savePicture(page, name);
      const size = page.viewportSize() ?? LAPTOP.viewport;
      const faults = await faultsAt(page, size, WCAG_22_AA);
      if (!asItIs) {
        const dark = await page.evaluate(() => matchMedia('(prefers-color-scheme: dark)').matches);
        await page.emulateMedia({ colorScheme: dark ? 'light' : 'dark' });
        faults.push(...(await faultsAt(page, SMALL_PHONE.viewport, OF_LOOKS)));
        await page.emulateMedia({ colorScheme: dark ? 'dark' : 'light' });
        if (size.width > ZOOMED_LAPTOP.viewport.width)
          faults.push(...(await faultsAt(page, ZOOMED_LAPTOP.viewport)));
      }
      const sizes = asItIs ? [size] : [size, SMALL_PHONE.viewport];
      const picture = ({ width }: Size) => savePicture(page, `${name} es ${width}`, true);
      if (!inOneLanguage) faults.push(...(await faultsInSpanish(page, sizes, picture)));
      await page.setViewportSize(size);
      expect.soft(faults, name).toEqual([]);
    });
}

export const see = (page: Page, words: string | RegExp) =>
  expect(page.getByText(words).filter({ visible: true }).first()).toBeVisible();

async function savePicture(page: Page, name: string, fullPage = false) {
  const folder = process.env['PLUNGE_SCREENSHOTS'];
  const file = `${basename(test.info().file, '.spec.ts')} ${name}`.toLowerCase().replace(/\W+/g, '-');
  if (folder) await page.screenshot({ path: `${folder}/${file}.png`, fullPage });
}

async function faultsAt(page: Page, size: Size, runOnly?: string[]) {
  const measure = () =>
    page.evaluate(() => [document.documentElement.scrollWidth, document.documentElement.scrollHeight]);
  await page.setViewportSize(size);
  const [width, length] = await measure();
  const faults = width > size.width ? [`At ${size.width} px the page is ${width} px wide`] : [];
  if (!runOnly) return faults;

  // Axe takes a button that has scrolled halfway under a fixed bar for a small one, so it gets the page at full length.
  // A tall screen gets larger buttons, which lengthen the page again.
  for (
    let tries = 0, height = size.height, needed = length;
    tries < 3 && Math.min(6000, needed) > height;
    tries++
  ) {
    await page.setViewportSize({ ...size, height: (height = Math.min(6000, needed)) });
    [, needed] = await measure();
  }
  // Axe stays in the page from one check to the next. Its Playwright package would send it twice for each.
  if (!(await page.evaluate('"axe" in window'))) await page.evaluate(`${AXE};0`);
  const options = JSON.stringify({ runOnly, resultTypes: ['violations'] });
  const violations = await page.evaluate<AxeResults['violations']>(
    `axe.run(${options}).then(({ violations }) => violations)`,
  );
  return [
    ...faults,
    ...violations.map(
      ({ id, nodes }) => `At ${size.width} px, ${id}: ${nodes.map(({ html }) => html).join(' ')}`,
    ),
  ];
}
