import { rosterUpdateSchema } from '@plunge/contracts';
import { signUpChanges } from '../../queries/sign-up/changes';
import { signUp, TWO_DIVISIONS } from '../../testing/coach';
import { expectRefusal } from '../../testing/refused';
import { addDivision } from '../teams/divisions';
import { updateRoster } from '../teams/update-roster';
import type { MemoryEvent } from '../../testing/memory-event';
import { setTableLimit } from '../play/tables-in-use';
import { addVolunteer, confirmEntry } from './coach-day';
import { markChangesSeen } from './desk';

const changesOf = (event: MemoryEvent) => event.preview(({ reader }) => signUpChanges(event.facts, reader));

it('has no deadline and no cap until one is set, and can undo setting them', async () => {
  const { event, desk, set, latest } = await signUp();
  const unset = desk();
  expect(unset).toMatchObject({ deadline: null, schoolCap: null, divisions: [{ cap: null }] });
  await set({ deadline: 5, schoolCap: 2, divisionCaps: [{ divisionId: unset.divisions[0].id, cap: 8 }] });
  expect((await latest()).summary).toBe('Set the sign-up deadline. Changed the caps on teams.');
  await event.undo();
  expect(desk()).toEqual(unset);
});

it('shows who has not answered. Confirming is an answer, and no undo takes one back', async () => {
  const { event, oak, elm, desk } = await signUp([{ name: 'Ants', schools: ['Ash'] }]);
  const silent = () => desk().schools.flatMap(({ name, answeredAt }) => (answeredAt ? [] : name));
  expect(silent()).toEqual(['Ash', 'Elm', 'Oak']);
  await elm.run(confirmEntry);
  await oak.enter('Owls');
  await event.undo();
  expect(silent()).toEqual(['Ash']);
});

it('lists what coaches did since the organizer last looked, and keeps what came while they were looking', async () => {
  const { event, oak, elm, desk } = await signUp();
  await oak.enter('Owls');
  await event.addTeams([{ name: 'Ants' }]);
  const { lastChange } = desk();
  await elm.enter('Larks');
  expect((await changesOf(event)).changes).toMatchObject([
    { school: 'Elm', summary: 'Entered Larks.' },
    { school: 'Oak', summary: 'Entered Owls.', number: lastChange },
  ]);
  await event.run(markChangesSeen, { number: lastChange });
  await event.run(markChangesSeen, { number: 0 });
  expect(desk().schools.map(({ changed }) => changed)).toEqual([true, false]);
  expect(await changesOf(event)).toMatchObject({ changes: [{ school: 'Elm' }], more: false });

  await event.run(markChangesSeen, { number: 2e9 });
  await oak.edit('Owls', { players: ['Ada'] });
  expect((await changesOf(event)).changes).toMatchObject([{ summary: expect.stringContaining('Owls') }]);
});

it('gives the latest 200 of a long list', async () => {
  const { event, oak } = await signUp();
  await oak.enter('Owls');
  for (let count = 0; count < 200; count++) await oak.edit('Owls', { players: [`Player ${count}`] });
  const { changes, more } = await changesOf(event);
  expect([changes.length, more]).toEqual([200, true]);
});

it('counts teams, players and monitors against the tables', async () => {
  const { event, oak, desk, cap } = await signUp([
    ...TWO_DIVISIONS,
    { name: 'Gone', status: 'withdrawn', division: 'Junior' },
  ]);
  await cap(2);
  await oak.enter('Owls', { division: 'Junior', players: ['Ada', 'Bo'] });
  await oak.enter('Jays', { division: 'Junior', players: ['Cy'] });
  await oak.enter('Wrens', { division: 'Senior', players: ['Di'] });
  await oak.run(addVolunteer, { name: 'Pat' });
  await event.run(setTableLimit, { limit: 1 });
  expect(desk()).toMatchObject({
    totals: { teams: 4, players: 3, monitors: 1, tablesNeeded: 2, tables: 1, cardSets: null },
    divisions: [
      { teams: 2, waitlisted: 1 },
      { teams: 2, waitlisted: 0 },
    ],
    schools: [{ name: 'Elm' }, { players: 3, waitlisted: 1, monitors: 1 }],
  });
});

it('gives an event with no teams its divisions, for coaches to choose from', async () => {
  const { event, oak } = await signUp();
  const offered = () => oak.view().divisions.map(({ name }) => name);
  await event.run(addDivision, { name: 'Junior' });
  const { id } = await event.run(addDivision, { name: 'Senior' });
  await expectRefusal(event.run(addDivision, { name: 'senior' }), 'conflict');
  await event.undo();
  expect(offered()).toEqual(['Junior']);
  await event.undo();
  await oak.enter('Owls', { division: 'Senior' });
  expect([offered(), oak.team('Owls').divisionId]).toEqual([['Junior', 'Senior'], id]);
});

it('names no placeholder after a division that is there already', async () => {
  const { event, oak } = await signUp();
  await oak.enter('Owls');
  await event.run(addDivision, { name: 'Senior' });
  await oak.withdraw('Owls');
  await event.addTeams([{ name: 'Jays', division: 'Senior' }]);
  expect(event.facts.divisions.all.map(({ name }) => name)).toEqual(['Open', 'Senior']);
});

it("counts a school's spreadsheet as its answer", async () => {
  const { event, desk } = await signUp();
  const update = { school: 'Oak', teams: [{ name: 'Owls' }], missing: 'keep' };
  await event.run(updateRoster, rosterUpdateSchema.parse(update));
  expect(desk().schools.filter(({ answeredAt }) => answeredAt === null)).toMatchObject([{ name: 'Elm' }]);
});
