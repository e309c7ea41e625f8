import type { Page } from '@playwright/test';
import { LAPTOP } from '../testing/browser';
import { expect, test } from '../testing/fixtures';

const TOO_LARGE = Buffer.alloc(10 * 2 ** 20 + 1, 'a');

async function choose(page: Page, part: string, content: Buffer | string) {
  const input = page.locator(part).locator('input[type=file]');
  await input.setInputFiles({ name: 'file.csv', mimeType: 'text/csv', buffer: Buffer.from(content) });
}

test('the desk names the limit that a file is past', async ({ server, deskOf }) => {
  const desk = await deskOf(server, LAPTOP);
  const alert = desk.getByRole('alert');
  await desk.goto(`${server.origin}/desk`);
  await choose(desk, 'main', TOO_LARGE);
  await expect(alert).toContainText('limit of 10 MB');

  await desk.goto(`${server.origin}/desk/new`);
  await choose(desk, 'pc-roster-input', TOO_LARGE);
  await expect(alert).toContainText('limit of 10 MB');
  await choose(
    desk,
    'pc-roster-input',
    `Team\n${Array.from({ length: 5001 }, (_, index) => `T${index}`).join('\n')}`,
  );
  await expect(alert).toContainText('limit of 5,000 teams');
  await choose(desk, 'pc-roster-input', `Team\n${'a'.repeat(121)}`);
  await expect(alert).toContainText('limit of 120 characters');

  await choose(desk, 'pc-roster-input', 'Team\nAnts\nBees');
  await desk.getByText('Already started?').click();
  await choose(desk, 'pc-results-input', 'Round,Team A,Team B,Points A,Points B\n101,Ants,Bees,30,10');
  await expect(alert).toContainText('limit of 100 rounds');
  await choose(desk, 'pc-results-input', TOO_LARGE);
  await expect(alert).toContainText('limit of 10 MB');
});
