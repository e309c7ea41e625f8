import type { Page } from '@playwright/test';
import { ORGANIZER } from '../../apps/api/test/support/test-event';
import { PHONE } from '../testing/browser';
import { goTo } from '../testing/desk';
import { expect, test } from '../testing/fixtures';
import { expectReceived, tap, won } from '../testing/monitor';

/** Strongest first: the stronger team wins every match 30–10, so a bye is worth 30 too. */
const TEAMS = ['Águilas', 'Bees', 'Cranes', 'Doves', 'Elks'];
const ROSTER = [
  'Team;School;Players',
  ...TEAMS.map((team, index) => `${team};School ${index};Child ${index}`),
].join('\r\n');

/** The final table, worked out by hand from who met whom. */
function tableAfter(matches: string[][], byes: string[]) {
  const opponents = (team: string) =>
    matches
      .filter((match) => match.includes(team))
      .flat()
      .filter((other) => other !== team);
  const losses = (team: string) => matches.filter(([, loser]) => loser === team).length;
  const points = (team: string) => 90 - 20 * losses(team);
  const strength = (team: string) =>
    [...opponents(team), ...byes.filter((bye) => bye === team)].reduce(
      (sum, other) => sum + points(other),
      0,
    );
  const isAbove = (one: string, other: string) => {
    if (points(one) !== points(other)) return points(one) > points(other);
    const level = TEAMS.filter((team) => points(team) === points(one));
    if (level.length === 2 && opponents(one).includes(other))
      return TEAMS.indexOf(one) < TEAMS.indexOf(other);
    return strength(one) > strength(other);
  };
  return TEAMS.map((team) => {
    const rank = 1 + TEAMS.filter((other) => isAbove(other, team)).length;
    return { team, rank, points: points(team), record: `${3 - losses(team)}–${losses(team)}–0` };
  });
}

async function teamsOn(phone: Page) {
  await expect(phone.getByRole('button', { name: 'Yes, start scoring' })).toBeVisible();
  const text = await phone.getByRole('main').innerText();
  return TEAMS.filter((team) => text.includes(team));
}

async function finishAndRate(phone: Page, teams: string[]) {
  await tap(phone, 'Finish match', 'Submit the result');
  for (const team of teams)
    await tap(
      phone,
      `${team} teamwork ${team === 'Elks' ? 5 : 3}`,
      `${team} sportsmanship ${team === 'Doves' ? 5 : 3}`,
    );
  await expectReceived(phone);
}

test('five teams play three rounds through to the awards, and a power cut in the middle loses nothing', async ({
  ownServer: server,
  device,
}) => {
  const desk = await device();
  await desk.goto(server.link('/desk/setup'));
  expect(await desk.evaluate('isSecureContext')).toBe(false);
  await desk.getByLabel('Your name').fill(ORGANIZER.name);
  await desk.getByLabel('Password').fill(ORGANIZER.password);
  await tap(desk, 'Open the desk');
  await desk.getByLabel('Event name').fill('Spring Plunge');
  await desk
    .locator('input[type=file]')
    .first()
    .setInputFiles({ name: 'teams.csv', mimeType: 'text/csv', buffer: Buffer.from(ROSTER, 'latin1') });
  await expect(desk.getByRole('row', { name: /Águilas/ })).toBeVisible();
  await tap(desk, 'Create the event');
  await goTo(desk, 'Settings');
  await goTo(desk, 'Divisions & games', 'Settings');
  await desk
    .getByRole('spinbutton', { name: /rounds/i })
    .first()
    .fill('3');
  await desk.keyboard.press('Tab');

  await goTo(desk, 'Tables & monitors');
  const phones = [await device(PHONE), await device(PHONE)];
  for (const [index, phone] of phones.entries()) {
    const link = await desk.locator('a[href*="/m#"]').nth(index).getAttribute('href');
    await phone.goto(new URL(link ?? '', server.origin).href);
  }
  const parent = await device(PHONE);
  await parent.goto(server.origin);
  await expect(parent.getByRole('heading', { name: 'Spring Plunge' })).toBeVisible();
  let reloads = 0;
  for (const page of [desk, parent, ...phones]) page.on('load', () => reloads++);

  const matches: string[][] = [];
  const byes: string[] = [];
  await goTo(desk, 'Round');
  for (const round of [1, 2, 3]) {
    await tap(desk, `Pair round ${round}`, `Publish round ${round}`, 'Start the clock');
    await expect(parent.getByRole('heading', { name: `Round ${round} of 3` })).toBeVisible();
    await expect(parent.getByRole('timer')).toHaveText(/^17:/);
    const pairs = await Promise.all(phones.map(teamsOn));
    matches.push(...pairs);
    byes.push(...TEAMS.filter((team) => !pairs.flat().includes(team)));

    for (const [index, phone] of phones.entries())
      await tap(phone, 'Yes, start scoring', won(pairs[index][0]));
    await expect(parent.getByRole('article', { name: 'Table 1' })).toContainText(
      new RegExp(`${pairs[0][0]}\\s*10`),
    );

    if (round === 2) await server.stop();
    for (const [index, phone] of phones.entries()) {
      const [winner, loser] = pairs[index];
      await tap(phone, won(loser), won(winner), won(winner));
    }
    if (round === 2) {
      await expect(phones[0].getByText('Saved on this phone')).toBeVisible();
      await server.start();
    }
    await expect(parent.getByRole('article', { name: 'Table 2' })).toContainText(
      new RegExp(`${pairs[1][0]}\\s*30`),
    );
    await expect(parent.getByRole('timer')).toHaveText(/^1[0-7]:/);
    for (const [index, phone] of phones.entries()) await finishAndRate(phone, pairs[index]);
  }
  expect([new Set(matches.map(String)).size, new Set(byes).size]).toEqual([6, 3]);

  const expected = tableAfter(matches, byes);
  await parent.getByRole('link', { name: 'Standings' }).click();
  for (const { team, rank, points, record } of expected) {
    const row = parent
      .getByRole('table', { name: 'Standings' })
      .getByRole('row')
      .filter({ has: parent.getByRole('link', { name: team }) });
    await expect(row.getByRole('cell')).toContainText([`${rank}`, `${points}`]);
    await expect(row).toContainText(record.replace(/(\d+)–(\d+)–(\d+)/, 'Won $1, lost $2, tied $3'), {
      useInnerText: true,
    });
  }
  await goTo(desk, 'Standings');
  await expect(desk.getByRole('rowheader')).toHaveCount(5);

  await goTo(desk, 'Round');
  await tap(desk, 'On to the awards');
  await desk.getByRole('group', { name: 'Teamwork' }).getByRole('checkbox', { name: /Elks/ }).check();
  await desk.getByRole('group', { name: 'Sportsmanship' }).getByRole('checkbox', { name: /Doves/ }).check();
  await expect(desk.getByText('Won by')).toHaveCount(2);
  const awards = parent.getByRole('region', { name: 'Awards' }).getByRole('listitem');
  await expect(awards).toHaveCount(0);
  await tap(desk, 'Reveal all');
  await parent.getByRole('link', { name: 'Awards' }).click();
  await expect(awards.filter({ hasText: 'First place' })).toContainText('Águilas');
  await expect(awards.filter({ hasText: 'Teamwork' })).toContainText('Elks');
  await expect(awards.filter({ hasText: 'Sportsmanship' })).toContainText('Doves');
  expect(await parent.content()).not.toContain('Child');
  expect(reloads).toBe(0);
});
