import { contactSchema, rosterUpdateSchema, type Contact } from '@plunge/contracts';
import { signUp } from '../../testing/coach';
import { MemoryEvent } from '../../testing/memory-event';
import { expectRefusal } from '../../testing/refused';
import { addMonitors } from '../play/monitors';
import { keepSchool } from '../teams/school-rows';
import { saveRosterUpdate } from '../teams/teams';
import { addSchools, changeSchool, removeSchool } from './schools';

const contact = (fields: Partial<Contact>) => contactSchema.parse(fields);
const LEE = contact({ name: 'Ms. Lee', email: 'lee@oak.example' });
const schoolsOf = (event: MemoryEvent) => event.view('desk/{eventId}/sign-up').schools;
const namesOf = (event: MemoryEvent) => schoolsOf(event).map(({ name }) => name);

it('has a row for each school that a team names, and for no misspelling that has been fixed', async () => {
  const event = await MemoryEvent.create([
    { name: 'Ants', schools: ['Oak', 'Elm'] },
    { name: 'Bees', schools: ['OAK'] },
    { name: 'Cats', schools: ['Ahs'] },
  ]);
  expect(namesOf(event)).toEqual(['Ahs', 'Elm', 'Oak']);
  await event.changeTeam('Cats', { schools: ['Ash'] });
  expect(namesOf(event)).toEqual(['Ash', 'Elm', 'Oak']);
  await event.run(keepSchool, schoolsOf(event)[0].id);
  await event.undo();
  expect(namesOf(event)).toEqual(['Ahs', 'Ash', 'Elm', 'Oak']);
});

it('adds a list in one step, merging what it knows already', async () => {
  const event = await MemoryEvent.create([{ name: 'Ants', schools: ['Oak'] }]);
  const [{ id }] = schoolsOf(event);
  const saved = await event.run(addSchools, {
    schools: [
      { name: 'oak', contacts: [LEE, contact({})] },
      { name: 'Elm', language: 'es' },
      { name: 'Oak', contacts: [contact({ name: 'Other', email: 'LEE@oak.example', phone: '555' })] },
    ],
  });
  expect(saved).toMatchObject([{ id, name: 'Oak' }, { name: 'Elm' }]);
  expect(schoolsOf(event)).toMatchObject([{ language: 'es' }, { contacts: [{ ...LEE, phone: '555' }] }]);
  expect((await event.history())[0].summary).toBe('Added the school Elm. Changed the details of Oak.');
  await event.undo();
  expect(schoolsOf(event)).toMatchObject([{ id, contacts: [] }]);
});

it("takes a roster's coaches on enrolling and on an update, but not those of a team of several schools", async () => {
  const event = await MemoryEvent.create([
    { name: 'Ants', schools: ['Oak'], coaches: [LEE] },
    { name: 'Bees', schools: ['Oak'], coaches: [LEE] },
    { name: 'Cats', schools: ['Oak', 'Elm'], coaches: [contact({ name: 'Mr. Who' })] },
  ]);
  expect(schoolsOf(event).map(({ contacts }) => contacts)).toEqual([[], [LEE]]);
  expect(JSON.stringify(event.facts.teams.all)).not.toContain('Lee');

  const ruiz = contact({ name: 'Mr. Ruiz' });
  const update = rosterUpdateSchema.parse({ teams: [{ name: 'Ants', schools: ['Oak'], coaches: [ruiz] }] });
  expect((await event.run(saveRosterUpdate, update)).effects).toEqual([
    '1 school gets coach contacts from this list.',
  ]);
  expect(schoolsOf(event)[1].contacts).toEqual([LEE, ruiz]);
  expect((await event.history())[0].summary).toBe('Added coach contacts for 1 school.');
  expect((await event.run(saveRosterUpdate, update)).effects).toEqual([]);

  await event.addTeams([{ name: 'Dogs', schools: ['Ash'], coaches: [ruiz] }]);
  expect(schoolsOf(event)[0]).toMatchObject({ name: 'Ash', contacts: [ruiz] });
  await event.undo();
  expect(namesOf(event)).toEqual(['Elm', 'Oak']);
});

it('renames a school on its teams and monitors', async () => {
  const { event, oak } = await signUp([{ name: 'Ants', schools: ['Elm', 'oak'] }]);
  await event.run(addMonitors, { monitors: [{ name: 'Pat', schools: ['Oak'] }] });
  await expectRefusal(event.run(changeSchool, oak.id, { name: 'ELM' }), 'conflict');
  await event.run(changeSchool, oak.id, { name: 'Oak Hill' });
  expect(event.team('Ants').schools).toEqual(['Elm', 'Oak Hill']);
  expect(oak.view()).toMatchObject({ teams: [{ name: 'Ants' }], monitors: [{ name: 'Pat' }] });
  await event.undo();
  expect(namesOf(event)).toEqual(['Elm', 'oak']);
  expect(event.team('Ants').schools).toEqual(['Elm', 'oak']);
});

it('undoes neither the adding nor the renaming of a school once a later team would be cut off from it', async () => {
  const { event, oak, elm } = await signUp();
  await event.run(changeSchool, oak.id, { name: 'Oak Hill' });
  await oak.enter('Owls');
  await elm.enter('Larks');
  expect((await event.history()).slice(2, 4)).toMatchObject([
    { state: 'blocked', obstacle: expect.stringContaining('Entered Owls.') },
    { state: 'blocked', obstacle: expect.stringContaining('Entered Larks.') },
  ]);
});

it('removes a school with its waitlist, but not one with teams', async () => {
  const { event, oak, elm, cap, waiting } = await signUp();
  await cap(1);
  await oak.enter('Owls');
  await elm.enter('Larks');
  await expectRefusal(event.run(removeSchool, oak.id), 'conflict', /still has teams/);
  await event.run(removeSchool, elm.id);
  expect(waiting()).toEqual([]);
  await expectRefusal(elm.enter('Jays'), 'not-found');
  await event.undo();
  expect(waiting()).toEqual(['Larks']);
});

it.each(['lee', 'lee@oak', 'a@b.org, c@d.org', 'a@b.org?bcc=c'])(
  'takes "%s" for no email address',
  (email) => {
    expect(contactSchema.safeParse({ email }).success).toBe(false);
  },
);
