import { rosterUpdateSchema } from '@plunge/contracts';
import { signUp, TWO_DIVISIONS } from '../../testing/coach';
import { expectRefusal, refusalOf } from '../../testing/refused';
import { removeDivision } from '../teams/divisions';
import { previewRosterUpdate, removeChosenTeams } from '../teams/teams';
import { admitWaitlisted, changeSignUp, removeWaitlisted } from './desk';
import { changeSchool } from './schools';

/** Owls has the only place. Larks, of Elm, is first in line, and Jays second. */
async function full() {
  const day = await signUp();
  await day.cap(1);
  await day.oak.enter('Owls');
  await day.elm.enter('Larks', { players: ['Ada'], accessNeed: 'Ramp' });
  await day.oak.enter('Jays');
  return day;
}
type Full = Awaited<ReturnType<typeof full>>;

it('gives the last place to one coach, and tells the next where they stand', async () => {
  const { oak, elm, names, waiting } = await full();
  expect([names(), waiting()]).toEqual([['Owls'], ['Larks', 'Jays']]);
  expect(oak.team('Jays')).toMatchObject({
    status: 'waitlisted',
    waiting: { place: 2, waitsFor: 'division' },
  });
  expect(oak.view().divisions[0].placesLeft).toBe(0);
  expect(await oak.enter('Jays')).toEqual({ id: oak.team('Jays').id, outcome: 'waitlisted' });
  await expectRefusal(elm.enter('Jays'), 'conflict');
});

it.each<[string, (day: Full) => Promise<unknown>]>([
  ["a coach's withdrawal", ({ oak }) => oak.withdraw('Owls')],
  ["the desk's withdrawal", ({ event }) => event.changeTeam('Owls', { status: 'withdrawn' })],
  ['a removal', ({ event }) => event.run(removeChosenTeams, { teamIds: [event.team('Owls').id] })],
  ['a move', ({ event }) => event.changeTeam('Owls', { division: 'Senior' })],
  ['a raised cap', ({ cap }) => cap(2)],
  ['an undo', async ({ event }) => event.undo((await event.history())[2].id)],
])('fills the place that %s frees, and an undo puts the line back', async (_, free) => {
  const day = await full();
  const { event, elm, names, waiting, latest } = day;
  const { id, version } = elm.team('Larks');
  await free(day);
  expect(event.team('Larks')).toMatchObject({ id, schools: ['Elm'], players: ['Ada'], accessNeed: 'Ramp' });
  expect(elm.team('Larks')).toMatchObject({ version, held: true, waiting: null });
  expect(waiting()).toEqual(['Jays']);
  expect((await latest()).summary).toMatch(/\. Larks got a place from the waitlist\.$/);
  await event.undo();
  expect([names(), waiting()]).toEqual([['Owls'], ['Larks', 'Jays']]);
});

it('puts a team that an undo brings back ahead of one that joined since', async () => {
  const { event, oak, waiting, latest } = await full();
  await oak.withdraw('Jays');
  const left = await latest();
  await oak.enter('Wrens');
  await event.undo(left.id);
  expect(waiting()).toEqual(['Larks', 'Jays', 'Wrens']);
});

it("passes over a team that its school's cap keeps out, until that school has room", async () => {
  const { event, oak, elm, set, cap, names, waiting } = await signUp();
  await set({ schoolCap: 1 });
  await cap(1);
  for (const name of ['Owls', 'Jays', 'Wrens']) await oak.enter(name);
  await elm.enter('Larks');
  expect(oak.team('Jays').waiting?.waitsFor).toBe('school');
  await cap(null);
  expect(names()).toEqual(['Owls', 'Larks']);
  await event.run(changeSchool, oak.id, { cap: 2 });
  expect([oak.view().school.cap, waiting()]).toEqual([2, ['Wrens']]);
});

it('binds no desk, and a lowered cap removes nobody', async () => {
  const { event, elm, oak, cap, names, waiting } = await full();
  await event.addTeams([{ name: 'Ants' }]);
  await event.run(admitWaitlisted, oak.team('Jays').id);
  await cap(0);
  expect(names()).toEqual(['Owls', 'Ants', 'Jays']);
  const { id } = elm.team('Larks');
  await event.run(removeWaitlisted, id);
  expect(waiting()).toEqual([]);
  await expectRefusal(event.run(admitWaitlisted, id), 'not-found');
});

it('goes on after the deadline, and stops when round 1 is published', async () => {
  const { event, oak, cap, close, names } = await full();
  await close();
  await cap(2);
  await event.publish();
  await cap(null);
  expect(names()).toEqual(['Owls', 'Larks']);
  expect(oak.team('Jays').waiting?.waitsFor).toBe('organizer');
  expect(await oak.withdraw('Jays')).toMatchObject({ outcome: 'withdrawn' });
});

it('keeps the place in line of a team that is edited, unless it changes division', async () => {
  const { event, oak, cap, waiting } = await signUp(TWO_DIVISIONS);
  await cap(1, 0);
  await cap(1, 1);
  await oak.enter('Owls', { division: 'Junior' });
  await oak.enter('Jays', { division: 'Senior' });
  await oak.edit('Owls', { name: 'Larks', players: ['Ada'] });
  expect(waiting()).toEqual(['Larks', 'Jays']);
  expect(await oak.edit('Larks', { division: 'Senior' })).toMatchObject({ outcome: 'waitlisted' });
  expect(waiting()).toEqual(['Jays', 'Larks']);

  await cap(2, 0);
  expect(await oak.edit('Larks', { division: 'Junior' })).toMatchObject({ outcome: 'entered' });
  expect(await refusalOf(oak.edit('Larks', { division: 'Senior' }))).toMatchObject({ path: ['division'] });
  expect(event.team('Larks').divisionId).toBe(event.team('Ants').divisionId);
});

it('drops a team that the desk has entered itself, and holds one whose name went to another school', async () => {
  const { event, oak, cap, waiting } = await full();
  await event.addTeams([
    { name: 'Larks', schools: ['Elm'] },
    { name: 'Jays', schools: ['Ash'] },
  ]);
  await cap(null);
  expect(waiting()).toEqual(['Jays']);
  await expectRefusal(event.run(admitWaitlisted, oak.team('Jays').id), 'conflict');
  expect(await oak.edit('Jays', { name: 'Wrens' })).toMatchObject({ outcome: 'entered' });
  expect(waiting()).toEqual([]);
});

it('lets a desk raise a cap although it has not seen who joined the line', async () => {
  const { event, elm, waiting } = await full();
  const desk = { id: 'desk', seen: event.facts.event.lastAction };
  await elm.enter('Wrens');
  const divisionCaps = [{ divisionId: event.facts.divisions.all[0].id, cap: null }];
  await event.act((transaction) => changeSignUp(transaction, { divisionCaps }), { desk });
  expect(waiting()).toEqual([]);
});

it("says in a revised list's preview who would get a place", async () => {
  const { event } = await full();
  const update = rosterUpdateSchema.parse({ teams: [{ name: 'Owls', status: 'withdrawn' }] });
  const { effects } = await event.preview((transaction) => previewRosterUpdate(transaction, update));
  expect(effects).toEqual(['Larks gets a place from the waitlist.']);
});

it('keeps a division that a team is waiting for', async () => {
  const { event, oak, cap } = await signUp(TWO_DIVISIONS);
  const { id, divisionId } = event.team('Bees');
  await cap(0, 1);
  await oak.enter('Owls', { division: 'Senior' });
  await event.run(removeChosenTeams, { teamIds: [id] });
  await expectRefusal(event.run(removeDivision, divisionId), 'conflict', /waitlisted team/);
});
