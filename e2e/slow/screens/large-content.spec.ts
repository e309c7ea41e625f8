// Screens that hold the most that they may. Each is checked at the size and in the theme that it is opened in.
import type { Locator, Page } from '@playwright/test';
import { AwardedEvent } from '../../../apps/api/test/awards/awarded-event';
import { StagedEvent } from '../../../apps/api/test/support/staged-event';
import { PHONE, PROJECTOR } from '../../testing/browser';
import { button, goTo } from '../../testing/desk';
import { printedPages } from '../../testing/files';
import { expect, test } from '../../testing/fixtures';
import { checkScreens, see } from './check-screens';

const TEAMS = ['Ants', 'Bees', 'Cranes', 'Doves', 'Eagles', 'Foxes', 'Geese', 'Hawks'];

const checkAsItIs = (page: Page, name: string) =>
  checkScreens(page, { [name]: async () => {} }, { asItIs: true });

const fontSize = (text: Locator) =>
  text.evaluate((element) => parseFloat(getComputedStyle(element).fontSize));

/** The text of whatever sticks out of the boxes. */
function spillingOutOf(boxes: Locator) {
  return boxes.evaluateAll((all) =>
    all.flatMap((box) => {
      const room = box.getBoundingClientRect();
      return Array.from(box.querySelectorAll('h1, p, li')).flatMap((part) => {
        const { top, bottom, left, right } = part.getBoundingClientRect();
        return Math.max(room.top - top, bottom - room.bottom, room.left - left, right - room.right) > 1
          ? [part.textContent]
          : [];
      });
    }),
  );
}

test('long names, many winners and other scripts fit the projector, the certificates and a narrow desk', async ({
  server,
  device,
  deskOf,
}) => {
  const long =
    'The Most Honorable and Remarkably Well Read Society of Young Historians from the Upper Valley Middle School, Second Team';
  const names = [
    long,
    'W'.repeat(120),
    '历史探险家少年队'.repeat(8),
    'فريق المؤرخين الصغار',
    'Águilas 🦅',
    'इतिहास के सितारे',
    'Owls',
    'Foxes',
  ];
  const players = ['Maximiliana Featherstonehaugh-Wolfeschlegel', 'Nguyễn Thị Minh Khai', '김민준', 'Ольга'];
  const event = await server.event(
    names.map((name) => ({ name, players, schools: [name.length > 60 ? long : 'Maple Elementary'] })),
    long,
  );
  const day = await AwardedEvent.of(event, 4);
  for (let round = 0; round < 3; round++)
    await day.play((team, table) =>
      team === 'Foxes'
        ? undefined
        : { teamwork: 2 + (table % 2) + (names.indexOf(team) % 3), sportsmanship: 4 },
    );
  await event.ok('PUT', 'compliments', {
    approvals: [0, 2, 3].map((index) => ({
      teamId: day.id(names[index]),
      compliment: index < 3 ? names[index].repeat(5).slice(0, 280) : 'أحسنتم!\nTwo lines.',
    })),
  });
  const { id: awardId } = await event.ok('POST', 'awards', { title: long });

  const projector = await device({ ...PROJECTOR, reducedMotion: 'reduce' });
  await projector.goto(`${server.origin}/projector?event=${event.slug}`);
  for (const { winners, cards, width, height } of [
    { winners: [long], cards: 0, width: 1024, height: 768 },
    { winners: [long], cards: 1, width: 1024, height: 768 },
    { winners: names, cards: 2, width: 1024, height: 768 },
    { winners: names.slice(3), cards: 5, width: 1920, height: 1080 },
  ]) {
    await projector.setViewportSize({ width, height });
    await day.choose(long, ...winners);
    await event.ok('PUT', 'ceremony', { show: cards > 0 ? 'winners' : 'title', awardId });
    await expect(projector.getByRole('region', { name: 'Awards ceremony' }).getByRole('heading')).toHaveText(
      long,
    );
    await expect(projector.getByRole('listitem')).toHaveCount(cards);
    expect(await spillingOutOf(projector.locator('.scene, .scene header'))).toEqual([]);
    expect(await projector.evaluate(() => document.getAnimations().length)).toBe(0);
    await checkAsItIs(projector, `The ceremony, with ${cards} cards`);
  }
  await event.ok('PUT', 'ceremony', { show: 'closing' });
  await see(projector, 'Congratulations');
  await checkAsItIs(projector, 'The end of the ceremony');

  const desk = await deskOf(server, { viewport: { width: 320, height: 640 }, colorScheme: 'dark' });
  await desk.goto(`${server.origin}/desk/events/${event.id}/round`);
  await desk.getByText('1 team has too few ratings').click();
  await desk.getByRole('link', { name: 'enter ratings from paper' }).click();
  for (const [screen, text] of [
    ['Ratings from paper', 'Table 4'],
    ['Winners', 'Every rating is the same'],
    ['Ceremony', 'Order of awards'],
    ['Compliments', 'Two lines'],
    ['Certificates', 'Two lines'],
  ]) {
    await goTo(desk, screen, 'Awards');
    await expect(desk).toHaveTitle(`${screen} · Plunge Console`);
    await desk.getByText(text).first().scrollIntoViewIfNeeded();
    if (screen === 'Winners')
      await desk
        .getByText(/^\d ratings/)
        .first()
        .click();
    await checkAsItIs(desk, screen);
  }
  await desk.setViewportSize({ width: 1280, height: 800 });
  await desk.emulateMedia({ media: 'print' });
  expect(await spillingOutOf(desk.getByRole('article').locator('.words'))).toEqual([]);
  expect(await printedPages(desk, 'long')).toHaveLength(await desk.getByRole('article').count());
});

test('272 teams fit six pages, a clicker turns them, and the longest announcement stays large', async ({
  server,
  device,
}) => {
  const event = await server.event(Array.from({ length: 272 }, (_, index) => `Lincoln Eagles ${index + 1}`));
  await event.publish();
  const wall = await device(PROJECTOR);
  await wall.clock.install();
  for (const view of ['scores', 'standings']) {
    await wall.goto(`${server.origin}/projector?event=${event.slug}&view=${view}`);
    await button(wall, 'Stay on this page').click();
    await expect(wall.getByText('Page 1 of 6')).toBeVisible();
    await wall.keyboard.press('PageDown');
    await expect(wall.getByText('Page 2 of 6')).toBeVisible();
    await expect(button(wall, 'Stay on this page')).not.toBeFocused();
    await expect(wall.getByText('Pools')).toBeHidden();
    await wall.keyboard.press('ArrowLeft');
    await expect(wall.getByText('Page 1 of 6')).toBeVisible();
    expect(await fontSize(wall.locator('li pc-fitted-text span').first())).toBeGreaterThan(16);
    await checkAsItIs(wall, `272 teams, ${view}`);
  }

  const text = 'Lunch is served in the cafeteria, and buses leave from the north door. '
    .repeat(4)
    .slice(0, 255);
  await event.ok('POST', 'announcements', { text, audience: 'everyone' });
  await expect(wall.getByText(text)).toBeInViewport({ ratio: 1 });
  expect(await fontSize(wall.getByText(text))).toBeGreaterThan(25);
  await expect(wall.getByRole('listitem').last()).toBeInViewport({ ratio: 1 });
  await checkAsItIs(wall, 'The longest announcement');

  const es = 'El almuerzo se sirve en la cafetería y los autobuses salen por la puerta norte. '
    .repeat(4)
    .slice(0, 279);
  await event.ok('POST', 'announcements', { text, translations: { es }, audience: 'everyone' });
  for (const part of [wall.getByText(es), wall.getByRole('listitem').last()])
    await expect(part).toBeInViewport({ ratio: 1 });
  await checkAsItIs(wall, 'The longest announcement in two languages');
  await wall.goto(`${server.origin}/projector?event=${event.slug}&view=announcement`);
  for (const version of [es, text]) await expect(wall.getByText(version)).toBeInViewport({ ratio: 1 });
  await checkAsItIs(wall, 'The same on the whole screen');
});

test('large brackets can be read on a laptop and a phone', async ({ server, deskOf }) => {
  const names = (count: number) =>
    Array.from(
      { length: count },
      (_, index) => `${index % 3 ? '' : 'Maple Elementary Revolutionary '}${TEAMS[index % 8]} ${index + 1}`,
    );
  const double = await StagedEvent.of(await server.event(names(11)), [
    { kind: 'double-elimination', secondFinal: true },
  ]);
  await double.play(3);
  await double.event.publish();
  const single = await StagedEvent.of(await server.event(names(128)), [{ kind: 'single-elimination' }]);
  await single.event.publish();

  for (const options of [undefined, { ...PHONE, colorScheme: 'dark' as const }]) {
    const desk = await deskOf(server, options);
    await desk.goto(`${server.origin}/desk/events/${double.event.id}/standings`);
    await expect(desk.locator('pc-bracket').getByRole('listitem')).toHaveCount(21);
    await desk
      .getByText('Match 1', { exact: true })
      .evaluate((caption) => caption.scrollIntoView({ block: 'center' }));
    await checkAsItIs(desk, `Double elimination on a ${options ? 'phone' : 'laptop'}`);
    await desk.goto(`${server.origin}/desk/events/${single.event.id}/standings`);
    await expect(desk.locator('pc-bracket').getByRole('listitem')).toHaveCount(127);
    await desk.getByLabel('show from').selectOption('Quarterfinals');
    await expect(desk.locator('pc-bracket').getByRole('listitem')).toHaveCount(7);
    await checkAsItIs(desk, `128 teams on a ${options ? 'phone' : 'laptop'}`);
  }
});
