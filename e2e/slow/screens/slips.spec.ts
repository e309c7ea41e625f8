import type { Page } from '@playwright/test';
import { PROJECTOR } from '../../testing/browser';
import { button, link } from '../../testing/desk';
import { printedPages } from '../../testing/files';
import { expect, test } from '../../testing/fixtures';
import { checkScreens, see } from './check-screens';

const LONGEST = ['鷹', 'W'].map((letter) => letter.repeat(120));
const TEAMS = [...LONGEST, '<b>Owls</b>', ...Array.from({ length: 9 }, (_, at) => `Team ${at + 1}`)];

async function drawnCodes(page: Page, within: string, count: number) {
  const codes = page.locator(`${within} pc-qr-code path[d]`);
  await expect(codes).toHaveCount(count);
  return codes.evaluateAll((all) => all.map((path) => path.getAttribute('d')));
}

test('from a failed phone test to the same slips on paper and on the wall', async ({
  server,
  deskOf,
  device,
}) => {
  const event = await server.event(TEAMS);
  await event.publish();
  const [desk, wall] = [await deskOf(server), await device(PROJECTOR)];
  await wall.goto(`${server.origin}/projector?event=${event.slug}&view=slips`);
  await checkScreens(wall, { 'No site yet': () => see(wall, "Enter the scoring site's address") });

  await desk.goto(`${server.origin}/desk/events/${event.id}/tables/test`);
  await button(desk, 'The phone cannot open it').click();
  await link(desk, 'Set up match slips').click();
  const enter = async (address: string) => {
    await desk.getByLabel("Scoring site's address").fill(address);
    await desk.keyboard.press('Enter');
  };
  await checkScreens(desk, {
    'A wrong address': async () => {
      await enter('my school');
      await see(desk, 'must look like');
    },
    'The steps': async () => {
      await enter('school.test/plunge');
      await expect(link(desk, 'https://school.test/plunge/')).toBeVisible();
    },
    'On paper': async () => {
      await link(desk, 'Print match slips').click();
      await drawnCodes(desk, 'pc-match-slip', 6);
    },
  });
  await checkScreens(wall, { 'On the wall': () => drawnCodes(wall, 'pc-slips-view', 6) });
  expect(await drawnCodes(wall, 'pc-slips-view', 6)).toEqual(await drawnCodes(desk, 'pc-match-slip', 6));

  await desk.getByLabel('Also print in').check();
  await see(desk, 'Escanee este código');
  for (const size of ['8.5in 11in', '210mm 297mm']) {
    await desk.addStyleTag({ content: `@page { size: ${size} }` });
    expect(await printedPages(desk, `slips on ${size}`)).toHaveLength(2);
  }

  await event.finishRound();
  await see(wall, 'when the next matches are called');
});
