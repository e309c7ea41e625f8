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
  return { event, day, params: { slug: event.slug, divisionId: day.divisionId } };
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

it.each([
  ['a bracket', { kind: 'single-elimination' }],
  ['pools', { kind: 'round-robin', pools: 2, carryOver: true }],
] as const)('keeps every table as it stood while hidden rounds lead on to %s', async (_, plan) => {
  const { event, day, params } = await staged('ABCDEFG', [
    { kind: 'swiss', plannedRounds: 2 },
    { ...plan, takes: { kind: 'top', count: 4 } },
  ]);
  await hide(event, 2);
  await day.play(1);
  const report = await event.standings();
  await event.publish();
  const topic = () => server.stranger().snapshot('public/{slug}/{divisionId}/standings', params);
  const before = await topic();
  await event.finishRound();
  await day.play();
  expect(await day.places()).toMatch(/^1 /);
  expect(await event.standings()).toEqual(report);
  expect(await topic()).toEqual(before);
  expect(before).toMatchObject({ hidden: true, places: [] });
});

it('shows only the current matches of a hidden bracket, and hides an adjustment made during it', async () => {
  const { event, day, params } = await staged('ABCD', [
    { kind: 'round-robin' },
    { kind: 'single-elimination' },
  ]);
  await hide(event, 4);
  await day.play(3);
  const report = await event.standings();
  await day.play(2);
  await event.ok('POST', 'adjustments', { teamId: (await event.team('D')).id, points: 5, reason: 'Recount' });
  const stranger = server.stranger();
  expect(await event.standings()).toEqual(report);
  expect((await stranger.snapshot('public/{slug}/{divisionId}/brackets', params)).brackets).toMatchObject([
    { bracket: null },
  ]);
  expect((await stranger.snapshot('public/{slug}', params)).divisions[0].rounds).toEqual([1, 2, 3, 5]);
  const final = await stranger.snapshot('public/{slug}/{divisionId}/round', params);
  expect(final?.matches).toMatchObject([{ state: 'hidden', points: { a: 0, b: 0 } }]);
});

it('does not pass old standings off as final when a hidden stage is ended early', async () => {
  const { event, day, params } = await staged('ABCDEF', [
    { kind: 'swiss', plannedRounds: 5 },
    { kind: 'single-elimination' },
  ]);
  await hide(event, 2);
  await day.play(2);
  await event.ok('PATCH', `stages/${(await day.stages())[0].id}`, { ended: true });
  const { brackets } = await server.stranger().snapshot('public/{slug}/{divisionId}/brackets', params);
  expect(JSON.stringify(brackets)).toContain('Seed 1');
  expect(JSON.stringify(brackets)).not.toContain('"name":"A"');
});

it('gives a revealed place its true winner while the results are hidden', async () => {
  const { event, day, params } = await staged('AB', [{ kind: 'swiss', plannedRounds: 2 }]);
  await hide(event, 2);
  await day.play();
  await day.enter('B 90–10 A');
  const first = (await awardsOf(event)).find(({ place }) => place === 1);
  await event.ok('POST', 'awards/reveal', { awardIds: [first?.id], revealed: true });
  expect((await server.stranger().snapshot('public/{slug}', params)).awards).toMatchObject([
    { place: 1, winners: [{ name: 'B' }] },
  ]);
  expect((await event.standings())[0]).toMatchObject({ team: 'A', points: 30 });
});
