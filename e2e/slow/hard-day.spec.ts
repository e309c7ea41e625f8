import type { Page } from '@playwright/test';
import { PHONE } from '../testing/browser';
import { expect, test } from '../testing/fixtures';
import { tap, won } from '../testing/monitor';

// Strongest first. Unless the test says otherwise, the stronger team wins 30–10.
const JUNIOR = ['Ants', 'Bees', 'Cranes', 'Doves'];
const SENIOR = ['Geese', 'Hawks', 'Ibises', 'Jays', 'Kites', 'Larks'];

const link = (page: Page, name: string) => page.getByRole('link', { name, exact: true }).first();
const nextStep = (desk: Page, name: RegExp) =>
  desk.getByRole('button', { name }).and(desk.locator('.primary')).click();

test('two divisions reach their final places through a day of mishaps', async ({
  server,
  deskOf,
  device,
}) => {
  const event = await server.event([
    ...JUNIOR.map((name) => ({ name, division: 'Junior', status: name === 'Doves' ? 'late' : 'present' })),
    ...SENIOR.map((name) => ({ name, division: 'Senior' })),
  ]);
  const { divisions, teams } = await event.desk();
  const idOf = (name: string) => teams.find((team) => team.name === name).id;
  await event.ok('PUT', `divisions/${divisions[0].id}/stages`, {
    stages: [
      { kind: 'swiss', plannedRounds: 3 },
      { kind: 'single-elimination', takes: { kind: 'top', count: 4 }, thirdPlace: true },
    ],
  });
  await event.ok('PUT', `divisions/${divisions[1].id}/stages`, {
    stages: [
      { kind: 'round-robin', pools: 2, seeding: SENIOR.map(idOf) },
      { kind: 'double-elimination', takes: { kind: 'top-of-pools', count: 2 }, secondFinal: true },
    ],
  });
  async function matchOf(name: string) {
    const match = (await event.floor()).matches.find(({ a, b }) => [a, b].includes(idOf(name)));
    const table = (await event.desk()).tables.find(({ id }) => id === match.tableId);
    return {
      table,
      isA: match.a === idOf(name),
      opponent: teams.find(({ id }) => id === (match.a === idOf(name) ? match.b : match.a)).name,
    };
  }
  const desk = await deskOf(server);
  await desk.goto(`${server.origin}/desk/events/${event.id}/round`);
  async function beginRound() {
    for (const step of [/^Pair /, /^Publish /, /^Start the clock/]) await nextStep(desk, step);
    await expect(desk.getByRole('button', { name: 'Pause for an alarm' })).toBeVisible();
  }

  await test.step('a late team joins round 1, against the bye', async () => {
    await beginRound();
    await desk.goto(`${server.origin}/desk/events/${event.id}/teams/check-in`);
    await desk.getByLabel('Team or school').fill('dov');
    await desk.keyboard.press('Enter');
    await tap(desk, 'Give them a table');
    await expect(desk.getByText(/^Send Doves and \w+ to table \d/)).toBeVisible();
    await link(desk, 'Round').click();
    await event.finishRound();
  });

  await test.step('a team withdraws, and a paper sheet is entered in round 2', async () => {
    await link(desk, 'Teams').click();
    await tap(desk, 'Absence of Larks', /^Withdraw/);
    await expect.poll(async () => (await event.team('Larks')).status).toBe('withdrawn');
    await link(desk, 'Round').click();
    await beginRound();
    const { table, isA } = await matchOf('Ants');
    await link(desk, 'Enter paper scoresheets').click();
    await expect(desk.getByLabel('Table', { exact: true })).toBeFocused();
    await desk.keyboard.type(`${table.number}\n${isA ? 'aaab' : 'bbba'}\n`);
    await expect(desk.getByText('Saved', { exact: true })).toBeVisible();
    await link(desk, 'Round').click();
    await event.finishRound();
  });

  await test.step('a fire alarm stops round 3, and a phone carries on afterwards', async () => {
    await beginRound();
    const { table, opponent } = await matchOf('Ants');
    const phone = await device(PHONE);
    await phone.goto(`${server.origin}/m#${table.code}`);
    await tap(phone, 'Yes, start scoring', won('Ants'), won(opponent));
    await tap(desk, 'Pause for an alarm');
    await desk.getByLabel('How many minutes ago did play stop?').fill('3');
    await desk.keyboard.press('Enter');
    await expect(phone.getByRole('timer')).toHaveText('18:00');
    await tap(desk, 'Resume all');
    await expect(phone.getByRole('timer')).toHaveText(/^17:/);
    await tap(phone, won('Ants'), won('Ants'), 'Finish match', 'Submit the result');
    await expect(
      desk.getByRole('button', { name: new RegExp(`^Table ${table.number} Finished`) }),
    ).toBeVisible();
    await event.finishRound();
  });
  const swiss = (await event.standings()).filter(({ division }) => division === 'Junior');
  expect(swiss.map(({ team, points }) => `${team} ${points}`)).toEqual([
    'Ants 90',
    'Bees 70',
    'Cranes 50',
    'Doves 30',
  ]);

  await test.step('a semi-final is corrected after the final is published', async () => {
    await beginRound();
    const { table } = await matchOf('Ants');
    await event.finishRound();
    await beginRound();
    await desk.goto(`${server.origin}/desk/events/${event.id}/round/4`);
    await tap(desk, new RegExp(`^Table ${table.number} `));
    await desk.getByLabel('Points for Ants').fill('15');
    await desk.getByLabel('Points for Doves').fill('25');
    await desk.getByLabel('Reason').fill('The sides were swapped on the sheet');
    await expect(desk.getByRole('region', { name: 'What this changes' })).toContainText('Doves');
    await desk.getByRole('radio', { name: 'Replay from there' }).check();
    await tap(desk, 'Save the correction');
    await expect(desk.getByRole('dialog')).toBeHidden();
    await link(desk, 'Round').click();
    await event.finishRound();
  });

  while ((await event.desk()).divisions[1].stages[1].nextRound) {
    await beginRound();
    await event.finishRound();
  }
  await expect(desk.getByRole('heading', { name: 'All rounds are played' })).toBeVisible();
  await link(desk, 'Standings').click();
  const places = desk.getByRole('list', { name: 'Final places' }).getByRole('listitem');
  await expect(places).toContainText(['1 Bees', '2 Doves', '3 Ants']);
  await tap(desk, 'Senior');
  await expect(places).toContainText(['1 Geese', '2 Hawks', '3 Ibises']);
});
