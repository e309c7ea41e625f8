import { LIMITS } from '@plunge/contracts';
import { signUp, TWO_DIVISIONS } from '../../testing/coach';
import { expectRefusal, refusalOf } from '../../testing/refused';
import { setArchived } from '../settings/change-event';
import { changeTeam } from '../teams/teams';
import { checkInOwnTeams } from './coach-day';
import { editOwnTeam, withdrawOwnTeam } from './coach-teams';

it('enters a team for the school, in a step of History that names no child and can be undone', async () => {
  const { event, oak, names, latest } = await signUp(['Ants']);
  const answer = await oak.enter('Owls', { players: ['Ada Byron'], accessNeed: 'Ramp' });
  expect(answer).toEqual({ id: event.team('Owls').id, outcome: 'entered' });
  expect(event.team('Owls')).toMatchObject({ schools: ['Oak'], players: ['Ada Byron'], accessNeed: 'Ramp' });
  expect(event.desk().tables).toHaveLength(1);
  expect(await latest()).toMatchObject({ by: 'Oak', summary: 'Entered Owls.', state: 'undoable' });
  await event.undo();
  expect(names()).toEqual(['Ants']);
});

it('adds nothing for a double tap, and refuses another team of the same name at its field', async () => {
  const { event, oak, elm, names } = await signUp();
  const first = await oak.enter('Owls', { players: ['Ada'] });
  const { lastAction } = event.facts.event;
  expect(await oak.enter('Owls', { players: ['Ada'] })).toEqual(first);
  expect([names(), event.facts.event.lastAction]).toEqual([['Owls'], lastAction]);
  for (const attempt of [() => oak.enter('Owls'), () => elm.enter('OWLS', { players: ['Ada'] })])
    expect(await refusalOf(attempt)).toMatchObject({ code: 'conflict', path: ['name'] });
  expect(await refusalOf(oak.enter('\u200b'))).toMatchObject({ code: 'bad-input', path: ['name'] });
});

it('takes a division by its name or id, and never makes one', async () => {
  const { event, oak } = await signUp(TWO_DIVISIONS);
  const [junior, senior] = event.facts.divisions.all;
  await oak.enter('Owls', { division: 'senior' });
  await oak.enter('Larks', { division: junior.id });
  expect(oak.view().teams.map(({ divisionId }) => divisionId)).toEqual([senior.id, junior.id]);
  for (const division of [undefined, '', 'Middle'])
    expect(await refusalOf(oak.enter('Jays', { division }))).toMatchObject({ path: ['division'] });
});

it('edits and withdraws, and each can be undone', async () => {
  const { event, oak, names, latest } = await signUp(TWO_DIVISIONS);
  await oak.enter('Owls', { division: 'Junior', players: ['Ada'], accessNeed: 'Ramp' });
  const entered = oak.team('Owls');
  await oak.edit('Owls', { name: 'Larks', players: ['Bo'], division: 'Senior', accessNeed: '' });
  expect(oak.team('Larks')).toMatchObject({
    ...{ players: ['Bo'], accessNeed: '' },
    divisionId: event.team('Bees').divisionId,
  });
  const edit = await latest();
  expect(await oak.withdraw('Larks')).toMatchObject({ outcome: 'withdrawn' });
  expect(names()).toEqual(['Ants', 'Bees']);
  await event.undo();
  await event.undo(edit.id);
  expect(oak.team('Owls')).toEqual(entered);
});

it("never overwrites the desk's edit or another phone's, though a check-in or a repeat is no conflict", async () => {
  const { event, oak } = await signUp();
  await oak.enter('Owls', { players: ['Ada'] });
  const { id, version } = oak.team('Owls');
  await oak.run(checkInOwnTeams, { teamIds: [id], status: 'present' });
  await oak.run(editOwnTeam, id, { version, players: ['Bo'] });
  await oak.run(editOwnTeam, id, { version, players: ['Bo'] });
  await expectRefusal(oak.run(editOwnTeam, id, { version, players: ['Cy'] }), 'conflict', /Someone else/);

  const seen = oak.team('Owls').version;
  await event.changeTeam('Owls', { players: ['Di'] });
  await expectRefusal(oak.run(editOwnTeam, id, { version: seen, players: ['Bo', 'Cy'] }), 'conflict');
  expect(event.team('Owls').players).toEqual(['Di']);
});

it("is seen by a desk's check for unseen edits", async () => {
  const { event, oak } = await signUp();
  const { id } = await oak.enter('Owls');
  const desk = { id: 'desk', seen: event.facts.event.lastAction };
  await oak.edit('Owls', { players: ['Ada'] });
  await expectRefusal(
    event.act((transaction) => changeTeam(transaction, id, { players: ['Bo'] }), { desk }),
    'conflict',
    /^Oak changed this/,
  );
});

it("finds no other school's team, entered or waitlisted", async () => {
  const { oak, elm, cap } = await signUp();
  await cap(1);
  for (const name of ['Owls', 'Larks']) {
    await oak.enter(name);
    const { id, version } = oak.team(name);
    await expectRefusal(elm.run(editOwnTeam, id, { version, name: 'Ours' }), 'not-found');
    await expectRefusal(elm.run(withdrawOwnTeam, id), 'not-found');
    await expectRefusal(elm.run(checkInOwnTeams, { teamIds: [id], status: 'present' }), 'not-found');
  }
  expect(elm.view().teams).toEqual([]);
});

it('shows a team of several schools by name alone, and lets no coach change it', async () => {
  const { event, oak } = await signUp([{ name: 'Mixed', schools: ['oak', 'Elm'], players: ['Ada'] }]);
  await event.changeTeam('Mixed', { accessNeed: 'Ramp' });
  expect(oak.team('Mixed')).toMatchObject({ shared: true, players: [], accessNeed: '', version: '' });
  await expectRefusal(oak.edit('Mixed', { players: [] }), 'forbidden');
  await expectRefusal(oak.withdraw('Mixed'), 'forbidden');
  // Were this a repeat, it would confirm a guess at the other school's players.
  await expectRefusal(oak.enter('Mixed', { players: ['Ada'], accessNeed: 'Ramp' }), 'conflict');
});

it('leaves a team that the desk withdrew as it is', async () => {
  const { event, oak } = await signUp();
  await oak.enter('Owls');
  await event.changeTeam('Owls', { status: 'withdrawn' });
  await expectRefusal(oak.edit('Owls', { name: 'Larks' }), 'conflict', /has withdrawn/);
  await oak.withdraw('Owls');
  expect(event.team('Owls').status).toBe('withdrawn');
});

it('limits the teams of one link, and takes nothing for an archived event', async () => {
  const { event, oak, elm, cap } = await signUp();
  await cap(2);
  for (let count = 0; count < LIMITS.coachTeams; count++) await oak.enter(`Team ${count}`);
  await expectRefusal(oak.enter('One more'), 'too-large');
  await event.run(setArchived, { archived: true });
  await expectRefusal(elm.enter('Owls'), 'conflict', /is over/);
});
