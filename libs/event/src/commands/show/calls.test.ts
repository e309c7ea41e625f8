import { MemoryEvent } from '../../testing/memory-event';
import { answerCall, callForHelp } from './calls';

it('keeps one open call for each table, kind and team, however often it is sent', async () => {
  const event = await MemoryEvent.create(['Ants', 'Bees', 'Cats', 'Dogs']);
  await event.publish();
  const [one, two] = [event.phone(1), event.phone(2)];
  const call = ({ tableId }, id: string, newCall) =>
    event.write((transaction) => callForHelp(transaction, event.facts.tables.get(tableId), id, newCall));
  const [{ id: matchId, teams }] = one.view().matches;
  const missing = (teamId: string) => ({ kind: 'missing-team', matchId, teamId });

  await call(one, 'first', missing(teams.a.id));
  const [{ at }] = event.floor().calls;
  await event.run(answerCall, 'first', { state: 'seen' });
  await call(one, 'again', missing(teams.a.id));
  await call(one, 'first', missing(teams.a.id));
  expect(event.floor().calls).toMatchObject([{ id: 'again', state: 'waiting', at }]);

  await call(one, 'other-team', missing(teams.b.id));
  await call(one, 'other-kind', { kind: 'need-adult' });
  await call(two, 'other-table', { kind: 'need-adult' });
  expect(
    event
      .floor()
      .calls.map(({ id }) => id)
      .sort(),
  ).toEqual(['again', 'other-kind', 'other-table', 'other-team']);
});
