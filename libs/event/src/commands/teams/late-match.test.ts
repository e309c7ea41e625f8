import { expectRefusal } from '../../testing/refused';
import { StagedEvent } from '../../testing/staged-event';
import { forbidPair } from '../play/requests';
import { excuse } from './absences';
import { addLateMatch } from './late-match';

/** A and B are playing round 1, which C and D have missed. */
async function twoMissing(kind: 'swiss' | 'round-robin' = 'swiss') {
  const day = await StagedEvent.create('ABCD', { kind });
  const { event } = day;
  const teamIds = [event.team('C').id, event.team('D').id];
  await day.mark('C', 'late');
  await event.run(excuse, teamIds[1], { round: 1 });
  const [roundId] = await event.publish();
  return { day, event, teamIds, add: (more = {}) => event.run(addLateMatch, roundId, { teamIds, ...more }) };
}

it('pairs a forbidden pair only if the organizer insists, and checks both teams in', async () => {
  const { day, event, teamIds, add } = await twoMissing();
  await event.run(forbidPair, { teamIds });
  await expectRefusal(add(), 'conflict', /keep C and D apart/);
  await add({ anyway: true });
  expect([day.pairs(1), event.team('C').status, event.facts.teams.get(teamIds[1]).excusedRound]).toEqual([
    'AB CD',
    'present',
    null,
  ]);
});

it('takes no team that has withdrawn', async () => {
  const { day, add } = await twoMissing();
  await day.mark('D', 'withdrawn');
  await expectRefusal(add(), 'conflict', /D has withdrawn/);
});

it('adds no match to a pool', async () => {
  await expectRefusal((await twoMissing('round-robin')).add(), 'conflict', /only to a Swiss round/);
});

it('gives no bye to an absent team whose opponent is excused', async () => {
  const day = await StagedEvent.create('ABCD', { kind: 'swiss' });
  await day.event.publish();
  await day.mark('C', 'late');
  await day.event.run(excuse, day.event.team('A').id, { round: 1 });
  expect(day.pairs(1)).toBe('BD');
});

it('adds no match to a stage once the next has begun', async () => {
  const day = await StagedEvent.create(
    'ABCD',
    { kind: 'swiss', plannedRounds: 1 },
    { kind: 'single-elimination' },
  );
  for (const name of 'CD') await day.mark(name, 'late');
  await day.play(2);
  const teamIds = [...'CD'].map((name) => day.event.team(name).id);
  await expectRefusal(
    day.event.run(addLateMatch, day.stages()[0].rounds[0].id, { teamIds }),
    'conflict',
    /not the round that is being played/,
  );
});
