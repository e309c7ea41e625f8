import { useServer } from '../support/test-server';

const server = useServer();
const FOUR = ['Ants', 'Bees', 'Cranes', 'Doves'];

/** A desk that sees nothing after this moment. */
async function deskAt(event, name) {
  const { lastAction } = await event.desk();
  return (method, path, body?) =>
    server.organizer.send(method, `events/${event.id}/${path}`, body, {
      'plunge-desk': `${name} ${lastAction}`,
    });
}

it("refuses an edit over another desk's unseen one, but not over its own or beside it", async () => {
  const event = await server.event(FOUR);
  const team = `teams/${(await event.team('Ants')).id}`;
  const [one, other] = [await deskAt(event, 'one'), await deskAt(event, 'other')];
  expect((await one('PATCH', team, { name: 'Otters' })).status).toBe(204);
  expect((await one('PATCH', team, { name: 'Owls' })).status).toBe(204);
  expect((await other('PATCH', team, { schools: ['Oak'] })).status).toBe(204);
  expect((await other('PATCH', team, { name: 'Hawks' })).body.message).toMatch(/Renamed Otters to Owls/);
  expect((await other('DELETE', team)).body.message).toMatch(/Renamed Otters to Owls/);
  expect((await event.desk()).teams[0]).toMatchObject({ name: 'Owls', schools: ['Oak'] });
});

it.each([
  ['Pair again', ({ stageId }) => ['POST', 'rounds', { rounds: [{ stageId, number: 1 }], again: true }]],
  ['Discard', ({ roundId }) => ['DELETE', `rounds/${roundId}`]],
])("refuses %s over another desk's unseen swap, until it has been seen", async (_, request) => {
  const event = await server.event(FOUR);
  const [{ stageId }] = (await event.nextRounds()).rounds;
  const [roundId] = await event.draft();
  const stale = await deskAt(event, 'stale');
  await event.ok('POST', `rounds/${roundId}/swap`, {
    teamIds: (await event.floor()).matches.map(({ a }) => a),
  });
  const swapped = await event.floor();

  const { status, body } = await stale(...request({ stageId, roundId }));
  expect([status, body.message]).toEqual([409, expect.stringMatching(/Swapped/)]);
  expect(await event.floor()).toEqual(swapped);
  const current = await deskAt(event, 'stale');
  expect((await current(...request({ stageId, roundId }))).status).toBeLessThan(300);
});

it('does not mark late a team that another desk has added unseen', async () => {
  const event = await server.event(FOUR);
  const stale = await deskAt(event, 'stale');
  await event.ok('POST', 'teams', { teams: [{ name: 'Elks' }] });
  expect((await stale('POST', 'check-in/close')).body.message).toMatch(/Added Elks/);
});

it.each([
  ['adjustments', (teamId, other) => ({ teamId, points: other ? 5 : -5, reason: 'Why' })],
  ['announcements', (_, other) => ({ text: other ? 'Tea' : 'Lunch', audience: 'everyone' })],
  ['awards', (_, other) => ({ title: other ? 'Poise' : 'Grit', divisionId: null })],
])('adds to %s once when two desks add the same, and twice when they differ', async (path, body) => {
  const event = await server.event(FOUR);
  const { id } = await event.team('Ants');
  const stale = await deskAt(event, 'stale');
  await event.ok('POST', path, body(id, false));
  expect((await stale('POST', path, body(id, false))).body.message).toMatch(/did the same/);
  expect((await stale('POST', path, body(id, true))).status).toBeLessThan(300);
});

it('undoes a step once, however often it is asked', async () => {
  const event = await server.event(FOUR);
  await event.ok('PATCH', `teams/${(await event.team('Ants')).id}`, { name: 'Otters' });
  const [{ id }] = (await event.ok('GET', 'history')).actions;
  const answers = await Promise.all([1, 2].map(() => event.send('POST', `history/${id}/undo`)));
  expect(answers.map(({ status }) => status).sort()).toEqual([204, 409]);
  expect((await event.desk()).teams[0].name).toBe('Ants');
});
