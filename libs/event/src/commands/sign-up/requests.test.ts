import { LIMITS } from '@plunge/contracts';
import { signUp } from '../../testing/coach';
import { expectRefusal } from '../../testing/refused';
import { removeChosenTeams } from '../teams/teams';
import { dropRequest } from './coach-requests';
import { editOwnTeam } from './coach-teams';
import { answerRequest } from './desk';

async function closed() {
  const day = await signUp(['Ants']);
  await day.oak.enter('Owls', { players: ['Ada'] });
  await day.close();
  const answer = (accept: boolean) => day.event.run(answerRequest, day.desk().requests[0].id, { accept });
  return { ...day, answer, states: () => day.oak.view().requests.map(({ state }) => state) };
}

it('closes at the deadline to the millisecond, and opens again when it is lifted', async () => {
  const { event, oak, set } = await signUp();
  event.freezeTime();
  await set({ deadline: event.now + 1 });
  expect((await oak.enter('Owls')).outcome).toBe('entered');
  event.now++;
  expect([oak.view().state, (await oak.enter('Jays')).outcome]).toEqual(['closed', 'requested']);
  await set({ deadline: null });
  expect((await oak.enter('Jays')).outcome).toBe('entered');
  expect(oak.view().requests).toMatchObject([{ state: 'accepted' }]);
});

it('adds a team only once accepted, even over a cap, and an undo opens the request again', async () => {
  const { event, oak, desk, cap, names, answer, states, latest } = await closed();
  await cap(2);
  const asked = await oak.enter('Bo Peeps', { players: ['Bo Li'] });
  expect(await oak.enter('Bo Peeps', { players: ['Bo Li'] })).toEqual(asked);
  expect(desk().requests).toMatchObject([
    { kind: 'add', team: 'Bo Peeps', current: null, overCap: 'division', namedAfterPlayer: true },
  ]);
  expect(names()).toEqual(['Ants', 'Owls']);
  await answer(true);
  expect((await latest()).summary).toBe('Accepted the request from Oak to add Bo Peeps.');
  await event.run(answerRequest, asked.id, { accept: true });
  await expectRefusal(event.run(answerRequest, asked.id, { accept: false }), 'conflict');
  expect([names(), states()]).toEqual([['Ants', 'Owls', 'Bo Peeps'], ['accepted']]);
  await event.undo();
  expect(desk().requests).toMatchObject([{ asked: { players: ['Bo Li'] } }]);
});

it("tells the coach of a refusal, keeps none of its children's names, and lets them clear it", async () => {
  const { event, oak, elm, answer } = await closed();
  const { id } = await oak.edit('Owls', { players: ['Bo'] });
  await answer(false);
  expect(oak.view().requests).toMatchObject([{ kind: 'change', state: 'declined', team: 'Owls', asked: {} }]);
  expect(event.team('Owls').players).toEqual(['Ada']);
  await expectRefusal(elm.run(dropRequest, id), 'not-found');
  await oak.run(dropRequest, id);
  expect(event.facts.entries.all).toEqual([]);
});

it('keeps one request for a team, under a new id whenever it changes, and drops it when nothing is left', async () => {
  const { event, oak, desk } = await closed();
  const first = await oak.edit('Owls', { players: ['Bo'] });
  await oak.edit('Owls', { name: 'Jays' });
  expect(desk().requests).toMatchObject([{ asked: { name: 'Jays', players: ['Bo'] } }]);
  await expectRefusal(event.run(answerRequest, first.id, { accept: true }), 'not-found');
  await oak.edit('Owls', { name: 'Owls', players: ['Ada'] });
  expect(desk().requests).toEqual([]);
  await oak.edit('Owls', { name: 'Jays' });
  await oak.withdraw('Owls');
  await oak.withdraw('Owls');
  expect(desk().requests).toMatchObject([{ kind: 'withdraw' }]);
});

it('saves an access need at once, beside a request, and a double tap adds nothing', async () => {
  const { event, oak, desk } = await closed();
  const { id, version } = oak.team('Owls');
  const change = { version, players: ['Bo'], accessNeed: 'Ramp' };
  expect(await oak.run(editOwnTeam, id, change)).toEqual(await oak.run(editOwnTeam, id, change));
  expect(event.team('Owls')).toMatchObject({ players: ['Ada'], accessNeed: 'Ramp' });
  await oak.edit('Owls', { accessNeed: 'Quiet room' });
  expect(desk().requests).toMatchObject([{ asked: { players: ['Bo'] }, changedSince: false }]);
});

it("warns of the desk's later edit, and replaces only what was asked", async () => {
  const { event, oak, desk, answer } = await closed();
  await oak.edit('Owls', { players: ['Bo'] });
  await event.changeTeam('Owls', { name: 'Jays' });
  expect(desk().requests).toMatchObject([
    { team: 'Jays', changedSince: true, current: { players: ['Ada'] } },
  ]);
  await answer(true);
  expect(event.team('Jays').players).toEqual(['Bo']);
});

it('cannot accept a name that has been taken since', async () => {
  const { event, oak, answer, states } = await closed();
  await oak.edit('Owls', { name: 'Jays' });
  await event.addTeams([{ name: 'Jays' }]);
  await expectRefusal(answer(true), 'conflict');
  expect(states()).toEqual(['open']);
});

it('follows a waitlisted team to its place', async () => {
  const { event, oak, cap, close } = await signUp();
  await cap(0);
  await oak.enter('Owls');
  await close();
  const { id } = await oak.edit('Owls', { players: ['Bo'] });
  await cap(1);
  await event.run(answerRequest, id, { accept: true });
  expect(event.team('Owls').players).toEqual(['Bo']);
});

it("closes a request that the desk's own work has overtaken", async () => {
  const { event, oak, states } = await closed();
  await oak.withdraw('Owls');
  await event.run(removeChosenTeams, { teamIds: [event.team('Owls').id] });
  expect(states()).toEqual(['accepted']);
  await event.undo();
  await oak.edit('Owls', { players: ['Bo'] });
  await event.changeTeam('Owls', { schools: ['Elm'], name: 'Elms' });
  expect(oak.view().requests).toMatchObject([{ state: 'declined', team: 'Owls' }]);
});

it('makes every change a request once a round is published, with no deadline', async () => {
  const { event, oak, desk } = await signUp(['Ants']);
  await oak.enter('Owls');
  await event.publish();
  const { matches, teams } = event.facts;
  await oak.enter('Jays');
  await oak.edit('Owls', { name: 'Larks' });
  const { id } = await oak.withdraw('Owls');
  expect([event.facts.matches.all, event.facts.teams.all]).toEqual([matches.all, teams.all]);
  expect([oak.view().state, desk().started]).toEqual(['started', true]);
  await event.run(answerRequest, id, { accept: true });
  expect(oak.team('Owls').status).toBe('withdrawn');
  expect(event.floor().matches[0].result).toMatchObject({ kind: 'forfeit' });
});

it('limits the open requests of one link, and the answers that are kept', async () => {
  const { oak, answer, states } = await closed();
  for (let count = 0; count < LIMITS.coachRequests; count++) await oak.enter(`Team ${count}`);
  await expectRefusal(oak.enter('One more'), 'too-large');
  for (let count = 0; count < LIMITS.coachRequests + 5; count++) {
    await answer(false);
    await oak.enter(`Other ${count}`);
  }
  expect(states()).toHaveLength(2 * LIMITS.coachRequests);
});

it('lets no second phone replace a request that it has not seen', async () => {
  const { oak, desk } = await closed();
  const { id, version } = oak.team('Owls');
  await oak.edit('Owls', { players: ['Ada', 'Bo'] });
  await expectRefusal(oak.run(editOwnTeam, id, { version, players: ['Ada', 'Cy'] }), 'conflict');
  await oak.withdraw('Owls');
  await expectRefusal(oak.run(editOwnTeam, id, { version, name: 'Jays' }), 'conflict');
  expect(desk().requests).toMatchObject([{ kind: 'withdraw' }]);
});

it("still warns of the desk's edit after the coach adds to the request", async () => {
  const { event, oak, desk } = await closed();
  await oak.edit('Owls', { players: ['Bo'] });
  await event.changeTeam('Owls', { players: ['Cy'] });
  await oak.edit('Owls', { name: 'Jays' });
  expect(desk().requests).toMatchObject([{ asked: { players: ['Bo'] }, changedSince: true }]);
});

it('saves a request with the next edit once the deadline is lifted, but not over an edit of the desk', async () => {
  const { event, oak, desk, set, close } = await closed();
  await oak.edit('Owls', { players: ['Bo'] });
  await set({ deadline: null });
  await oak.edit('Owls', { name: 'Jays' });
  expect([event.team('Jays').players, desk().requests]).toEqual([['Bo'], []]);

  await close();
  await oak.edit('Jays', { players: ['Cy'] });
  await event.changeTeam('Jays', { players: ['Di'] });
  await set({ deadline: null });
  await oak.edit('Jays', { name: 'Larks' });
  expect([event.team('Larks').players, desk().requests.length]).toEqual([['Di'], 1]);
});

it('keeps the players and the access need of a waiting team that the desk enters by name', async () => {
  const { event, oak, cap, close, waiting } = await signUp();
  await cap(0);
  await oak.enter('Owls', { players: ['Ada'], accessNeed: 'Ramp' });
  await close();
  await oak.enter('Jays', { players: ['Bo'], accessNeed: 'Quiet room' });
  await event.addTeams([
    { name: 'Owls', schools: ['Oak'] },
    { name: 'Jays', schools: ['Oak'], players: ['Cy'] },
  ]);
  expect(oak.view().teams).toMatchObject([
    { players: ['Ada'], accessNeed: 'Ramp' },
    { players: ['Cy'], accessNeed: 'Quiet room' },
  ]);
  await event.undo();
  expect([waiting(), event.facts.teams.all]).toEqual([['Owls'], []]);
});
