import { writeFileSync } from 'node:fs';
import type { Locator, Page } from '@playwright/test';
import { AwardedEvent } from '../apps/api/test/awards/awarded-event';
import { tapped } from '../apps/api/test/support/test-event';
import { PHONE } from './testing/browser';
import { goTo } from './testing/desk';
import { expect, expectAccessible, expectAccessibleEverywhere, test } from './testing/fixtures';
import { expectReceived, startScoring, tap, wifiOf, won } from './testing/monitor';

const PROJECTOR = { viewport: { width: 1024, height: 768 }, reducedMotion: 'reduce' } as const;

/** Each printed page's size, in whole points. */
async function printedPages(desk: Page, name: string) {
  const pdf = await desk.pdf({ preferCSSPageSize: true });
  if (process.env['PLUNGE_SCREENSHOTS'])
    writeFileSync(`${process.env['PLUNGE_SCREENSHOTS']}/${name}.pdf`, pdf);
  return [...pdf.toString('latin1').matchAll(/\/MediaBox \[0 0 (\S+) (\S+)]/g)].map(
    ([, width, height]) => `${Math.round(Number(width))}×${Math.round(Number(height))}`,
  );
}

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

test('ratings from a phone and from paper go through the ceremony to the certificates', async ({
  server,
  device,
  deskOf,
}) => {
  test.slow();
  const event = await server.event(
    ['Ants', 'Bees', 'Cats', 'Dogs'].map((name) => ({
      name,
      schools: [`${name} Elementary`],
      players: [`Ada ${name}`, `Ben ${name}`],
    })),
  );
  await AwardedEvent.of(event);
  await event.publish();
  const tables = [await event.phone(1), await event.phone(2)];
  const [[kind, rude], [third, fourth]] = await Promise.all(
    tables.map(async (table) => Object.values((await table.newSheet()).teams).map(({ name }) => name)),
  );
  const desk = await deskOf(server);
  await desk.goto(`${server.origin}/desk/events/${event.id}/teams`);

  const phone = await device(PHONE);
  const wifi = await wifiOf(phone);
  await startScoring(phone, `${server.origin}/m#${tables[0].code}`);
  await tap(phone, won(kind), 'Finish match', 'Submit the result');
  await wifi('off');
  await tap(
    phone,
    `${kind} teamwork 5`,
    `${rude} teamwork 3`,
    `${kind} sportsmanship 4`,
    `${rude} sportsmanship 1`,
  );
  await tap(phone, `Nominate ${kind} for teamwork`);
  await phone.getByText('Add a compliment').click();
  await phone.getByLabel(`Something good about ${rude}`).fill('Never approved');
  await phone.getByLabel(`Something good about ${kind}`).fill('<b>Great</b> & fair.');
  await phone.getByLabel(`Pick a compliment for ${kind}`).selectOption('You never gave up.');
  await expectAccessible(phone);
  await wifi('on');
  await expectReceived(phone);
  const compliment = '<b>Great</b> & fair. You never gave up.';

  await expect(desk.getByText(`${rude} got a 1 for sportsmanship`)).toBeVisible();
  await expectAccessible(desk);
  await tap(desk, 'Dismiss');
  await expect(desk.getByText('got a 1')).toBeHidden();

  await event.finishRound();
  await desk.goto(`${server.origin}/desk/events/${event.id}/awards/paper`);
  await expect(desk.getByLabel(`${kind} teamwork`)).toHaveAttribute('placeholder', '5');
  await desk.getByLabel('Go to table').fill('2');
  await desk.keyboard.press('Enter');
  await expect(desk.getByLabel(`${third} teamwork`)).toBeFocused();
  await desk.keyboard.type('9');
  await expect(desk.getByRole('alert')).toHaveText('A mark is a number from 1 to 5.');
  await desk.keyboard.type('35\n4');
  await expect(desk.getByRole('group', { name: 'Table 2' }).getByText('Saved')).toHaveCount(2);

  const words = desk.getByLabel(`Compliment for ${third}`);
  await words.fill('Half typ');
  const { matches } = await event.floor();
  await event.ok('PATCH', `matches/${matches[1].id}/ratings`, {
    a: { compliment: 'From another desk' },
    b: { compliment: 'Heard' },
  });
  await expect(desk.getByLabel(`Compliment for ${fourth}`)).toHaveValue('Heard');
  await expect(words).toHaveValue('Half typ');

  await goTo(desk, 'Winners', 'Awards');
  const [teamwork, sportsmanship] = ['Teamwork', 'Sportsmanship'].map((name) =>
    desk.getByRole('group', { name }),
  );
  await expect(teamwork.locator('label strong')).toHaveText([kind, third, rude]);
  await expect(teamwork).toContainText('1 nomination');
  await expect(teamwork).toContainText('No team has had two different monitors');
  await teamwork.getByText('1 rating').first().click();
  await expect(teamwork.getByText(compliment)).toBeVisible();
  await teamwork.getByRole('checkbox', { name: kind }).check();
  for (const name of [third, fourth]) await sportsmanship.getByRole('checkbox', { name }).check();
  await desk.getByLabel('How many').fill('1');
  await tap(desk, 'Add an award');
  await desk.getByLabel('Title').fill('Best hats');
  await expectAccessibleEverywhere(desk);
  await tap(desk, 'Save the award');
  await expect(desk.getByRole('group', { name: 'Best hats' })).toBeVisible();

  await goTo(desk, 'Compliments', 'Awards');
  await tap(desk, `Approve : ${compliment}`);
  await expect(desk.getByText('1 of 4 teams have one')).toBeVisible();

  const projector = await device(PROJECTOR);
  await projector.goto(`${server.origin}/projector?event=${event.slug}`);
  const wall = projector.getByRole('region', { name: 'Awards ceremony' });
  await goTo(desk, 'Ceremony', 'Awards');
  await tap(desk, 'Start the ceremony');
  await expect(wall).toContainText('The awards');
  await tap(desk, 'Next: Teamwork');
  await expect(wall).toContainText('Teamworkgoes to…');
  await expectAccessible(projector);
  await tap(desk, 'Show the winners');
  await expect(wall.getByRole('listitem')).toContainText([kind]);
  await expect(phone.getByRole('region', { name: 'Awards' })).toContainText(kind);
  await expect(desk.getByRole('region', { name: 'Presenting' })).toContainText(compliment);
  for (const page of [projector, phone]) await expectAccessible(page);
  await expectAccessibleEverywhere(desk);
  await desk.keyboard.press('ArrowLeft');
  await expect(wall.getByRole('listitem')).toHaveCount(0);
  await tap(desk, 'Show the winners', 'Next: Sportsmanship', 'Show the winners');
  await expect(wall.getByRole('listitem')).toContainText([third, fourth]);
  await tap(desk, 'Next: First place', 'Show the winners', 'Next: Congratulations');
  await expect(wall.getByRole('listitem')).toHaveCount(4);
  await expectAccessible(projector);
  expect(await printedPages(desk, 'script')).toHaveLength(1);
  await tap(desk, 'End the ceremony');
  await expect(wall).toBeHidden();

  await goTo(desk, 'Certificates', 'Awards');
  await expect(desk.getByRole('article', { name: `Teamwork: ${kind}` })).toContainText(compliment);
  expect(await printedPages(desk, 'winners')).toEqual(Array(4).fill('792×612'));
  for (const choice of ['Everyone who took part', 'One for each player', 'A4'])
    await desk.getByLabel(choice).check();
  await expect(desk.getByRole('article', { name: `Ada ${rude}` })).toBeVisible();
  await expect(desk.getByText('Never approved')).toHaveCount(0);
  expect(await printedPages(desk, 'players')).toEqual(Array(8).fill('842×595'));
});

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

  const projector = await device(PROJECTOR);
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
    await expectAccessible(projector);
  }

  const desk = await deskOf(server, { viewport: { width: 320, height: 640 }, colorScheme: 'dark' });
  await desk.goto(`${server.origin}/desk/events/${event.id}/round`);
  await desk.getByText('1 team has too few ratings').click();
  await desk.getByRole('link', { name: 'enter ratings from paper' }).click();
  for (const [screen, text] of [
    ['Ratings from paper', 'Table 4'],
    ['Winners', 'Every rating is the same'],
    ['Ceremony', 'Running order'],
    ['Compliments', 'Two lines'],
    ['Certificates', 'Two lines'],
  ]) {
    await goTo(desk, screen, 'Awards');
    await expect(desk).toHaveTitle(`${screen} · Plunge Console`);
    await desk.getByText(text).first().scrollIntoViewIfNeeded();
    await expectAccessible(desk);
  }
  await desk.setViewportSize({ width: 1280, height: 800 });
  await desk.emulateMedia({ media: 'print' });
  expect(await spillingOutOf(desk.getByRole('article').locator('.words'))).toEqual([]);
  expect(await printedPages(desk, 'long')).toHaveLength(await desk.getByRole('article').count());
});

test('"Reveal all" takes in a winner that no snapshot has shown yet', async ({ server, deskOf }) => {
  const event = await server.event(['Ants', 'Bees']);
  await event.publish();
  const phone = await event.phone();
  const rating = { teamwork: 4, sportsmanship: 4 };
  await phone.send(
    tapped(
      await phone.newSheet(),
      'a',
      'submit',
      { kind: 'rate', side: 'a', rating },
      { kind: 'rate', side: 'b', rating },
    ),
  );
  const desk = await deskOf(server);
  let isStalled = false;
  await desk.routeWebSocket(/live/, (socket) =>
    socket.connectToServer().onMessage((message) => void (isStalled || socket.send(message))),
  );
  await desk.goto(`${server.origin}/desk/events/${event.id}/awards`);
  const card = (name: string) => desk.getByRole('group', { name });
  await card('Teamwork').getByRole('checkbox', { name: /Ants/ }).check();
  await expect(card('Teamwork').getByRole('button', { name: /^Reveal/ })).toBeVisible();
  isStalled = true;
  await card('Sportsmanship').getByRole('checkbox', { name: /Bees/ }).check();
  await tap(desk, 'Reveal all');
  const revealed = async () => (await event.organizer.snapshot('public/{slug}', { slug: event.slug })).awards;
  await expect
    .poll(async () => (await revealed()).map(({ title }) => title))
    .toEqual(expect.arrayContaining(['Sportsmanship', 'Teamwork']));
});
