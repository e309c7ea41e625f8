import type { Page } from '@playwright/test';
import { PHONE } from './testing/browser';
import { expect, expectAccessible, expectAccessibleEverywhere, test } from './testing/fixtures';
import { wifiOf } from './testing/monitor';

const AT_390 = { ...PHONE, viewport: { width: 390, height: 760 } };
const link = (page: Page, name: string) => page.getByRole('link', { name, exact: true });
const button = (page: Page, name: string) => page.getByRole('button', { name, exact: true });

test('a parent keeps their place, their teams and the scores, and shares a team', async ({
  server,
  device,
}) => {
  const teams = Array.from({ length: 30 }, (_, index) => ({
    name: `Team ${index + 1}`,
    schools: [index === 0 ? "St. John's" : `School ${index}`],
  }));
  const event = await server.event(teams, 'Winter Plunge');
  await event.publish();
  await event.finishRound();
  const { id: teamId } = await event.team('Team 1');
  await event.ok('POST', 'adjustments', { teamId, points: -25, reason: 'Late' });
  const parent = await device(AT_390);
  const wifi = await wifiOf(parent);
  await parent.goto(`${server.origin}/?event=${event.slug}&view=standings`);
  const last = parent.getByRole('row').last();

  await test.step('an adjustment is explained, and Back returns to the same row', async () => {
    await expect(last).toContainText(/Team 1\b.*The organizer took away 25 points/);
    await link(parent, 'Team 1').click();
    await expect(parent).toHaveTitle('Team 1 · Winter Plunge');
    await expect(parent.getByRole('region', { name: 'The day so far' })).toContainText('took away 25 points');
    await expectAccessibleEverywhere(parent);
    await parent.goBack();
    await expect(parent).toHaveTitle('Standings · Winter Plunge');
    await expect(last).toBeInViewport();
    await expect(link(parent, 'Team 1')).toBeFocused();
    await expectAccessible(parent);
  });

  await test.step('a school is found without its punctuation, and a team is shared', async () => {
    await parent.getByRole('searchbox').fill('st johns');
    await parent.getByRole('search').getByRole('link', { name: "St. John's" }).click();
    await expect(parent).toHaveTitle("St. John's · Winter Plunge");
    await link(parent, 'Team 1').first().click();
    await expect(parent).toHaveTitle('Team 1 · Winter Plunge');
    await button(parent, 'Share').click();
    await expect(parent.getByLabel('Link')).toHaveValue(
      `${server.origin}/?event=${event.slug}&team=${teamId}`,
    );
    await button(parent, 'Copy the link').click();
    await expect(parent.getByText('Copied.')).toBeVisible();
    await expectAccessible(parent);
    await button(parent, 'Close').click();
  });

  await test.step('two tabs follow a team each', async () => {
    const other = await parent.context().newPage();
    await other.goto(`${server.origin}/?event=${event.slug}&team=${(await event.team('Team 2')).id}`);
    await button(other, 'Follow this team').click();
    await button(parent, 'Follow this team').click();
    await link(other, 'Matches').click();
    await expect(other.getByRole('article', { name: /^Team/ })).toHaveText([/^Team 2/, /^Team 1/]);
    await other.close();
  });

  await test.step('the scores outlast a change of view while offline', async () => {
    await link(parent, 'Matches').click();
    const table = parent.getByRole('article', { name: 'Table 1', exact: true });
    await expect(table).toContainText('30');
    await wifi('off');
    await expect(parent.getByText('Offline.')).toBeVisible();
    await link(parent, 'Standings').click();
    await expect(last).toContainText('Team 1');
    await parent.getByRole('table').getByRole('link', { name: 'Team 3', exact: true }).click();
    await expect(parent.getByText('This device has not loaded the team yet')).toBeVisible();
    await expectAccessible(parent);
    await link(parent, 'Matches').click();
    await expect(table).toContainText('30');
    await expect(parent.getByRole('article', { name: 'Team 1' })).toContainText('5 points');
    await event.publish();
    await wifi('on');
    await expect(parent.getByRole('heading', { name: /^Round 2/ })).toBeVisible();
  });
});

test("one division's places leave the other on its matches, and fit the embed and the saved page", async ({
  server,
  device,
}) => {
  const names = ['Constitutional Crusaders', 'Revolutionary Roadrunners', 'Presidential Penguins', 'Owls'];
  const juniors = names.map((name, index) => ({
    name,
    division: 'Junior',
    schools: [index === 1 ? 'Oak' : 'Massachusetts Elementary'],
  }));
  const event = await server.event([
    ...juniors,
    ...['Foxes', 'Hawks'].map((name) => ({ name, division: 'Senior' })),
  ]);
  const [junior, senior] = (await event.desk()).divisions;
  await event.ok('PUT', `divisions/${junior.id}/stages`, {
    stages: [
      { kind: 'swiss', plannedRounds: 1 },
      { kind: 'single-elimination', takes: { kind: 'top', count: 2 } },
    ],
  });
  await event.ok('PATCH', `stages/${senior.stages[0].id}`, { plannedRounds: 3 });
  for (let round = 1; round <= 2; round++) {
    await event.publish();
    await event.finishRound();
  }
  const { awards } = await event.organizer.snapshot('desk/{eventId}/awards', { eventId: event.id });
  const awardIds = awards.filter(({ divisionId }) => divisionId === junior.id).map(({ id }) => id);
  await event.ok('POST', 'awards/reveal', { awardIds, revealed: true });

  const parent = await device(AT_390);
  for (const [{ id }, opensOn] of [
    [senior, 'Matches'],
    [junior, 'Awards'],
  ] as const) {
    await parent.goto(`${server.origin}/?event=${event.slug}&division=${id}`);
    await expect(link(parent, opensOn)).toHaveAttribute('aria-current', 'true');
  }

  await parent.goto(`${server.origin}/embed?event=${event.slug}&school=oak`);
  await expect(parent.getByRole('region', { name: 'Final places' }).getByRole('link')).toHaveText([names[1]]);

  await parent.goto(`${server.origin}/api/public/events/${event.slug}/results.html`);
  for (const summary of await parent.locator('summary').all()) await summary.click();
  const brokenWords = await parent.evaluate(() => {
    const texts = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
    const broken: string[] = [];
    for (let text = texts.nextNode(); text; text = texts.nextNode()) {
      for (const { 0: word, index } of text.textContent?.matchAll(/\p{L}+/gu) ?? []) {
        const range = new Range();
        range.setStart(text, index);
        range.setEnd(text, index + word.length);
        if (range.getClientRects().length > 1) broken.push(word);
      }
    }
    return broken;
  });
  expect(brokenWords).toEqual([]);
  await expectAccessible(parent);
});

test('a division with no teams is left off the public pages, even if it comes first', async ({
  server,
  device,
}) => {
  const event = await server.event([
    { name: 'Gone', division: 'Junior' },
    ...['Foxes', 'Hawks'].map((name) => ({ name, division: 'Senior' })),
  ]);
  await event.ok('DELETE', `teams/${(await event.team('Gone')).id}`);
  expect((await event.desk()).divisions.map(({ name }) => name)).toEqual(['Junior', 'Senior']);
  await event.publish();
  await event.finishRound();

  const parent = await device(AT_390);
  const { slug } = event;
  for (const path of [`?event=${slug}`, `embed?event=${slug}`, `api/public/events/${slug}/results.html`]) {
    await parent.goto(`${server.origin}/${path}`);
    await expect(parent.getByText('Foxes').first()).toBeVisible();
    await expect(parent.getByText('Junior')).toHaveCount(0);
  }
});
