import type { Page } from '@playwright/test';
import { LAPTOP, PHONE } from '../testing/browser';
import { expect, test } from '../testing/fixtures';
import { button, expectReceived, startScoring, tap } from '../testing/monitor';
import { RunningConsole } from '../testing/running-console';
import { saveCollage } from './collage';

const PROJECTOR = { viewport: { width: 1024, height: 576 }, colorScheme: 'dark' } as const;
const demo = new RunningConsole(['demo']);

test.beforeAll(() => demo.start());
test.afterAll(() => demo.dispose());

async function pictureOf(page: Page, name?: string) {
  await page.evaluate(() => document.fonts.ready);
  return page.screenshot({ path: name && `docs/pictures/${name}.png`, animations: 'disabled' });
}

/** Side by side. */
function savePhones(page: Page, name: string, pictures: Buffer[]) {
  const { width, height } = PHONE.viewport;
  const parts = pictures.map((picture, place) => ({ picture, left: place * (width + 32), top: 0, width }));
  return saveCollage(page, name, { width: parts.length * (width + 32) - 20, height: height + 12 }, parts);
}

test('pictures of the demo, in its third round', async ({ device }) => {
  // A touch screen keeps no hover, so the phones get a mouse that can be put out of the way.
  const phone = { viewport: PHONE.viewport, reducedMotion: 'reduce' } as const;
  const [desk, monitor, parent] = [await device(LAPTOP), await device(phone), await device(phone)];
  const [wall, canvas] = [await device(PROJECTOR), await device()];
  const phonePicture = async (page: Page) => {
    await page.mouse.move(0, 0);
    return pictureOf(page);
  };
  const firstButton = (name: string) => button(monitor, name).first().click();

  await parent.goto(demo.link('/?event='));
  await expect
    .poll(() => parent.locator('article', { hasText: /[1-9][05]/ }).count(), { timeout: 180_000 })
    .toBeGreaterThanOrEqual(6);

  const standingsPage = await device(phone);
  await standingsPage.goto(parent.url());
  await standingsPage.getByRole('link', { name: 'Standings' }).click();
  await desk.goto(demo.link('/desk/link'));
  await wall.goto(`${demo.link('/projector')}&view=scores`);

  await startScoring(monitor, demo.link('/m#'));
  await firstButton('called first');
  await tap(monitor, 'Check the cards', /Washington 1$/, /Lincoln 16$/);
  await tap(monitor, 'Check the cards');
  const checking = await phonePicture(monitor);
  for (const name of ['won the game', 'blue backs', 'took the trick', 'took the trick'])
    await firstButton(name);
  await button(monitor, 'took the trick').last().click();
  await expectReceived(monitor);

  await expect(button(desk, /^Table 1\b/)).toBeVisible();
  await expect(standingsPage.getByRole('table')).toBeVisible();
  await expect(wall.getByRole('listitem').first()).toBeVisible();
  await expect(wall.getByRole('group', { name: 'Controls' })).toHaveCSS('opacity', '0');
  // At one moment, since the demo plays on and they are shown side by side.
  const [atDesk, scoring, matches, standings] = await Promise.all([
    pictureOf(desk, 'desk'),
    phonePicture(monitor),
    phonePicture(parent),
    phonePicture(standingsPage),
    pictureOf(wall, 'projector'),
  ]);
  await standingsPage.getByRole('rowheader').getByRole('link').first().click();
  await expect(standingsPage.getByText('Results so far')).toBeVisible();
  await savePhones(canvas, 'public-page', [matches, standings, await phonePicture(standingsPage)]);

  await firstButton('won the game');
  await tap(monitor, 'Finish match', 'Submit the result');
  await firstButton('teamwork 4');
  await expectReceived(monitor);
  await savePhones(canvas, 'monitor', [scoring, checking, await phonePicture(monitor)]);

  await saveCollage(canvas, 'overview', { width: 1420, height: 512 }, [
    { picture: atDesk, left: 0, top: 0, width: 800 },
    { picture: scoring, left: 844, top: 0, width: 260 },
    { picture: standings, left: 1148, top: 0, width: 260 },
  ]);
});
