import { MemoryEvent } from '../testing/memory-event';
import { announce } from './show/announcements';
import { addTeams } from './teams/teams';

it('adds an action to the history, from where it can be undone', async () => {
  const event = await MemoryEvent.create(['Ants', 'Bees']);
  await event.publish();
  const phone = event.phone();
  await phone.send(event.tapped(phone.newSheet(), 'a', 'submit'));
  await event.act((transaction) => announce(transaction, { text: 'Lunch', audience: 'everyone' }));
  expect((await event.history()).map(({ summary, state }) => `${summary} ${state}`)).toEqual([
    'Made an announcement. undoable',
    'Published round 1 of Open. blocked',
    'Paired round 1 of Open. blocked',
  ]);
  await event.undo();
  expect(event.facts.announcements.all).toEqual([]);
});

it('keeps nothing of a command that is refused', async () => {
  const event = await MemoryEvent.create(['Ants', 'Bees']);
  const before = event.facts;
  const refused = event.act(async (transaction) => {
    await transaction.updateEvent({ name: 'Never stored' });
    await addTeams(transaction, { teams: [{ name: 'Ants', schools: [], players: [] }] });
  });
  await expect(refused).rejects.toThrow('Ants');
  expect(event.facts).toBe(before);
});
