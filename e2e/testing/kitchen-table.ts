import { expect, type Page } from '@playwright/test';
import { english } from '@plunge/i18n/catalogs';
import { findRuleSet, fullName } from '@plunge/rules';

/** Table play, as a family sees it. Unless renamed, the Owls sit on the left and have the youngest player. */
export class KitchenTable {
  constructor(readonly page: Page) {}

  static async setUp(page: Page, origin: string, names = ['Owls', 'Foxes']) {
    await page.goto(`${origin}/play`);
    await page.getByRole('textbox', { name: 'One team' }).fill(names[0]);
    await page.getByRole('textbox', { name: 'The other team' }).fill(names[1]);
    return new KitchenTable(page);
  }

  /** With a parent keeping score. */
  static async start(page: Page, origin: string, names?: string[]) {
    const table = await KitchenTable.setUp(page, origin, names);
    await page.getByLabel('Someone who is not playing keeps score').check();
    await table.tap('Start the match');
    return table;
  }

  button(name: string | RegExp) {
    return this.page.getByRole('button', { name, exact: true });
  }

  /** Taps buttons by their whole names. A checker may repeat one of the pad's, which is then the one meant. */
  async tap(...names: (string | RegExp)[]) {
    for (const name of names) {
      await this.button(name).first().click();
    }
  }

  async unfold(summary: string) {
    await this.page.locator('summary', { hasText: summary }).click();
  }

  async deal(id: string) {
    const ruleSet = findRuleSet(id);
    if (!ruleSet) throw new Error(`No rule set has the id ${id}.`);
    await this.unfold('Pick another game');
    await this.tap(english(fullName(ruleSet)));
  }

  async expectScore(left: number, right: number) {
    await expect(this.page.locator(':is(pc-score-board, pc-match-result) .points')).toHaveText([
      `${left}`,
      `${right}`,
    ]);
  }
}
