import { revealAwards } from '../../commands/awards/awards';
import { approveCompliments, enterPaperRatings } from '../../commands/awards/ratings';
import { publishRounds } from '../../commands/play/rounds';
import { changeStage } from '../../commands/play/stages';
import { adjustPoints, enterResult } from '../../commands/results/corrections';
import { announce } from '../../commands/show/announcements';
import { changeShow } from '../../commands/show/show';
import { MemoryEvent } from '../../testing/memory-event';
import { StagedEvent } from '../../testing/staged-event';
import { firstTable, rate } from '../../testing/submitted-table';
import { publicFacts } from './public-facts';

const hide = (event: MemoryEvent, hiddenFromRound: number | null) =>
  event.run(changeShow, { hiddenFromRound });
const awardsOf = (event: MemoryEvent) => event.view('desk/{eventId}/awards').awards;

async function staged(teams: string, plans: Parameters<typeof StagedEvent.of>[1]) {
  const event = await MemoryEvent.create([...teams]);
  const day = await StagedEvent.of(event, plans);
  return { event, day, params: { divisionId: day.divisionId } };
}

it.each([
  ['a bracket', { kind: 'single-elimination' }],
  ['pools', { kind: 'round-robin', pools: 2, carryOver: true }],
] as const)('keeps every table as it stood while hidden rounds lead on to %s', async (_, plan) => {
  const { event, day, params } = await staged('ABCDEFG', [
    { kind: 'swiss', plannedRounds: 2 },
    { ...plan, takes: { kind: 'top', count: 4 } },
  ]);
  await hide(event, 2);
  await day.play(1);
  const report = event.standings();
  await event.publish();
  const topic = () => event.view('public/{slug}/{divisionId}/standings', params);
  const before = topic();
  await event.finishRound();
  await day.play();
  expect(day.places()).toMatch(/^1 /);
  expect(event.standings()).toEqual(report);
  expect(topic()).toEqual(before);
  expect(before).toMatchObject({ hidden: true, places: [] });
});

it('shows only the current matches of a hidden bracket, and hides an adjustment made during it', async () => {
  const { event, day, params } = await staged('ABCD', [
    { kind: 'round-robin' },
    { kind: 'single-elimination' },
  ]);
  await hide(event, 4);
  await day.play(3);
  const report = event.standings();
  await day.play(2);
  await event.correct(adjustPoints({ teamId: event.team('D').id, points: 5, reason: 'Recount' }));
  expect(event.standings()).toEqual(report);
  expect(event.view('public/{slug}/{divisionId}/brackets', params).brackets).toMatchObject([
    { bracket: null },
  ]);
  expect(event.view('public/{slug}', params).divisions[0].rounds).toEqual([1, 2, 3, 5]);
  const final = event.view('public/{slug}/{divisionId}/round', params);
  expect(final?.matches).toMatchObject([{ state: 'hidden', points: { a: 0, b: 0 } }]);
});

it('does not pass old standings off as final when a hidden stage is ended early', async () => {
  const { event, day, params } = await staged('ABCDEF', [
    { kind: 'swiss', plannedRounds: 5 },
    { kind: 'single-elimination' },
  ]);
  await hide(event, 2);
  await day.play(2);
  await event.run(changeStage, day.stages()[0].id, { ended: true });
  const { brackets } = event.view('public/{slug}/{divisionId}/brackets', params);
  expect(JSON.stringify(brackets)).toContain('Seed 1');
  expect(JSON.stringify(brackets)).not.toContain('"name":"A"');
});

it('gives a revealed place its true winner while the results are hidden', async () => {
  const { event, day, params } = await staged('AB', [{ kind: 'swiss', plannedRounds: 2 }]);
  await hide(event, 2);
  await day.play();
  await day.enter('B 90–10 A');
  const first = awardsOf(event).find(({ place }) => place === 1);
  await event.run(revealAwards, { awardIds: [first?.id], revealed: true });
  expect(event.view('public/{slug}', params).awards).toMatchObject([{ place: 1, winners: [{ name: 'B' }] }]);
  expect(event.standings()[0]).toMatchObject({ team: 'A', points: 30 });
});

it('does not say who would go on while results are hidden, since its table is out of date', async () => {
  const { event, day, params } = await staged('ABCD', [
    { kind: 'swiss', plannedRounds: 3 },
    { kind: 'single-elimination', takes: { kind: 'top', count: 2 } },
  ]);
  const goingOn = () =>
    event
      .view('public/{slug}/{divisionId}/standings', params)
      .tables[0].standings.filter(({ goesOnTo }) => goesOnTo !== null);
  await day.play(2);
  expect(goingOn()).toHaveLength(2);
  await hide(event, 2);
  expect(goingOn()).toEqual([]);
});

it("holds no child's name, rating, reason, table code, draft or notice for monitors", async () => {
  const { event, phone, submitted, tapped, matchId } = await firstTable();
  const teamId = event.team('Ants').id;
  await event.changeTeam('Ants', { players: ['Private child'] });
  await phone.send(tapped(submitted, rate('a', { teamwork: 2, compliment: 'Private praise' })));
  await event.run(enterPaperRatings, matchId, { a: { sportsmanship: 1 }, b: {} });
  await event.run(approveCompliments, { approvals: [{ teamId, compliment: 'Private praise' }] });
  await event.correct(adjustPoints({ teamId, points: -5, reason: 'Private reason' }));
  await event.run(announce, { text: 'Private notice', audience: 'monitors' });
  const [draftId] = await event.draft();
  const kept = JSON.stringify(publicFacts(event.facts));
  expect(kept).not.toMatch(/Private|teamwork|sportsmanship|selfScored/);
  for (const secret of [draftId, event.desk().tables[0].code]) expect(kept).not.toContain(secret);
});

it('shows who sat where in every hidden Swiss round, and not whether any match is over', async () => {
  const { event, day, params } = await staged('ABCDE', [{ kind: 'swiss', plannedRounds: 3 }]);
  await hide(event, 2);
  await day.play(2);
  await event.publish();
  const { id } = event.floor().matches.find(({ b }) => b);
  await event.correct(enterResult(id, { revision: 0, ending: { kind: 'forfeit', absent: 'a' } }));
  const shown = ['1', '2', '3'].map((number) => {
    const { matches, byes } = event.view('public/{slug}/{divisionId}/rounds/{number}', { ...params, number });
    return [...matches.map(({ table, state, absent }) => `${table} ${state} ${absent}`), byes.length].join();
  });
  expect(shown).toEqual([
    '1 finished null,2 finished null,1',
    ...Array(2).fill('1 hidden null,2 hidden null,1'),
  ]);
});

it("hides a division's adjustments from the moment that its own hidden round is published", async () => {
  const event = await MemoryEvent.create(
    [...'ABCD'].map((name, index) => ({ name, division: index < 2 ? 'Junior' : 'Senior' })),
  );
  for (const { stages } of event.desk().divisions)
    await event.run(changeStage, stages[0].id, { plannedRounds: 2 });
  const adjust = (name, points) =>
    event.correct(adjustPoints({ teamId: event.team(name).id, points, reason: 'Recount' }));
  await hide(event, 2);
  await event.publish();
  await event.finishRound();
  await adjust('A', 5);
  await event.run(publishRounds, { roundIds: await event.draft({ rounds: [event.nextRounds().rounds[0]] }) });
  await adjust('C', 15);
  // Even a clock that has been set back does not let one through.
  event.pass(-60);
  await adjust('A', 100);
  expect(event.standings().map(({ team, points }) => `${team} ${points}`)).toEqual([
    'A 35',
    'B 10',
    'C 45',
    'D 10',
  ]);
  const isHidden = ({ id }) => event.view('public/{slug}/{divisionId}/standings', { divisionId: id }).hidden;
  expect(event.desk().divisions.map(isHidden)).toEqual([true, false]);
});

it('keeps the pools of a stage that is partly hidden, and nothing of who was drawn or seeded into the next', async () => {
  const pools = { kind: 'round-robin', pools: 2 } as const;
  const { event, day } = await staged('ABCDEF', [pools]);
  await day.setStages([
    { ...pools, seeding: event.desk().teams.map(({ id }) => id) },
    { kind: 'single-elimination', takes: { kind: 'top', count: 2 }, seeding: [event.team('B').id] },
  ]);
  await hide(event, 2);
  await day.play();
  const [first, second] = publicFacts(event.facts).stages.all;
  expect(first).toMatchObject({ draw: event.facts.stages.all[0].draw, roster: null });
  expect([second.draw, second.settings.seeding]).toEqual([null, undefined]);
});

it('hides nothing until the round that it names is published', async () => {
  const { event, day, params } = await staged('ABCD', [{ kind: 'single-elimination' }]);
  await hide(event, 3);
  await day.play();
  expect(event.view('public/{slug}/{divisionId}/standings', params)).toMatchObject({
    hidden: false,
    places: { length: 4 },
  });
  expect(event.view('public/{slug}/{divisionId}/brackets', params).brackets[0].bracket).not.toBeNull();
  await hide(event, 2);
  expect(event.view('public/{slug}/{divisionId}/standings', params)).toMatchObject({
    hidden: true,
    places: [],
  });
});

it.each(['swiss', 'round-robin', 'single-elimination'] as const)(
  'shows nothing of the seeding or the first draft of %s',
  async (kind) => {
    const { event, params } = await staged('ABCD', [{ kind }]);
    await event.draft();
    const shown = (['round', 'standings', 'brackets'] as const).map((topic) =>
      event.view(`public/{slug}/{divisionId}/${topic}`, params),
    );
    for (const { id } of event.facts.teams.all) expect(JSON.stringify(shown)).not.toContain(id);
    expect(event.view('public/{slug}').divisions[0].rounds).toEqual([]);
  },
);

it('hides an adjustment that is made in the very moment that a hidden bracket is published', async () => {
  const { event, day } = await staged('AB', [{ kind: 'round-robin' }, { kind: 'single-elimination' }]);
  await hide(event, 2);
  await day.play(1);
  event.freezeTime();
  await event.publish();
  await event.correct(adjustPoints({ teamId: event.team('B').id, points: 5, reason: 'Recount' }));
  expect(event.standings().map(({ points }) => points)).toEqual([30, 10]);
});
