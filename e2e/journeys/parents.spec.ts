import { PHONE } from '../testing/browser';
import { button, link } from '../testing/desk';
import { expect, test } from '../testing/fixtures';
import { wifiOf } from '../testing/monitor';

const AT_390 = { ...PHONE, viewport: { width: 390, height: 760 } };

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
    await expect(parent.getByRole('region', { name: 'Results so far' })).toContainText('took away 25 points');
    await parent.goBack();
    await expect(parent).toHaveTitle('Standings · Winter Plunge');
    await expect(last).toBeInViewport();
    await expect(link(parent, 'Team 1')).toBeFocused();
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
    await expect(parent.getByText("This device hasn't loaded this page yet")).toBeVisible();
    await link(parent, 'Matches').click();
    await expect(table).toContainText('30');
    await expect(parent.getByRole('article', { name: 'Team 1' })).toContainText('5 points');
    await event.publish();
    await wifi('on');
    await expect(parent.getByRole('heading', { name: /^Round 2/ })).toBeVisible();
  });
});
