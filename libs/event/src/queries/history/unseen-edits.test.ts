import { verbatim } from '@plunge/i18n';
import { addAward } from '../../commands/awards/awards';
import { discardDraft, swapTeams } from '../../commands/play/rounds';
import { adjustPoints } from '../../commands/results/corrections';
import { saveCorrection } from '../../commands/results/save-correction';
import { changeEvent } from '../../commands/settings/change-event';
import { announce } from '../../commands/show/announcements';
import { closeCheckIn } from '../../commands/teams/check-in';
import { changeTeam, removeChosenTeams } from '../../commands/teams/teams';
import { MemoryEvent } from '../../testing/memory-event';
import { expectRefusal } from '../../testing/refused';

const FOUR = ['Ants', 'Bees', 'Cranes', 'Doves'];

/** A desk that sees nothing after this moment. */
const deskAt = (event: MemoryEvent, id: string) => ({ desk: { id, seen: event.desk().lastAction } });

it("refuses an edit over another desk's unseen one, but not over its own or beside it", async () => {
  const event = await MemoryEvent.create(FOUR);
  const { id } = event.team('Ants');
  const [one, other] = [deskAt(event, 'one'), deskAt(event, 'other')];
  const edit = (desk, change) => event.act((transaction) => changeTeam(transaction, id, change), desk);
  await edit(one, { name: 'Otters' });
  await edit(one, { name: 'Owls' });
  await edit(other, { schools: ['Oak'] });
  await expectRefusal(edit(other, { name: 'Hawks' }), 'conflict', /Renamed Otters to Owls/);
  await expectRefusal(
    event.act((transaction) => removeChosenTeams(transaction, { teamIds: [id] }), other),
    'conflict',
    /Renamed Otters to Owls/,
  );
  expect(event.desk().teams[0]).toMatchObject({ name: 'Owls', schools: ['Oak'] });
});

it.each([
  [
    'Pair again',
    (event, { stageId }, desk) => event.draft({ rounds: [{ stageId, number: 1 }], again: true }, desk),
  ],
  ['Discard', (event, { id }, desk) => event.act((transaction) => discardDraft(transaction, id), desk)],
])("refuses %s over another desk's unseen swap, until it has been seen", async (_, replace) => {
  const event = await MemoryEvent.create(FOUR);
  await event.draft();
  const [draft] = event.facts.rounds.all;
  const stale = deskAt(event, 'stale');
  const [one, other] = event.floor().matches;
  await event.run(swapTeams, draft.id, { teamIds: [one.a, other.a] });
  const swapped = event.floor();

  await expectRefusal(replace(event, draft, stale), 'conflict', /Swapped/);
  expect(event.floor()).toEqual(swapped);
  await replace(event, draft, deskAt(event, 'stale'));
  expect(event.floor()).not.toEqual(swapped);
});

it('does not mark late a team that another desk has added unseen', async () => {
  const event = await MemoryEvent.create(FOUR);
  const stale = deskAt(event, 'stale');
  await event.addTeams([{ name: 'Elks' }]);
  await expectRefusal(event.act(closeCheckIn, stale), 'conflict', /Added Elks/);
});

it.each([
  [
    'adjustments',
    (transaction, other, teamId) =>
      saveCorrection(transaction, adjustPoints({ teamId, points: other ? 5 : -5, reason: 'Why' }), {}),
  ],
  [
    'announcements',
    (transaction, other) => announce(transaction, { text: other ? 'Tea' : 'Lunch', audience: 'everyone' }),
  ],
  [
    'awards',
    (transaction, other) =>
      addAward(transaction, { title: other ? 'Poise' : 'Grit', kind: 'special', divisionId: null }),
  ],
])('adds to %s once when two desks add the same, and twice when they differ', async (table, command) => {
  const event = await MemoryEvent.create(FOUR);
  const before = event.facts[table].all.length;
  const stale = deskAt(event, 'stale');
  const add = (other: boolean, desk?) =>
    event.act((transaction) => command(transaction, other, event.team('Ants').id), desk);
  await add(false);
  await expectRefusal(add(false, stale), 'conflict', /did the same/);
  await add(true, stale);
  expect(event.facts[table].all).toHaveLength(before + 2);
});

it('refuses to list an event again over an unseen unlisting, which cannot be undone', async () => {
  const event = await MemoryEvent.create(FOUR);
  const [one, other] = [deskAt(event, 'one'), deskAt(event, 'other')];
  const change = (desk, body) => event.act((transaction) => changeEvent(transaction, body), desk);
  await change(one, { listed: false });
  await expectRefusal(change(other, { listed: true }), 'conflict', /Unlisted the event/);
  await change(other, { name: 'Fall Plunge' });
  expect(event.facts.event).toMatchObject({ listed: false, name: 'Fall Plunge' });
});

it('refuses to put players back over an unseen erasure, but not to edit a team that it left alone', async () => {
  const event = await MemoryEvent.create([{ name: 'Ants', players: ['Ada Quill'] }, 'Bees']);
  const [one, other] = [deskAt(event, 'one'), deskAt(event, 'other')];
  const edit = (name, change) =>
    event.act((transaction) => changeTeam(transaction, event.team(name).id, change), other);
  await event.act((transaction) => {
    transaction.note(verbatim('Erased the names.'), { undoable: false });
    return transaction.unjournaled.update('teams', event.team('Ants').id, { players: [] });
  }, one);
  await expectRefusal(edit('Ants', { players: ['Ada Quill', 'Ben Marsh'] }), 'conflict', /Erased the names/);
  await edit('Bees', { schools: ['Oak'] });
  expect([event.team('Ants').players, event.team('Bees').schools]).toEqual([[], ['Oak']]);
});

it('lets a desk add what another has added and then undone', async () => {
  const event = await MemoryEvent.create(FOUR);
  const stale = deskAt(event, 'stale');
  const lunch = (transaction) => announce(transaction, { text: 'Lunch', audience: 'everyone' });
  await event.act(lunch);
  await event.undo();
  await event.act(lunch, stale);
  expect(event.facts.announcements.all).toHaveLength(1);
});
