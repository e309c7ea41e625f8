import { finalPlaces } from '../../queries/play/final-places';
import { expectRefusal } from '../../testing/refused';
import { StagedEvent } from '../../testing/staged-event';
import { adjustPoints } from '../results/corrections';
import { publishRounds } from './rounds';
import { changeStage } from './stages';

const top = (count, kind = 'top') => ({ kind: 'single-elimination', takes: { kind, count } });
const POOL = { kind: 'round-robin' };
const POOLS = { kind: 'round-robin', pools: 2 };

function tables(day: StagedEvent, index = 0) {
  return day
    .view()
    .stages[index].tables.map(({ standings }) =>
      standings
        .map(({ rank, name, points, withdrawn }) => `${rank} ${name}${withdrawn ? '*' : ''} ${points}`)
        .join(', '),
    );
}

describe('a finished stage', () => {
  it('is unchanged, with the team marked, when its winner withdraws during the final', async () => {
    const day = await StagedEvent.create('ABCD', POOL, top(2));
    await day.play(3);
    await day.event.publish();
    const before = day.event.standings();
    await day.mark('A', 'withdrawn');
    expect(tables(day)).toEqual(['1 A* 90, 2 B 70, 3 C 50, 4 D 30']);
    expect(day.event.standings()).toEqual(before);
    expect(day.stages()[1].nextRound).toBeNull();
    expect(day.places()).toBe('1 B, 2 A, 3 C, 4 D');
  });

  it('sends the next team on in place of one that has left, and takes no newcomer', async () => {
    const day = await StagedEvent.create('ABCD', POOL, top(2));
    await day.play(3);
    await day.mark('A', 'withdrawn');
    await day.event.addTeams([{ name: 'E' }]);
    await day.play();
    expect(tables(day)).toEqual(['1 A* 90, 2 B 70, 3 C 50, 4 D 30']);
    expect(day.places()).toBe('1 B, 2 C, 3 A, 4 D');
  });

  it('lists a withdrawn team last again once a round is added', async () => {
    const day = await StagedEvent.create('ABCD', { kind: 'swiss', plannedRounds: 1 });
    await day.play();
    await day.mark('A', 'withdrawn');
    expect(tables(day)[0]).toContain('1 A* 30');
    await day.event.run(changeStage, day.stages()[0].id, { plannedRounds: 2 });
    expect(tables(day)[0]).toMatch(/null A\* 30$/);
  });
});

describe('pools', () => {
  it('give a bye nothing, and seed by place and then points a match', async () => {
    const day = await StagedEvent.create('ABCDEFG', POOLS, top(3));
    await day.play(3);
    expect(tables(day)).toEqual(['1 A 60, 2 D 40, 3 E 20', '1 B 90, 2 C 70, 3 F 50, 4 G 30']);
    expect(day.event.standings().at(3)).toMatchObject({ team: 'B', pool: 'Pool B', rank: 1 });
    await day.enter('A 40–0 E');
    await day.event.publish();
    const [, { teamIds }] = day.stages();
    expect(teamIds[0]).toBe(day.event.team('A').id);
    // B and C shared a pool, so the two pool winners change slots.
    expect(day.pairs(4)).toBe('AC');
    await day.event.finishRound();
    await day.play();
    expect(day.places()).toBe('1 A, 2 B, 3 C, 4 D, 5 F, 6 E, 7 G');
  });

  it('give the opponents of a withdrawn team a forfeit, and a newcomer the byes', async () => {
    const day = await StagedEvent.create('ABCDE', POOL);
    await day.play(1);
    await day.event.addTeams([{ name: 'F' }]);
    await day.mark('E', 'withdrawn');
    await day.play();
    const later = day.matches().filter(({ round }) => round > 1);
    expect(later.map(({ result, tableId }) => `${result?.kind} ${tableId !== null}`).sort()).toEqual([
      ...Array(4).fill('forfeit false'),
      ...Array(8).fill('played true'),
    ]);
    expect(tables(day)[0]).toMatch(/5 F \d+, null E\* 10$/);
  });

  it('ask, when a correction changes who went on to a published bracket', async () => {
    const day = await StagedEvent.create('ABCDEF', POOLS, top(1, 'top-of-pools'));
    await day.play();
    expect((await day.preview('D 60–0 A')).brackets[0]).toContain('D now advances from the pools.');
    await day.enter('D 60–0 A', { bracket: 'stand' });
    expect([day.stages()[1].clash, day.places()]).toEqual([null, '1 A, 2 B, 3 D, 4 C, 5 E, 5 F']);
    await day.enter('C 60–0 B', { bracket: 'replay' });
    await day.event.publish();
    expect(day.pairs(4)).toBe('CD');
  });

  it('carry points and meetings over, where asked to', async () => {
    const day = await StagedEvent.create('ABCDEFGH', POOLS, {
      ...POOL,
      takes: { kind: 'top-of-pools', count: 2 },
      carryOver: true,
    });
    await day.play();
    const later = day.matches().filter(({ round, b }) => round > 3 && b);
    expect(later.map(({ pair }) => pair).sort()).toEqual(['AB', 'AC', 'BD', 'CD']);
    expect(tables(day, 1)).toEqual(['1 A 150, 2 B 130, 3 C 110, 4 D 90']);
  });
});

describe('Swiss rounds, then a bracket with more rounds for the rest', () => {
  const plans = (carryOver) => [
    { kind: 'swiss', plannedRounds: 2 },
    top(4),
    { kind: 'swiss', takes: { kind: 'rest' }, plannedRounds: 2, carryOver },
  ];

  it.each([
    [false, 160],
    [true, 280],
  ])('plays both side by side, and places the rest from fifth (carry-over %s)', async (carryOver, points) => {
    const day = await StagedEvent.create('ABCDEFGH', ...plans(carryOver));
    await day.play(2);
    const order = day.event.standings().map(({ team }) => team);
    await day.event.publish();
    const third = day.matches().filter(({ round }) => round === 3);
    expect(new Set(third.map(({ tableId }) => tableId)).size).toBe(4);
    expect(third.map(({ pair }) => pair)).toContain([order[0], order[3]].sort().join(''));
    await day.event.finishRound();
    await day.play();

    const rest = day.event.standings();
    expect(rest.map(({ team }) => team).sort()).toEqual(order.slice(4).sort());
    expect(rest.reduce((sum, row) => sum + row.points, 0)).toBe(points);
    const { places } = day.view();
    expect(places.slice(0, 5).map(({ place }) => place)).toEqual([1, 2, 3, 3, 5]);
    expect(
      places
        .slice(4)
        .map(({ place, name }) => `${place} ${name}`)
        .sort(),
    ).toEqual(rest.map(({ rank, team }) => `${rank + 4} ${team}`).sort());
  });

  it('waits for the last result, or goes on early when the stage is ended', async () => {
    const day = await StagedEvent.create('ABCDEFGH', ...plans(false));
    await day.play(1);
    await day.event.draft();
    const [swiss, bracket] = day.stages();
    const early = day.event.draft({ rounds: [{ stageId: bracket.id, number: 2 }] });
    await expectRefusal(early, 'conflict', /must finish, or be ended/);
    await day.event.run(changeStage, swiss.id, { ended: true });
    expect(day.stages().map(({ rounds, nextRound }) => [rounds.length, nextRound])).toEqual([
      [1, null],
      [0, { number: 2, name: 'Semifinals', nameMessage: { key: 'names.semifinals' } }],
      [0, { number: 2, name: null }],
    ]);
    await day.event.publish();
    await expectRefusal(day.event.run(changeStage, swiss.id, { ended: false }), 'conflict', /no more rounds/);
  });

  it('lets a published bracket be, whatever is corrected in the Swiss rounds', async () => {
    const day = await StagedEvent.create('ABCD', { kind: 'swiss', plannedRounds: 3 }, top(2));
    await day.play();
    const effects = await day.preview('C 100–0 B');
    expect(effects.needsChoice).toBe(false);
    expect(effects.brackets).toEqual([
      'Bracket: C will now advance instead of B. That stage has started, so it stays as it was published.',
    ]);
    await day.enter('C 100–0 B');
    expect(day.places()).toBe('1 A, 2 B, 3 C, 4 D');
  });
});

it('skips a stage that is left too few teams', async () => {
  const day = await StagedEvent.create('ABC', POOL, top(2), { kind: 'swiss', takes: { kind: 'rest' } });
  await day.play();
  expect(day.places()).toBe('1 A, 2 B, 3 C');
});

describe('the list of stages', () => {
  it.each([
    [[top(4)], /first stage takes every team/],
    [[{ kind: 'double-elimination' }, POOL], /cannot follow a bracket/],
    [[{ kind: 'swiss' }, top(2, 'top-of-pools')], /has no pools/],
    [[POOL, top(1)], /at least two teams/],
    [[POOL, { ...POOL, takes: { kind: 'rest' } }], /right after/],
  ])('refuses %j', async (stages, cause) => {
    const day = await StagedEvent.create('AB', POOL);
    await expectRefusal(day.setStages(stages), 'bad-input', cause);
  });

  it('throws away the draft of a stage that changes, and keeps one that has begun as it is', async () => {
    const day = await StagedEvent.create('ABCD', { kind: 'swiss' });
    await day.event.draft();
    await day.setStages([POOL]);
    expect(day.matches()).toEqual([]);
    await day.event.publish();
    await expectRefusal(day.setStages([POOLS]), 'conflict', /has begun/);
    await day.setStages([POOL, top(2)]);
    expect(day.stages().map(({ firstRound, teamCount }) => [firstRound, teamCount])).toEqual([
      [1, 4],
      [4, 2],
    ]);
  });
});

it.each([
  [1, false],
  ['never', true],
])(
  "counts a stage's own rounds, not those carried over, in keeping schools apart (%s)",
  async (keepSchoolsApart, meet) => {
    const teams = [...'ABCD'].map((name, index) => ({ name, schools: [index < 2 ? 'Oak' : 'Elm'] }));
    const swiss = { kind: 'swiss', plannedRounds: 1 };
    const day = await StagedEvent.create(teams, swiss, { ...swiss, carryOver: true, keepSchoolsApart });
    await day.play(1);
    await day.event.draft();
    // A and B have both won, so only their school keeps them apart.
    expect(day.pairs(2) === 'AB CD').toBe(meet);
  },
);

describe('a stage that has begun', () => {
  it('keeps its published rounds, and may end with them', async () => {
    const day = await StagedEvent.create('ABCD', { kind: 'swiss', plannedRounds: 3 });
    const change = (body) => day.event.run(changeStage, day.stages()[0].id, body);
    await expectRefusal(change({ ended: true }), 'conflict', /has not begun/);
    await day.play(2);
    await expectRefusal(change({ plannedRounds: 1 }), 'conflict', /at least 2 rounds/);
    await change({ plannedRounds: 2 });
    expect(day.stages()[0].nextRound).toBeNull();
  });

  it('keeps its kind, its teams and its published final, and cannot be removed', async () => {
    const day = await StagedEvent.create('ABCD', POOL, top(4));
    await day.play(4);
    const refuses = (cause, ...later) => expectRefusal(day.setStages([POOL, ...later]), 'conflict', cause);
    await refuses(/cannot be removed/);
    await refuses(/cannot change/, top(3));
    await refuses(/cannot change/, { ...top(4), kind: 'double-elimination' });
    await refuses(/cannot change/, { ...top(4), seeding: [day.event.team('D').id] });
    await day.setStages([POOL, { ...top(4), thirdPlace: true }]);
    await day.event.publish();
    expect(day.pairs(5)).toBe('AB CD');
    await refuses(/how it ends cannot change/, top(4));
  });
});

it("keeps a bracket's teams ahead of the rest, though only the rest have begun", async () => {
  const day = await StagedEvent.create('ABCD', POOL, top(2), { ...POOL, takes: { kind: 'rest' } });
  await day.play(3);
  await day.event.run(publishRounds, {
    roundIds: await day.event.draft({ rounds: [day.event.nextRounds().rounds[1]] }),
  });
  await day.event.finishRound();
  const places = finalPlaces(day.event.facts, day.divisionId);
  expect(places.map(({ team, place }) => `${place} ${day.event.nameOf(team)}`)).toEqual(['3 C', '4 D']);
});

it('carries an adjustment over with the points, and only then', async () => {
  for (const [carryOver, table] of [
    [true, '1 A 60, 2 B 25'],
    [false, '1 A 30, 2 B 10'],
  ] as const) {
    const day = await StagedEvent.create('AB', POOL, { kind: 'swiss', plannedRounds: 1, carryOver });
    await day.play(1);
    await day.event.correct(adjustPoints({ teamId: day.event.team('B').id, points: 5, reason: 'Why' }));
    await day.play();
    expect(tables(day, 1)).toEqual([table]);
  }
});

it('lets two teams of one pool meet at once if the organizer has seeded them so', async () => {
  const day = await StagedEvent.create('ABCD', POOLS);
  const seeding = [...'ABCD'].map((name) => day.event.team(name).id);
  await day.setStages([POOLS, { ...top(2, 'top-of-pools'), seeding }]);
  await day.play(2);
  expect([day.pairs(1), day.pairs(2)]).toEqual(['AD BC', 'AD BC']);
});
