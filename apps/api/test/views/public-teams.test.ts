import { StagedEvent } from '../support/staged-event';
import { tapped, type TestEvent } from '../support/test-event';
import { useServer } from '../support/test-server';

const server = useServer();

async function dayOf(event: TestEvent, name: string) {
  const teamId = (await event.team(name)).id;
  return server.stranger().snapshot('public/{slug}/teams/{teamId}', { slug: event.slug, teamId });
}

const ranksOf = async (event: TestEvent, name: string) =>
  (await dayOf(event, name))?.rounds.map(({ rank }) => rank?.place);

it('ranks a team after each round that is over, and again after a correction', async () => {
  const event = await server.event(['A', 'B']);
  const day = await StagedEvent.of(event, [{ kind: 'swiss', plannedRounds: 3 }]);
  await day.play(2);
  await day.enter('B 90–10 A');
  expect(await ranksOf(event, 'A')).toEqual([1, 2]);
  await day.enter('B 20–10 A');
  await event.publish();
  expect(await ranksOf(event, 'A')).toEqual([1, 1, undefined]);
});

it("gives a team's table, its games so far and the round to come", async () => {
  const event = await server.event(['A', 'B']);
  await StagedEvent.of(event, [{ kind: 'swiss', plannedRounds: 2 }]);
  expect(await dayOf(event, 'A')).toMatchObject({ rounds: [], current: null, nextRound: 1 });
  await event.publish();
  const phone = await event.phone();
  await phone.send(tapped(await phone.newSheet(), 'a'));
  expect(await dayOf(event, 'A')).toMatchObject({
    rounds: [{ number: 1, match: { table: 1, state: 'playing', games: [{ outcome: 'a' }] } }],
    current: { clock: { spent: 0 }, waves: 1 },
    nextRound: 2,
  });
});

it("counts a table's extra time in its teams' clock", async () => {
  const event = await server.event(['A', 'B']);
  await event.publish();
  await event.ok('POST', 'clock', {
    action: 'extra-time',
    matchId: (await event.floor()).matches[0].id,
    seconds: 120,
  });
  expect((await dayOf(event, 'A'))?.current?.clock?.duration).toBe(20 * 60_000);
});

it('ends the day of a team that is knocked out, and places it at the end', async () => {
  const event = await server.event([...'ABCD']);
  await (await StagedEvent.of(event, [{ kind: 'single-elimination' }])).play();
  expect(await dayOf(event, 'D')).toMatchObject({
    rounds: [{ name: 'Semi-finals' }],
    current: null,
    nextRound: null,
    place: 3,
  });
});

it('has no day for a team of another event', async () => {
  const [event, other] = [await server.event(['A', 'B']), await server.event(['C', 'D'])];
  const teamId = (await other.team('C')).id;
  expect(
    await server.stranger().snapshot('public/{slug}/teams/{teamId}', { slug: event.slug, teamId }),
  ).toBeNull();
});

it('saves the results as a page that fetches nothing, with names as they were typed', async () => {
  const event = await server.event(['<script>alert(1)</script>', 'A & "B"'], '</title><b>Plunge');
  await event.publish();
  await event.finishRound();
  const html = await server.stranger().ok('GET', `public/events/${event.slug}/results.html`);
  expect(html).toContain('>1</td><td>&#60;script&#62;alert(1)&#60;/script&#62;<small');
  expect(html).not.toMatch(/<script|<b>|src=|href=|url\(/);
});
