// Slips go out on paper and results come back through the desk's camera.
import type { Page } from '@playwright/test';
import { SIDES, type Side } from '@plunge/rules';
import { CONDUCTS, type Rating } from '@plunge/scoresheet';
import { STORED_COMPLIMENTS } from '@plunge/scoresheet/ready-compliments';
import { tapped, TestEvent } from '../../apps/api/test/support/test-event';
import { SMALL_PHONE } from '../testing/browser';
import { HELD_UP, latestScan, test } from '../testing/camera';
import { expect } from '../testing/fixtures';
import {
  expectCodesFetched,
  expectReceived,
  firstTable,
  startScoring,
  tap,
  wifiOf,
  won,
} from '../testing/monitor';
import { codesIn } from '../testing/printed-codes';
import { SiteHost, visitOnce } from '../testing/site';

const SENTENCES = STORED_COMPLIMENTS.map(([, sentence]) => sentence);
const TEAMS = ['Owls', 'Foxes', 'Águilas', 'Hawks'].map((name) => ({ name, players: [`Child of ${name}`] }));

interface Played {
  games: Side[];
  ratings: Record<Side, Rating>;
}

let host: SiteHost;
test.beforeEach(async () => void (host = await SiteHost.start()));
test.afterEach(() => host.close());

async function offlinePhone(device) {
  const phone: Page = await device(SMALL_PHONE);
  await visitOnce(phone, host.address);
  await phone.context().setOffline(true);
  return phone;
}

async function printedSlips(printer: Page, origin: string, event: TestEvent, count: number) {
  await printer.goto(`${origin}/desk/events/${event.id}/print/paper?what=slips`);
  await expect(printer.locator('pc-match-slip path[d]')).toHaveCount(count);
  return codesIn(await printer.pdf({ format: 'Letter' }));
}

async function playOnPad(phone: Page, slip: string, names: Record<Side, string>, { games, ratings }: Played) {
  await phone.goto(slip);
  await tap(phone, 'Yes, start scoring', 'Start the clock');
  for (const [place, side] of games.entries()) {
    await expect(phone.getByText(`Game ${place + 1}`).first()).toBeVisible();
    await tap(phone, won(names[side]));
  }
  await tap(phone, 'Finish match', 'Submit the result');
  for (const conduct of CONDUCTS)
    for (const side of SIDES) await tap(phone, `${names[side]} ${conduct} ${ratings[side][conduct]}`);
  await phone.getByText('Add a compliment').filter({ visible: true }).click();
  for (const side of SIDES) {
    const { nominatedForTeamwork, nominatedForSportsmanship, compliment = '' } = ratings[side];
    if (nominatedForTeamwork) await tap(phone, `Nominate ${names[side]} for teamwork`);
    if (nominatedForSportsmanship) await tap(phone, `Nominate ${names[side]} for sportsmanship`);
    const choices = phone.getByRole('group', { name: names[side] });
    for (const sentence of SENTENCES.filter((each) => compliment.includes(each)))
      await choices.getByRole('checkbox', { name: sentence }).check();
  }
  await tap(phone, 'Show the code');
  await expectCode(phone);
}

const expectCode = (phone: Page) =>
  expect(phone.locator('pc-result-code svg path[d]')).toBeInViewport({ ratio: 1 });

/** The teams at a table, as the desk has them. */
async function namesAt(event: TestEvent, table: number) {
  const { teams } = (await (await event.phone(table)).view()).matches.at(-1);
  return { a: teams.a.name, b: teams.b.name };
}

async function ratingsOf(event: TestEvent, roundId: string) {
  const params = { eventId: event.id, roundId };
  const { matches } = await event.organizer.snapshot('desk/{eventId}/rounds/{roundId}/ratings', params);
  return matches.map(({ phone }) => phone);
}

function pointsIn(games: Side[], side: Side) {
  return 10 * games.filter((winner) => winner === side).length;
}

const ROUNDS: Played[][] = [
  [
    {
      games: ['a', 'b', 'a', 'a'],
      ratings: {
        a: { teamwork: 5, sportsmanship: 4, nominatedForTeamwork: true, compliment: SENTENCES[2] },
        b: { teamwork: 3, sportsmanship: 5 },
      },
    },
    {
      games: ['b', 'b', 'a'],
      ratings: { a: { teamwork: 2, sportsmanship: 3 }, b: { teamwork: 4, sportsmanship: 4 } },
    },
  ],
  [
    {
      games: ['b', 'a', 'b', 'b', 'b'],
      ratings: {
        a: { teamwork: 4, sportsmanship: 2 },
        b: { teamwork: 5, sportsmanship: 3, compliment: `${SENTENCES[0]} ${SENTENCES[5]}` },
      },
    },
    {
      games: ['a', 'b'],
      ratings: {
        a: { teamwork: 3, sportsmanship: 5, nominatedForSportsmanship: true },
        b: { teamwork: 2, sportsmanship: 4 },
      },
    },
  ],
];

test('two rounds with no phone on the network end as the same games do by network', async ({
  server,
  device,
  deskOf,
  camera,
  scanningDesk,
}) => {
  const event = await server.event(TEAMS);
  await event.ok('PATCH', '', { siteAddress: host.address });
  await event.ok('PATCH', `stages/${(await event.desk()).divisions[0].stages[0].id}`, { plannedRounds: 2 });
  // Opened from its file, an event keeps its seed, and so is paired alike.
  const file = await event.organizer.download(`events/${event.id}/file`);
  const opened = await event.organizer.ok('POST', 'event-files', file);
  const twin = new TestEvent(event.organizer, opened.id, opened.slug);

  const phones = [await offlinePhone(device), await offlinePhone(device)];
  host.reachable = false;
  const asked: string[] = [];
  for (const phone of phones) phone.context().on('request', (request) => asked.push(request.url()));
  const printer = await deskOf(server);
  const { desk, beeps } = await scanningDesk(event.id);
  await tap(desk, 'Turn on the camera');

  for (const [place, matches] of ROUNDS.entries()) {
    const [[roundId], [twinRoundId]] = [await event.publish(), await twin.publish()];
    const slips = await printedSlips(printer, server.origin, event, 2);
    expect(slips.map((slip) => slip.split('#')[0])).toEqual(Array(2).fill(`${host.address}pad/`));

    for (const [index, played] of matches.entries()) {
      const { games, ratings } = played;
      const names = await namesAt(twin, index + 1);
      await playOnPad(phones[index], slips[index], names, played);
      await expect(
        desk.getByText(['Still to come: tables 1 and 2.', 'Still to come: table 2.'][index]),
      ).toBeVisible();
      await camera.show(phones[index]);
      await expect(latestScan(desk)).toContainText(`Table ${index + 1}, round ${place + 1}`);
      await expect(latestScan(desk)).toContainText(
        `${pointsIn(games, 'a')} for ${names.a}, ${pointsIn(games, 'b')} for ${names.b}`,
      );
      camera.clear();

      const online = await twin.phone(index + 1);
      const rated = SIDES.map((side) => ({ kind: 'rate', side, rating: ratings[side] }) as const);
      await online.send(tapped(await online.newSheet(), ...games, 'submit', ...rated));
    }
    await expect(desk.getByText('No table has a result to turn in.')).toBeVisible();
    expect(await ratingsOf(event, roundId)).toEqual(matches.map(({ ratings }) => ratings));
    expect(await ratingsOf(event, roundId)).toEqual(await ratingsOf(twin, twinRoundId));
  }

  expect(await event.standings()).toEqual(await twin.standings());
  expect((await event.standings()).reduce((sum, { points }) => sum + points, 0)).toBe(140);
  expect(await beeps()).toEqual(Array(4).fill(1047));
  expect(asked.filter((url) => !url.startsWith(host.address))).toEqual([]);
  expect((await event.ok('GET', 'connections')).ever).toEqual([]);
});

test("the longest match's code is read from a 320 px screen, in blurred and tilted 640×480 pictures", async ({
  server,
  device,
  deskOf,
  camera,
  scanningDesk,
}) => {
  const { event, a, b } = await firstTable(server);
  await event.ok('PATCH', '', { siteAddress: host.address });
  const [slip] = await printedSlips(await deskOf(server), server.origin, event, 1);
  const phone = await offlinePhone(device);
  // A game a minute, through the 18 minutes and their 3 of grace, and everything that a monitor can say.
  const games = Array.from({ length: 21 }, (_, place) => SIDES[Number(place % 3 === 0)]);
  const most = {
    teamwork: 5,
    sportsmanship: 5,
    nominatedForTeamwork: true,
    nominatedForSportsmanship: true,
    compliment: SENTENCES.join(' '),
  };
  await playOnPad(phone, slip, { a, b }, { games, ratings: { a: most, b: most } });

  const { desk } = await scanningDesk(event.id);
  const poses = [
    {},
    { roll: -25, yaw: -25, pitch: 15 },
    { roll: 40, yaw: 10, pitch: -25 },
    { roll: 5, yaw: 35 },
  ];
  for (const [place, pose] of poses.entries()) {
    await camera.show(phone, { ...HELD_UP, ...pose });
    await desk.reload();
    await tap(desk, 'Turn on the camera');
    await expect(latestScan(desk)).toContainText(`140 for ${a}, 70 for ${b}`);
    await expect(latestScan(desk)).toContainText(place === 0 ? 'Saved.' : 'already saved');
  }
  expect(
    await desk.locator('video').evaluate((video: HTMLVideoElement) => [video.videoWidth, video.videoHeight]),
  ).toEqual([640, 480]);
  const [{ roundId }] = (await event.floor()).matches;
  expect(await ratingsOf(event, roundId)).toEqual([{ a: most, b: most }]);
});

test('a match on /m is scanned when the Wi-Fi dies, and counts once when it is back', async ({
  server,
  device,
  camera,
  scanningDesk,
}) => {
  const { event, link, a, b, atDesk, stored } = await firstTable(server);
  const phone = await device(SMALL_PHONE);
  const wifi = await wifiOf(phone);
  await startScoring(phone, link);
  await tap(phone, won(a), won(a));
  await expect.poll(atDesk).toMatchObject({ progress: { points: { a: 20, b: 0 } } });
  await expectCodesFetched(phone);
  await wifi('off');
  await tap(phone, 'Undo', won(b), won(b), 'Finish match', 'Submit the result');
  await tap(phone, 'Show it at the desk');
  await expectCode(phone);

  const { desk } = await scanningDesk(event.id);
  await tap(desk, 'Turn on the camera');
  await camera.show(phone);
  await expect(latestScan(desk)).toContainText('Saved.');
  const once = { result: { points: { a: 10, b: 20 } }, revision: 1, doubts: [] };
  expect(await atDesk()).toMatchObject(once);

  await wifi('on');
  await expectReceived(phone);
  expect(await atDesk()).toMatchObject(once);
  expect((await stored()).map(({ scan }) => scan)).toEqual([undefined]);
});
