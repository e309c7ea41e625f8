import { setPlaces } from '../../commands/awards/awards';
import { allowPair, fixTable, forbidPair } from '../../commands/play/requests';
import { addSpareTables } from '../../commands/play/tables';
import { addProjector, removeProjector } from '../../commands/show/show';
import { changeDivision } from '../../commands/teams/divisions';
import { removeChosenTeams } from '../../commands/teams/teams';
import { MemoryEvent } from '../../testing/memory-event';
import { expectRefusal } from '../../testing/refused';

const TEAMS = [...'ABCD'].map((name, index) => ({ name, division: index < 2 ? 'Junior' : 'Senior' }));

/** Each case takes some steps, of which the last but one is then to be undone. */
it.each([
  [
    "a projector's name",
    /name has been taken/,
    async (event) => {
      const { id } = await event.run(addProjector, { name: 'Gym' });
      await event.run(removeProjector, id);
      await event.run(addProjector, { name: 'GYM' });
    },
  ],
  [
    "a division's name",
    /name has been taken/,
    async (event) => {
      await event.run(changeDivision, event.team('A').divisionId, { name: 'Cubs' });
      await event.run(changeDivision, event.team('C').divisionId, { name: 'Junior' });
    },
  ],
  [
    "a team's fixed table",
    /place has been taken/,
    async (event, [a]) => {
      const [one, other] = event.desk().tables;
      for (const tableId of [one.id, null, other.id]) await event.run(fixTable, a, { tableId });
    },
  ],
  ...[false, true].map((turned) => [
    `a forbidden pair (the other way round: ${turned})`,
    /place has been taken/,
    async (event, [a, b]) => {
      await event.run(forbidPair, { teamIds: [a, b] });
      await event.run(allowPair, event.desk().forbiddenPairs[0].id);
      await event.run(forbidPair, { teamIds: turned ? [b, a] : [a, b] });
    },
  ]),
  [
    'a third place',
    /place has been taken/,
    async (event) => {
      for (const count of [2, 3])
        await event.run(setPlaces, { divisionId: event.team('A').divisionId, count });
    },
  ],
])('does not bring back a second of %s', async (_, cause, steps) => {
  const event = await MemoryEvent.create(TEAMS);
  await steps(
    event,
    event.desk().teams.map(({ id }) => id),
  );
  await expectRefusal(event.undo((await event.history())[1].id), 'conflict', cause);
});

it('does not take away a table that a team has been fixed at', async () => {
  const event = await MemoryEvent.create(TEAMS);
  await event.run(addSpareTables, { count: 1 });
  await event.run(fixTable, event.team('A').id, { tableId: event.phone(3).tableId });
  await expectRefusal(
    event.undo((await event.history())[1].id),
    'conflict',
    /depend on it\. See “Kept A at table 3/,
  );
});

it('does not take away a table that has sent a sheet', async () => {
  const event = await MemoryEvent.create(TEAMS);
  await event.publish();
  await event.run(addSpareTables, { count: 1 });
  await event.phone(3).send({ ...event.phone().newSheet(), matchId: 'gone' });
  await expectRefusal(event.undo(), 'conflict', /Table 3 has started scoring/);
});

it('does not bring back a request for a team that has been removed', async () => {
  const event = await MemoryEvent.create(TEAMS);
  const teamIds = [event.team('A').id, event.team('B').id];
  await event.run(forbidPair, { teamIds });
  await event.run(allowPair, event.desk().forbiddenPairs[0].id);
  await event.run(removeChosenTeams, { teamIds: [teamIds[1]] });
  await expectRefusal(event.undo((await event.history())[1].id), 'conflict', /depend on it\. See “Removed/);
});
