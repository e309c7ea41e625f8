import { Client } from '../support/client';
import { publicBytes, publicPaths } from '../support/public-bytes';
import { StagedEvent } from '../support/staged-event';
import { tapped, TestEvent } from '../support/test-event';
import { TestServer, useServer } from '../support/test-server';

const server = useServer();
const twins: TestServer[] = [];
afterAll(() => Promise.all(twins.map((twin) => twin.dispose())));

const hide = (event: TestEvent, hiddenFromRound: number | null) =>
  event.ok('PATCH', 'show', { hiddenFromRound });
const awardsOf = async (event: TestEvent) =>
  (await event.organizer.snapshot('desk/{eventId}/awards', { eventId: event.id })).awards;

async function staged(teams: string, plans: Parameters<typeof StagedEvent.of>[1]) {
  const event = await server.event([...teams]);
  const day = await StagedEvent.of(event, plans);
  await server.organizer.ok('POST', 'seasons', { name: 'The year', eventIds: [event.id] });
  return { event, day };
}

/** The same event on a server of its own, from where the two can go their ways. */
async function twinOf(event: TestEvent): Promise<TestEvent> {
  const twin = new TestServer();
  twins.push(twin);
  await server.stop();
  await twin.data.copyFrom(server.data);
  await server.start();
  await twin.start();
  const organizer = Object.assign(new Client(twin.origin), { cookie: event.organizer.cookie });
  return Object.assign(Object.create(TestEvent.prototype), event, { organizer });
}

/** Does one of everything that the public must not learn of, while a hidden round of four matches is open. */
async function changeSecrets(event: TestEvent) {
  const phone = await event.phone();
  const sheet = await phone.newSheet();
  const rating = {
    kind: 'rate',
    side: 'a',
    rating: { teamwork: 5, nominatedForTeamwork: true, compliment: 'Secret praise' },
  } as const;
  expect((await phone.send(tapped(sheet, 'b', 'b', 'submit', rating))).status).toBe(200);
  const running = await event.phone(2);
  await running.send(tapped(await running.newSheet(), 'a'));
  const open = (await event.floor()).matches.filter(({ b, result, progress }) => b && !result && !progress);
  for (const [index, ending] of [{ kind: 'forfeit', absent: 'a' }, { kind: 'void' }].entries())
    await event.ok('POST', `matches/${open[index].id}/results`, {
      revision: 0,
      ending,
      reason: 'Secret reason',
    });

  const { id: teamId } = await event.team('H');
  await event.ok('POST', 'adjustments', { teamId, points: 500, reason: 'Secret reason' });
  await event.ok('PATCH', `teams/${teamId}`, { players: ['Secret child'] });
  await event.ok('POST', `teams/${teamId}/excuse`, { round: 4 });
  const teamwork = (await awardsOf(event)).find(({ kind }) => kind === 'teamwork');
  await event.ok('PUT', `awards/${teamwork?.id}/winners`, { teamIds: [teamId] });
  await event.ok('POST', 'announcements', { text: 'Secret for monitors', audience: 'monitors' });
  await event.ok('PATCH', '', { wifi: { name: 'Gym', password: 'Secret password' } });
  await event.draft();
}

async function withHiddenRounds() {
  const { event, day } = await staged('ABCDEFGHI', [
    { kind: 'swiss', plannedRounds: 4 },
    { kind: 'single-elimination', takes: { kind: 'top', count: 4 } },
  ]);
  await event.ok('PATCH', '', { wifi: { name: 'Gym', password: 'Another password' } });
  await hide(event, 2);
  await day.play(2);
  await event.publish();
  return { event, day };
}

it('gives the same public bytes for two events that differ only in their secrets', async () => {
  const { event, day } = await withHiddenRounds();
  const twin = await twinOf(event);
  await event.finishRound();
  await changeSecrets(twin);
  for (const { id, revision, b } of (await day.matches()).filter(({ round }) => round === 2)) {
    const ending = { kind: 'played', points: { a: 5, b: 75 } };
    if (b) await twin.ok('POST', `matches/${id}/results`, { revision, ending, reason: 'Secret reason' });
  }
  const bytes = await publicBytes(twin);
  expect(bytes).toEqual(await publicBytes(event));
  expect(Object.keys(bytes).length).toBeGreaterThan(20);

  await Promise.all([hide(event, null), hide(twin, null)]);
  const [ours, theirs] = [await publicBytes(event), await publicBytes(twin)];
  const differing = Object.keys(ours).filter((path) => ours[path] !== theirs[path]);
  for (const end of ['/standings', 'results.csv', 'results.html', '/round', '/rounds/2'])
    expect(differing).toContainEqual(expect.stringMatching(`${end}$`));
  expect(JSON.stringify(theirs)).not.toContain('Secret');
});

it('sends an open socket nothing when a secret changes', async () => {
  const { event } = await withHiddenRounds();
  const live = await server.stranger().connect();
  // The event's own topic goes last, so that anything that another had to say comes before the announcement.
  for (const topic of (await publicPaths(event)).topics.reverse()) await live.subscribe(topic);
  await changeSecrets(event);
  await event.ok('POST', 'announcements', { text: 'Lunch', audience: 'everyone' });
  expect((await live.next()).snapshot.announcements).toMatchObject([{ text: 'Lunch' }]);
  live.socket.terminate();
});

it('gives the same public bytes when a hidden correction changes the winner of a revealed place', async () => {
  const { event, day } = await staged('AB', [{ kind: 'swiss', plannedRounds: 2 }]);
  await hide(event, 2);
  await day.play();
  const first = (await awardsOf(event)).find(({ place }) => place === 1);
  await event.ok('POST', 'awards/reveal', { awardIds: [first?.id], revealed: true });
  const before = await publicBytes(event);
  await day.enter('B 90–10 A');
  expect(await publicBytes(event)).toEqual(before);
});
