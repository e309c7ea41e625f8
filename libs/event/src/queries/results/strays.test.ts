import { publishRounds } from '../../commands/play/rounds';
import { replayMatch } from '../../commands/results/corrections';
import { settleStray } from '../../commands/results/rulings';
import { expectRefusal } from '../../testing/refused';
import { firstTable, rate } from '../../testing/submitted-table';

const gone = (sheet, more = {}) => ({ ...sheet, matchId: 'gone', ...more });

it('keeps a sheet that names a real match but another team, on either side, from counting', async () => {
  const { event, phone, submitted, state, matchId } = await firstTable();
  for (const side of 'ab') {
    await phone.send({
      ...submitted,
      id: side,
      teams: { ...submitted.teams, [side]: { id: 'owls', name: 'Owls' } },
    });
    await expectRefusal(
      event.correct(settleStray(side, { matchId })),
      'conflict',
      /not the teams on the scoresheet/,
    );
  }
  expect([state(), event.floor().strays]).toMatchObject(['open', [{ matchId: null }, { matchId: null }]]);
});

it('sets a stray aside until its phone adds to it', async () => {
  const { event, phone, blank, tapped } = await firstTable();
  const stray = tapped(gone(blank), 'a');
  await phone.send(stray);
  await event.correct(settleStray(stray.id, { matchId: null }));
  expect(event.floor().strays).toEqual([]);
  await phone.send(tapped(stray, 'b'));
  expect(event.floor().strays).toHaveLength(1);
});

it('knows teams that were entered again by their names, and gives each its own points and ratings', async () => {
  const { event, phone, submitted, tapped, matchId, state } = await firstTable();
  const { a, b } = submitted.teams;
  const teams = { a: { id: 'old-b', name: b.name.toUpperCase() }, b: { id: 'old-a', name: a.name } };
  await phone.send(tapped(gone(submitted, { teams }), rate('a', { teamwork: 5 })));
  await event.correct(settleStray(submitted.id, { matchId }));
  expect([state(), event.facts.matches.get(matchId).ratings]).toEqual([
    '15–25',
    { a: {}, b: { teamwork: 5 } },
  ]);
});

it('does not give a match that comes back the sheet of a table that never had it', async () => {
  const { event, submitted, matchId, state } = await firstTable();
  await event.correct(replayMatch(matchId, { revision: 0, reason: 'Wrong deck' }));
  await event.phone(2).send(submitted);
  await event.undo();
  expect([state(), event.floor().strays.length]).toEqual(['open', 1]);
});

it('counts nothing for a round that is a draft again, whatever else the desk does', async () => {
  const { event, phone, submitted, matchId, roundId, state } = await firstTable();
  await event.undo();
  await phone.send(submitted);
  await event.changeTeam('Ants', { schools: ['Oak'] });
  expect([event.facts.matches.get(matchId).result, event.floor().strays[0].matchId]).toEqual([null, null]);
  await event.run(publishRounds, { roundIds: [roundId] });
  expect(state()).toBe('25–15');
});
