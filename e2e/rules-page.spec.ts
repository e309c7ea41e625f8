import { RULE_SETS } from '@plunge/rules';
import { SMALL_PHONE } from './testing/browser';
import { expect, expectAccessibleEverywhere, test } from './testing/fixtures';

test('every game has its rules, a link of its own and one printed page', async ({ device, server }) => {
  const page = await device(SMALL_PHONE);
  await page.goto(`${server.origin}/rules#womens/challenge`);
  await expect(page.getByRole('heading', { name: 'Challenge' })).toBeInViewport();
  await expect(page.getByRole('article').getByRole('heading', { level: 2 })).toHaveText(
    RULE_SETS.map(({ name }) => name),
  );

  await page.getByRole('link', { name: 'Dashing Presidents' }).click();
  await expect(page.getByRole('heading', { name: 'Dashing Presidents' })).toBeInViewport();
  await expect(page.getByRole('article').first()).toContainText(
    /Set-up.*How to play.*Who wins.*Example.*House rules.*★ Cleveland/s,
  );
  await expectAccessibleEverywhere(page);

  // Matches, settings and eras take a page each, beside the games.
  for (const format of ['Letter', 'A4']) {
    const pdf = (await page.pdf({ format })).toString('latin1');
    expect(pdf.match(/\/Type \/Page\b/g)).toHaveLength(RULE_SETS.length + 3);
  }
});
