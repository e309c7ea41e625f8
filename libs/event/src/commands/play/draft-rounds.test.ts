import { pairSwiss } from '@plunge/tournament';
import { draftPoints } from '../../queries/play/drafts';
import { expectRefusal } from '../../testing/refused';
import { StagedEvent } from '../../testing/staged-event';
import { adjustPoints } from '../results/corrections';
import { excuse } from '../teams/absences';
import { jobsFor, saveDrafts, swissInputs } from './draft-rounds';
import { forbidPair } from './requests';
import { publishRounds, swapTeams } from './rounds';

const SWISS = { kind: 'swiss', plannedRounds: 3 } as const;
const POOL = { kind: 'round-robin' } as const;
const BRACKET = { kind: 'single-elimination' } as const;
const idsOf = ({ event }, names: string) => [...names].map((name) => event.team(name).id);

it.each([
  ['a result', SWISS, (day) => day.enter('C 50–0 A')],
  [
    'an adjustment',
    SWISS,
    (day) => day.event.correct(adjustPoints({ teamId: idsOf(day, 'D')[0], points: 50, reason: 'Why' })),
  ],
  ['a school', SWISS, (day) => day.event.changeTeam('A', { schools: ['Oak'] })],
  ['a forbidden pair', SWISS, (day) => day.event.run(forbidPair, { teamIds: idsOf(day, 'AB') })],
  ['a late team', SWISS, (day) => day.mark('A', 'late')],
  ['a winner', BRACKET, (day) => day.enter('D 50–0 A')],
])('saves no pairing that %s has overtaken', async (_, plan, change) => {
  const day = await StagedEvent.create('ABCD', plan);
  await day.play(1);
  const request = day.event.nextRounds();
  const jobs = jobsFor(day.event.facts, request);
  await change(day);
  const pairings = swissInputs(jobs).map(pairSwiss);
  expect([await day.event.run(saveDrafts, request, jobs, pairings), day.pairs(2)]).toEqual([undefined, '']);
});

it('pairs only the next round, once, and never one that is published', async () => {
  const day = await StagedEvent.create('ABCD', SWISS);
  const { event } = day;
  const [round] = event.nextRounds().rounds;
  await expectRefusal(
    event.draft({ rounds: [{ ...round, number: 2 }] }),
    'conflict',
    /Round 1 .* must be published/,
  );
  await expectRefusal(event.draft({ rounds: [round, round] }), 'bad-input');
  const roundIds = await event.draft();
  expect(await event.publish()).toEqual(roundIds);
  const before = [event.facts.rounds.all, day.matches()];
  await event.draft({ rounds: [round], again: true });
  await event.run(publishRounds, { roundIds });
  expect([event.facts.rounds.all, day.matches()]).toEqual(before);
});

it('pairs on the points of a match that is still being played', async () => {
  const { event } = await StagedEvent.create('AB', SWISS);
  await event.publish();
  const sheet = event.tapped(event.phone().newSheet(), 'a', 'a', 'b');
  await event.phone().send(sheet);
  await event.draft();
  expect(draftPoints(event.facts)).toEqual({ [sheet.teams.a.id]: 20, [sheet.teams.b.id]: 10 });
});

it.each([
  ['a Swiss round that a team has joined', SWISS, (day) => day.event.addTeams([{ name: 'E' }])],
  [
    'a Swiss round in which one team has taken the place of another',
    SWISS,
    (day) => day.mark('A', 'late').then(() => day.event.addTeams([{ name: 'E' }])),
  ],
  ['a pool in which a team is late', POOL, (day) => day.mark('A', 'late')],
  ['a bracket that a team has left', BRACKET, (day) => day.mark('A', 'withdrawn')],
])('does not publish the draft of %s', async (_, plan, change) => {
  const day = await StagedEvent.create('ABCD', plan);
  const roundIds = await day.event.draft();
  await change(day);
  await expectRefusal(day.event.run(publishRounds, { roundIds }), 'conflict', /Pair the round again/);
});

it('swaps no teams in a bracket whose draft is out of date', async () => {
  const day = await StagedEvent.create('ABCD', BRACKET);
  const [roundId] = await day.event.draft();
  await day.mark('A', 'withdrawn');
  await expectRefusal(
    day.event.run(swapTeams, roundId, { teamIds: idsOf(day, 'BC') }),
    'conflict',
    /Pair the round again/,
  );
});

it.each([
  [POOL, [/^Same school/, /keep them apart/]],
  [BRACKET, [/keep them apart/]],
])('says which wishes the draw of %j goes against', async (plan, messages) => {
  const day = await StagedEvent.create(
    [...'AB'].map((name) => ({ name, schools: ['Oak'] })),
    plan,
  );
  await day.event.run(forbidPair, { teamIds: idsOf(day, 'AB') });
  await day.event.draft();
  expect(day.stages()[0].rounds[0].brokenRules.map(({ message }) => message)).toEqual(
    messages.map((each) => expect.stringMatching(each)),
  );
});

it("gives a bracket's next match to the team that is still there, and excuses no late team from it", async () => {
  for (const [status, places] of [
    ['withdrawn', '1 B, 2 A'],
    ['late', '1 A, 2 B'],
  ] as const) {
    const day = await StagedEvent.create('ABCD', BRACKET);
    await day.play(1);
    await day.mark('A', status);
    await day.play();
    expect([day.match('A', 'B').result.kind, day.places()]).toEqual([
      status === 'late' ? 'played' : 'forfeit',
      `${places}, 3 C, 3 D`,
    ]);
  }
});

it('asks a table for a winner only in a bracket', async () => {
  const day = await StagedEvent.create('AB', POOL, BRACKET);
  await day.play(1);
  expect(day.event.phone().newSheet().format.needsWinner).toBeFalsy();
  await day.event.publish();
  expect(day.event.phone().newSheet().format.needsWinner).toBe(true);
});

it('excuses no team from a round that is not planned', async () => {
  const day = await StagedEvent.create('AB', SWISS);
  await day.event.run(excuse, idsOf(day, 'A')[0], { round: 3 });
  await expectRefusal(day.event.run(excuse, idsOf(day, 'A')[0], { round: 4 }), 'conflict', /No round 4/);
});
