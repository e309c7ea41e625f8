import { LIMITS } from '@plunge/contracts';
import { signUp } from '../../testing/coach';
import { expectRefusal } from '../../testing/refused';
import { setTableLimit } from '../play/tables-in-use';
import { changeEvent } from '../settings/change-event';
import { changeShow } from '../show/show';
import { addVolunteer, checkInOwnTeams, removeVolunteer } from './coach-day';

const OAKS = ['Ants', 'Bees', 'Cats', 'Dogs', 'Eels'].map((name) => ({ name, schools: ['Oak'] }));

it("checks teams in after the deadline, and takes back neither the desk's late mark nor a withdrawal", async () => {
  const { event, oak, close } = await signUp(OAKS.slice(0, 3));
  await close();
  await event.changeTeam('Bees', { status: 'late' });
  await event.changeTeam('Cats', { status: 'withdrawn' });
  const teamIds = oak.view().teams.map(({ id }) => id);
  const after = async (status: 'present' | 'expected') => {
    await oak.run(checkInOwnTeams, { teamIds, status });
    return oak.view().teams.map((team) => team.status);
  };
  expect(await after('expected')).toEqual(['expected', 'late', 'withdrawn']);
  expect(await after('present')).toEqual(['present', 'present', 'withdrawn']);
  expect(await after('expected')).toEqual(['expected', 'expected', 'withdrawn']);
});

it('names a volunteer once, for its own school alone', async () => {
  const { event, oak, elm } = await signUp(['Ants', 'Bees']);
  const { id } = await oak.run(addVolunteer, { name: 'Pat' });
  expect(await oak.run(addVolunteer, { name: 'pat' })).toEqual({ id });
  expect(event.desk()).toMatchObject({ monitors: [{ id, schools: ['Oak'] }], tables: [{ monitorId: id }] });
  await expectRefusal(elm.run(addVolunteer, { name: 'Pat' }), 'conflict');
  await expectRefusal(elm.run(removeVolunteer, id), 'not-found');
  await oak.run(removeVolunteer, id);
  for (let count = 0; count < LIMITS.coachMonitors; count++)
    await oak.run(addVolunteer, { name: `M${count}` });
  await expectRefusal(oak.run(addVolunteer, { name: 'Pat' }), 'too-large');
});

it('neither seats nor unseats a monitor once a round is published', async () => {
  const { event, oak } = await signUp(['Ants', 'Bees', 'Cats', 'Dogs']);
  const pat = await oak.run(addVolunteer, { name: 'Pat' });
  await event.publish();
  const { matches, tables } = event.facts;
  const sam = await oak.run(addVolunteer, { name: 'Sam' });
  expect(oak.view().monitors.map(({ removable }) => removable)).toEqual([false, true]);
  await expectRefusal(oak.run(removeVolunteer, pat.id), 'conflict');
  await oak.run(removeVolunteer, sam.id);
  expect([event.facts.matches.all, event.facts.tables.all]).toEqual([matches.all, tables.all]);
});

it('shows where each team plays, but no draft', async () => {
  const { event, oak } = await signUp(OAKS);
  await event.run(setTableLimit, { limit: 1 });
  await event.draft();
  expect(oak.view().teams.map(({ seat }) => seat)).toEqual(OAKS.map(() => null));
  await event.publish();
  for (const { a, b, wave } of event.floor().matches) {
    expect(oak.view().teams.find(({ id }) => id === a)).toMatchObject({
      nextRound: 2,
      seat: b ? { round: 1, state: 'waiting', table: 1, wave, opponent: event.nameOf(b) } : { state: 'bye' },
    });
  }
});

it('shows nothing of a hidden result, not even that there is one', async () => {
  const { event, oak } = await signUp(OAKS.slice(0, 4));
  await event.run(changeShow, { hiddenFromRound: 1 });
  await event.publish();
  const before = oak.view();
  await event.finishRound();
  expect(oak.view()).toEqual(before);
  await event.run(changeShow, { hiddenFromRound: null });
  expect([before.teams[0].seat?.state, oak.team('Ants').seat?.state]).toEqual(['hidden', 'over']);
});

it("opens check-in on the event's day in its time zone, or with no date on the day of its deadline", async () => {
  const { event, oak, set } = await signUp(OAKS.slice(0, 2));
  const checkIn = () => oak.run(checkInOwnTeams, { teamIds: [oak.team('Ants').id], status: 'present' });
  event.freezeTime();
  await event.run(changeEvent, { timeZone: 'America/Chicago' });
  await set({ deadline: Date.UTC(2031, 2, 1, 18) });
  await expectRefusal(checkIn(), 'conflict');
  event.now = Date.UTC(2031, 2, 1, 12);
  expect(oak.view().checkInOpen).toBe(true);

  await event.run(changeEvent, { date: '2031-03-05' });
  event.now = Date.UTC(2031, 2, 5, 6) - 1;
  expect(oak.view().checkInOpen).toBe(false);
  await expectRefusal(checkIn(), 'conflict');
  event.now++;
  await checkIn();
  expect(oak.team('Ants').status).toBe('present');
});
