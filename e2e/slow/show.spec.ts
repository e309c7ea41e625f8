import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { tapped } from '../../apps/api/test/support/test-event';
import { OTHER_HOST, PROJECTOR, SMALL_PHONE } from '../testing/browser';
import { heading, link } from '../testing/desk';
import { expect, test } from '../testing/fixtures';
import { liveViewsOf } from '../testing/network';

const TEAMS = [
  { name: 'Águilas', schools: ['Maple'] },
  { name: '<b>Owls</b>', schools: ['Oak'] },
  { name: 'Foxes', schools: ['Elm'] },
  { name: 'Hawks', schools: ['Pine'] },
];

test('a parent and the wall follow the second division through its bracket to the awards', async ({
  server,
  device,
}) => {
  const juniors = ['Ants', 'Bees', 'Cranes', 'Doves'].map((name) => ({ name, division: 'Junior' }));
  const event = await server.event([...juniors, ...TEAMS.map((team) => ({ ...team, division: 'Senior' }))]);
  const { divisionId } = await event.team('Águilas');
  await event.ok('PUT', `divisions/${divisionId}/stages`, {
    stages: [{ kind: 'swiss', plannedRounds: 1 }, { kind: 'single-elimination' }],
  });
  for (let round = 1; round <= 2; round++) {
    await event.publish();
    await event.finishRound();
  }
  await event.publish();

  const [parent, wall] = [await device(SMALL_PHONE), await device(PROJECTOR)];
  await parent.goto(`${server.origin}/?event=${event.slug}`);
  await expect(link(parent, 'Junior')).toHaveAttribute('aria-current', 'true');
  await parent.getByRole('searchbox').fill('agui');
  await expect(parent.getByRole('search').getByRole('link')).toHaveText(['Águilas Senior · Maple']);
  await parent.keyboard.press('Enter');
  await parent.getByRole('button', { name: 'Follow this team' }).click();
  await parent.goto(`${server.origin}/?event=${event.slug}`);
  await expect(link(parent, 'Senior')).toHaveAttribute('aria-current', 'true');
  await link(parent, 'Bracket').click();
  const final = parent.getByRole('list', { name: 'Final', exact: true });
  await expect(final.getByText('Águilas')).toBeVisible();
  await expect
    .poll(() => final.evaluate((list) => list.getBoundingClientRect().right))
    .toBeLessThanOrEqual(320);

  await event.finishRound();
  await expect(parent.getByText('Winner Águilas')).toBeVisible();
  await wall.goto(`${server.origin}/projector?event=${event.slug}&division=${divisionId}`);
  await expect(wall.getByText('Senior · Won by Águilas')).toBeVisible();
  await expect(wall.getByText(new URL(server.origin).host, { exact: true })).toBeVisible();
  await link(parent, 'Matches').click();
  await expect(heading(parent, 'Final')).toBeVisible();
  await expect(parent.getByRole('timer')).toHaveCount(0);

  const { awards } = await event.organizer.snapshot('desk/{eventId}/awards', { eventId: event.id });
  const first = awards.find((award) => award.divisionId === divisionId && award.place === 1);
  await event.ok('PUT', 'ceremony', { show: 'winners', awardId: first?.id });
  const won = parent.getByRole('region', { name: 'Awards' }).getByRole('listitem');
  await expect(won).toHaveText([/First place, Senior\s*Águilas/]);
  await link(parent, 'Águilas').first().click();
  await expect(heading(parent, 'Results so far')).toBeVisible();
  await expect(won).toHaveCount(1);
  await link(parent, 'Maple').click();
  await expect(parent.getByRole('article', { name: 'Águilas' })).toContainText('Finished 1st');
});

test('another site may frame the standings and nothing else', async ({ server, device }) => {
  const event = await server.event(TEAMS);
  await event.publish();
  const frames = ['/embed', '/'].map(
    (path) => `<iframe src="${server.origin}${path}?event=${event.slug}"></iframe>`,
  );
  const site = createServer((_, reply) => reply.setHeader('content-type', 'text/html').end(frames.join('')));
  await once(site.listen(0, '127.0.0.1'), 'listening');
  try {
    const page = await device();
    await page.goto(`http://${OTHER_HOST}:${(site.address() as AddressInfo).port}`);
    await event.finishRound();
    const [embed, whole] = [0, 1].map((index) => page.locator('iframe').nth(index).contentFrame());
    await expect(embed.getByRole('row', { name: /Águilas/ })).toContainText('30');
    await expect(whole.getByText('Plunge')).toHaveCount(0);
  } finally {
    site.close();
  }
});

test('a projector turns the pages of a long list, slides ranks unless asked not to, and chimes', async ({
  server,
  device,
}) => {
  const event = await server.event(Array.from({ length: 14 }, (_, index) => `Team ${index + 1}`));
  const roundIds = await event.publish();
  const wall = await device(PROJECTOR);
  await wall.clock.install();
  await wall.addInitScript(() => {
    const [{ animate }, { start }] = [Element.prototype, OscillatorNode.prototype];
    Element.prototype.animate = function (...given) {
      document.body.dataset['slid'] = 'yes';
      return animate.apply(this, given);
    };
    OscillatorNode.prototype.start = function (when) {
      document.body.dataset['rang'] = 'yes';
      start.call(this, when);
    };
  });
  await wall.goto(`${server.origin}/projector?event=${event.slug}&view=standings&chime`);
  await wall.getByRole('button', { name: 'Stay on this page' }).click();
  await expect(wall.getByText('Page 1 of 2')).toBeVisible();

  const raiseLast = async (points: number) => {
    const name = await wall.locator('li pc-fitted-text').last().innerText();
    await event.ok('POST', 'adjustments', { teamId: (await event.team(name)).id, points, reason: 'A test' });
    await expect(wall.getByRole('listitem').first()).toContainText(`${name} ${points}`);
  };
  await wall.emulateMedia({ reducedMotion: 'reduce' });
  await raiseLast(5);
  await expect(wall.locator('body')).not.toHaveAttribute('data-slid');
  await wall.emulateMedia({ reducedMotion: 'no-preference' });
  await raiseLast(10);
  await expect(wall.locator('body')).toHaveAttribute('data-slid');

  await expect(wall.getByText('so that the browser can play the chime')).toBeHidden();
  await expect(wall.locator('body')).not.toHaveAttribute('data-rang');
  await event.ok('POST', 'clock', { roundIds, action: 'add-time', seconds: 1 - 17 * 60 });
  await event.ok('POST', 'clock', { roundIds, action: 'start' });
  await expect(wall.locator('body')).toHaveAttribute('data-rang');

  await wall.getByRole('button', { name: 'Stay on this page' }).click();
  await wall.clock.fastForward(8000);
  await expect(wall.getByText('Page 2 of 2')).toBeVisible();
});

test('a projector that was cut off says so, then shows the new score whole, with no reload', async ({
  ownServer: server,
  device,
}) => {
  const names = ['Eagles', 'Otters'].map(
    (last) => `The Amazing Abraham Lincoln Middle School Historian ${last}`,
  );
  const wall = await device(PROJECTOR);
  await wall.goto(`${server.origin}/no-such-page`);
  await expect(heading(wall, 'No tournament is listed yet')).toBeVisible();
  const event = await server.event(names);
  await event.publish();
  let loads = 0;
  const live = await liveViewsOf(wall);
  wall.on('load', () => loads++);
  await wall.goto(`${server.origin}/projector?view=scores`);
  await expect(wall.getByRole('listitem')).toContainText(names[0]);

  live.cut = true;
  await server.stop();
  await expect(wall.getByText(/Offline.*Last updated \d+ seconds? ago/)).toBeVisible();
  await server.start();
  const phone = await event.phone();
  await phone.send(tapped(await phone.newSheet(), 'a', 'a'));
  await expect(wall.locator('.figure')).toHaveCount(0);
  live.cut = false;
  await expect(wall.locator('.figure')).toHaveText(['20', '0']);
  await expect(wall.getByText('Offline')).toBeHidden();
  expect(loads).toBe(1);

  const [{ id, revision }] = (await event.floor()).matches;
  await event.ok('POST', `matches/${id}/results`, {
    revision,
    ending: { kind: 'played', points: { a: 105, b: 95 } },
  });
  await expect(wall.locator('.figure')).toHaveText(['105', '95']);
  const parts = await wall.locator('li :is(.plate, pc-fitted-text span, .figure)').all();
  const boxes = await Promise.all(
    parts.map((part) =>
      part.evaluate((element) => {
        const range = document.createRange();
        range.selectNodeContents(element);
        const [text, box] = [range.getBoundingClientRect(), element.getBoundingClientRect()];
        return { left: text.left, right: text.right, top: box.top, bottom: box.bottom };
      }),
    ),
  );
  expect(boxes).toHaveLength(5);
  for (const [index, one] of boxes.entries()) {
    expect(one.left >= 0 && one.right <= 1024 && one.bottom <= 768).toBe(true);
    for (const other of boxes.slice(index + 1))
      expect(
        one.right <= other.left ||
          other.right <= one.left ||
          one.bottom <= other.top ||
          other.bottom <= one.top,
      ).toBe(true);
  }
  for (const name of names) await expect(wall.getByText(name)).toBeInViewport({ ratio: 1 });

  await server.event(TEAMS, 'Fall Plunge');
  for (const path of ['/', '/projector']) {
    await wall.goto(server.origin + path);
    await expect(wall.getByRole('main')).toContainText(/Which.*Fall Plunge/);
  }
});
