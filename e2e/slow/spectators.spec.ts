import { PHONE } from '../testing/browser';
import { link } from '../testing/desk';
import { expect, test } from '../testing/fixtures';

const AT_390 = { ...PHONE, viewport: { width: 390, height: 760 } };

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
});

test('a division with no teams is left off the saved page, even if it comes first', async ({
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
  await parent.goto(`${server.origin}/api/public/events/${event.slug}/results.html`);
  await expect(parent.getByText('Foxes').first()).toBeVisible();
  await expect(parent.getByText('Junior')).toHaveCount(0);
});
