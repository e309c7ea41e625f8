// Files that go into a page and come out of it.
import { readFileSync, writeFileSync } from 'node:fs';
import type { Locator, Page } from '@playwright/test';
import { button } from './desk';

export const csv = (...lines: string[]) => ({
  name: 'file.csv',
  mimeType: 'text/csv',
  buffer: Buffer.from(lines.join('\n')),
});

export async function choose(page: Page, name: string, file: ReturnType<typeof csv>) {
  const [chooser] = await Promise.all([page.waitForEvent('filechooser'), button(page, name).click()]);
  await chooser.setFiles(file);
}

export async function downloaded(page: Page, control: Locator) {
  const [download] = await Promise.all([page.waitForEvent('download'), control.click()]);
  return {
    name: download.suggestedFilename(),
    mimeType: 'application/octet-stream',
    buffer: readFileSync(await download.path()),
  };
}

/** Each printed page's size, in whole points. */
export async function printedPages(desk: Page, name: string) {
  const pdf = await desk.pdf({ preferCSSPageSize: true });
  if (process.env['PLUNGE_SCREENSHOTS'])
    writeFileSync(`${process.env['PLUNGE_SCREENSHOTS']}/${name}.pdf`, pdf);
  return [...pdf.toString('latin1').matchAll(/\/MediaBox \[0 0 (\S+) (\S+)]/g)].map(
    ([, width, height]) => `${Math.round(Number(width))}×${Math.round(Number(height))}`,
  );
}
