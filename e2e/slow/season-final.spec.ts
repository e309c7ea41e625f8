import { finishedEvent } from '../../apps/api/test/support/season';
import { TestEvent } from '../../apps/api/test/support/test-event';
import { PHONE } from '../testing/browser';
import { button, goTo, link } from '../testing/desk';
import { printedPages } from '../testing/files';
import { expect, test } from '../testing/fixtures';
import { expectReceived, startScoring, tap, wifiOf, won } from '../testing/monitor';

/** In the order of finishing. Of n teams, each gets 10 + 90 × (teams below it) / (n − 1), rounded down. */
const QUALIFIERS = {
  // 100, 70, 40 and 10
  North: ['Alamo@Oak', 'Boston@Elm', 'Concord@Ash', 'Dover@Oak'],
  // 100, 55 and 10
  South: ['Boston@Elm', 'Erie@Fir', 'Alamo@Oak'],
  // 100, 77, 55, 32 and 10
  West: ['Fargo@Ash', 'Erie@Fir', 'Gary@Elm', 'Concord@Ash', 'Dover@Oak'],
};
const TEAM_POINTS = {
  Boston: 70 + 100,
  Erie: 55 + 77,
  Alamo: 100 + 10,
  Fargo: 100,
  Concord: 40 + 32,
  Gary: 55,
  Dover: 10 + 10,
};
const SCHOOL_POINTS = { Elm: 70 + 100 + 55, Ash: 40 + (100 + 32), Fir: 55 + 77, Oak: 100 + 10 + 10 + 10 };

test('three qualifiers make a season and a final, whose packets are printed', async ({
  server,
  deskOf,
  device,
}) => {
  test.slow();
  const organizer = await server.organizer();
  for (const [index, [name, teams]] of Object.entries(QUALIFIERS).entries())
    await (
      await finishedEvent(organizer, `${name} Qualifier`, teams)
    ).ok('PATCH', '', { date: `2026-03-1${index}` });

  const desk = await deskOf(server);
  await desk.goto(`${server.origin}/desk/seasons`);
  await button(desk, 'New season').click();
  await desk.getByLabel('Season name').fill('County League');
  for (const name of Object.keys(QUALIFIERS))
    await desk.getByRole('checkbox', { name: `${name} Qualifier` }).check();
  await button(desk, 'Create the season').click();
  const { search } = new URL(
    await desk.getByRole('textbox', { name: 'Link to the public page' }).inputValue(),
  );

  await button(desk, 'Make a final').click();
  const listOf = (name: string) =>
    desk.getByRole('group', { name: `${name} Qualifier` }).getByRole('listitem');
  await expect(listOf('South')).toHaveText([
    /Boston.*Already qualified/,
    /Erie.*Qualified/,
    /Alamo.*Already qualified/,
  ]);
  await desk.getByRole('checkbox', { name: "Can't come: Gary" }).check();
  await expect(listOf('West')).toHaveText([
    /Fargo.*Qualified/,
    /Erie.*Already qualified/,
    /Gary.*Declined/,
    /Concord.*Qualified/,
    /Dover.*Next in line/,
  ]);
  await button(desk, 'Make the final').click();
  await expect(desk.getByRole('cell', { name: 'Child of Concord' })).toBeVisible();

  const parent = await device(PHONE);
  await parent.goto(`${server.origin}/season${search}`);
  const expectTable = async (points: Record<string, number>) => {
    await expect(parent.locator('pc-season-standings .opener')).toHaveText(Object.keys(points));
    await expect(parent.locator('pc-season-standings .points')).toHaveText(Object.values(points).map(String));
  };
  await expectTable(TEAM_POINTS);
  const finalists = parent.getByRole('row').filter({ hasText: 'Qualified for the final' });
  await expect(finalists.getByRole('button')).toHaveText(['Boston', 'Erie', 'Alamo', 'Fargo', 'Concord']);
  await button(parent, 'Schools').click();
  await expectTable(SCHOOL_POINTS);

  const { id, slug } = (await organizer.ok('GET', 'events')).events.find(
    ({ name }) => name === 'County League Final',
  );
  const final = new TestEvent(organizer, id, slug);
  const { divisions, teams } = await final.desk();
  const seeds = divisions[0].stages[0].plan.seeding?.map(
    (teamId) => teams.find((team) => team.id === teamId)?.name,
  );
  expect(seeds).toEqual(['Alamo', 'Fargo', 'Boston', 'Erie', 'Concord']);
  for (let round = 1; round <= 5; round++) {
    await final.publish();
    await final.finishRound();
  }

  await goTo(desk, 'Awards');
  await link(desk, 'School packets').click();
  await desk.evaluate(() => (window.print = () => document.body.setAttribute('data-printed', '')));
  await button(desk, 'Print 4 packets').click();
  await expect(desk.locator('body')).toHaveAttribute('data-printed');
  const oak = desk.getByRole('region', { name: 'Packet for Oak' });
  await expect(oak).toContainText(/Alamo.*Finished 1st of 5.*Child of Alamo/);
  await expect(oak).not.toContainText('Child of Boston');
  await expect(desk.getByRole('region', { name: 'Packet for Ash' })).toContainText(/Finished 2nd of 5/);
  // A report for each of the four schools, and a certificate for each of the five teams.
  expect(await printedPages(desk, 'packets of the final')).toHaveLength(4 + 5);
});

test("last week's tent opens the next meeting, and its late sheet still counts", async ({
  server,
  deskOf,
  device,
}) => {
  const first = await server.event(['Owls', 'Foxes', 'Hawks', 'Otters'], 'Friday Club');
  await first.publish();
  const tent = `${server.origin}/m#${(await first.phone()).code}`;
  const [{ id: matchId, teams }] = (await (await first.phone()).view()).matches;
  const phone = await device(PHONE);
  const wifi = await wifiOf(phone);
  await startScoring(phone, tent);
  await wifi('off');
  await tap(phone, won(teams.a.name), 'Finish match', 'Submit the result');
  await phone.goto('about:blank');
  const watching = await device(PHONE);
  await watching.goto(`${server.origin}/m#${(await first.phone(2)).code}`);
  await expect(button(watching, 'Yes, start scoring')).toBeVisible();

  const desk = await deskOf(server);
  await desk.goto(`${server.origin}/desk/events/${first.id}/files`);
  await button(desk, 'Next meeting').click();
  await button(desk, 'Move the codes anyway').click();
  await expect(button(desk, 'Pair round 1')).toBeVisible();
  await expect(watching.getByText('Friday Club #2').first()).toBeVisible();
  const { later } = await first.ok('GET', 'next-meeting');
  const second = new TestEvent(first.organizer, later.id, later.slug);
  await second.publish();

  await wifi('on');
  await phone.goto(tent);
  const resultOf = async () => (await first.floor()).matches.find(({ id }) => id === matchId)?.result;
  await expect.poll(resultOf).toMatchObject({ points: { a: 10, b: 0 } });
  await tap(phone, 'Yes, start scoring', won((await (await second.phone()).view()).matches[0].teams.b.name));
  const scores = async () => (await second.floor()).matches.flatMap(({ progress }) => progress?.points ?? []);
  await expect.poll(scores).toEqual([{ a: 0, b: 10 }]);
  await expectReceived(phone);
  expect((await second.floor()).strays).toEqual([]);
});
