import { StagedEvent } from '../support/staged-event';
import { TestEvent } from '../support/test-event';
import { useServer } from '../support/test-server';

const server = useServer();
const staged = async (teams: string, ...plans) => StagedEvent.of(await server.event([...teams]), plans);
const top = (count, kind = 'top') => ({ kind: 'single-elimination', takes: { kind, count } });
const POOL = { kind: 'round-robin' };
const POOLS = { kind: 'round-robin', pools: 2 };

async function tables(day: StagedEvent, index = 0) {
  return (await day.view()).stages[index].tables.map(({ standings }) =>
    standings
      .map(({ rank, name, points, withdrawn }) => `${rank} ${name}${withdrawn ? '*' : ''} ${points}`)
      .join(', '),
  );
}

describe('a finished stage', () => {
  it('is unchanged, with the team marked, when its winner withdraws during the final', async () => {
    const day = await staged('ABCD', POOL, top(2));
    await day.play(3);
    await day.event.publish();
    const before = await day.event.standings();
    await day.mark('A', 'withdrawn');
    expect(await tables(day)).toEqual(['1 A* 90, 2 B 70, 3 C 50, 4 D 30']);
    expect(await day.event.standings()).toEqual(before);
    expect((await day.stages())[1].nextRound).toBeNull();
    expect(await day.places()).toBe('1 B, 2 A, 3 C, 4 D');
  });

  it('sends the next team on in place of one that has left, and takes no newcomer', async () => {
    const day = await staged('ABCD', POOL, top(2));
    await day.play(3);
    await day.mark('A', 'withdrawn');
    await day.event.ok('POST', 'teams', { teams: [{ name: 'E' }] });
    await day.play();
    expect(await tables(day)).toEqual(['1 A* 90, 2 B 70, 3 C 50, 4 D 30']);
    expect(await day.places()).toBe('1 B, 2 C, 3 A, 4 D');
  });

  it('lists a withdrawn team last again once a round is added', async () => {
    const day = await staged('ABCD', { kind: 'swiss', plannedRounds: 1 });
    await day.play();
    await day.mark('A', 'withdrawn');
    expect((await tables(day))[0]).toContain('1 A* 30');
    await day.event.ok('PATCH', `stages/${(await day.stages())[0].id}`, { plannedRounds: 2 });
    expect((await tables(day))[0]).toMatch(/null A\* 30$/);
  });
});

describe('pools', () => {
  it('give a bye nothing, and seed by place and then points a match', async () => {
    const day = await staged('ABCDEFG', POOLS, top(3));
    await day.play(3);
    expect(await tables(day)).toEqual(['1 A 60, 2 D 40, 3 E 20', '1 B 90, 2 C 70, 3 F 50, 4 G 30']);
    expect((await day.event.standings()).at(3)).toMatchObject({ team: 'B', pool: 'Pool B', rank: 1 });
    await day.enter('A 40–0 E');
    await day.event.publish();
    const [, { teamIds }] = await day.stages();
    expect(teamIds[0]).toBe((await day.event.team('A')).id);
    // B and C shared a pool, so the two pool winners change slots.
    expect(await day.pairs(4)).toBe('AC');
    await day.event.finishRound();
    await day.play();
    expect(await day.places()).toBe('1 A, 2 B, 3 C, 4 D, 5 F, 6 E, 7 G');
  });

  it('give the opponents of a withdrawn team a forfeit, and a newcomer the byes', async () => {
    const day = await staged('ABCDE', POOL);
    await day.play(1);
    await day.event.ok('POST', 'teams', { teams: [{ name: 'F' }] });
    await day.mark('E', 'withdrawn');
    await day.play();
    const later = (await day.matches()).filter(({ round }) => round > 1);
    expect(later.map(({ result, tableId }) => `${result?.kind} ${tableId !== null}`).sort()).toEqual([
      ...Array(4).fill('forfeit false'),
      ...Array(8).fill('played true'),
    ]);
    expect((await tables(day))[0]).toMatch(/5 F \d+, null E\* 10$/);
  });

  it('ask, when a correction changes who went on to a published bracket', async () => {
    const day = await staged('ABCDEF', POOLS, top(1, 'top-of-pools'));
    await day.play();
    expect((await day.enter('D 60–0 A', { preview: true })).brackets[0]).toContain(
      'The pools now send D on.',
    );
    await day.enter('D 60–0 A', { bracket: 'stand' });
    expect([(await day.stages())[1].clash, await day.places()]).toEqual([
      null,
      '1 A, 2 B, 3 D, 4 C, 5 E, 5 F',
    ]);
    await day.enter('C 60–0 B', { bracket: 'replay' });
    await day.event.publish();
    expect(await day.pairs(4)).toBe('CD');
  });

  it('carry points and meetings over, where asked to', async () => {
    const day = await staged('ABCDEFGH', POOLS, {
      ...POOL,
      takes: { kind: 'top-of-pools', count: 2 },
      carryOver: true,
    });
    await day.play();
    const later = (await day.matches()).filter(({ round, b }) => round > 3 && b);
    expect(later.map(({ pair }) => pair).sort()).toEqual(['AB', 'AC', 'BD', 'CD']);
    expect(await tables(day, 1)).toEqual(['1 A 150, 2 B 130, 3 C 110, 4 D 90']);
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
    const day = await staged('ABCDEFGH', ...plans(carryOver));
    await day.play(2);
    const order = (await day.event.standings()).map(({ team }) => team);
    const csv = () => day.event.organizer.ok('GET', `public/events/${day.event.slug}/results.csv`);
    const swissResults = await csv();
    await day.event.publish();
    const third = (await day.matches()).filter(({ round }) => round === 3);
    expect(new Set(third.map(({ tableId }) => tableId)).size).toBe(4);
    expect(third.map(({ pair }) => pair)).toContain([order[0], order[3]].sort().join(''));
    await day.event.finishRound();
    await day.play();

    const rest = await day.event.standings();
    expect(rest.map(({ team }) => team).sort()).toEqual(order.slice(4).sort());
    expect(rest.reduce((sum, row) => sum + row.points, 0)).toBe(points);
    const { places } = await day.view();
    expect(places.slice(0, 5).map(({ place }) => place)).toEqual([1, 2, 3, 3, 5]);
    expect(
      places
        .slice(4)
        .map(({ place, name }) => `${place} ${name}`)
        .sort(),
    ).toEqual(rest.map(({ rank, team }) => `${rank + 4} ${team}`).sort());
    expect(await csv()).toEqual(swissResults);
  });

  it('waits for the last result, or goes on early when the stage is ended', async () => {
    const day = await staged('ABCDEFGH', ...plans(false));
    await day.play(1);
    await day.event.draft();
    const [swiss, bracket] = await day.stages();
    const early = await day.event.send('POST', 'rounds', { rounds: [{ stageId: bracket.id, number: 2 }] });
    expect(early.body.message).toMatch(/must finish, or be ended/);
    await day.event.ok('PATCH', `stages/${swiss.id}`, { ended: true });
    expect((await day.stages()).map(({ rounds, nextRound }) => [rounds.length, nextRound])).toEqual([
      [1, null],
      [0, { number: 2, name: 'Semi-finals' }],
      [0, { number: 2, name: null }],
    ]);
    await day.event.publish();
    expect((await day.event.send('PATCH', `stages/${swiss.id}`, { ended: false })).body.message).toMatch(
      /no more rounds/,
    );
  });

  it('lets a published bracket be, whatever is corrected in the Swiss rounds', async () => {
    const day = await staged('ABCD', { kind: 'swiss', plannedRounds: 3 }, top(2));
    await day.play();
    const effects = await day.enter('C 100–0 B', { preview: true });
    expect(effects.needsChoice).toBe(false);
    expect(effects.brackets).toEqual([
      'Bracket: the standings now send C on in place of B. It has begun, so it stays as it was published.',
    ]);
    await day.enter('C 100–0 B');
    expect(await day.places()).toBe('1 A, 2 B, 3 C, 4 D');
  });
});

it('skips a stage that is left too few teams', async () => {
  const day = await staged('ABC', POOL, top(2), { kind: 'swiss', takes: { kind: 'rest' } });
  await day.play();
  expect(await day.places()).toBe('1 A, 2 B, 3 C');
});

describe('the list of stages', () => {
  const put = (day, stages) => day.event.send('PUT', `divisions/${day.divisionId}/stages`, { stages });

  it.each([
    [[], /at least one stage/],
    [[top(4)], /first stage takes every team/],
    [[{ kind: 'double-elimination' }, POOL], /cannot follow a bracket/],
    [[{ kind: 'swiss' }, top(2, 'top-of-pools')], /has no pools/],
    [[POOL, top(1)], /at least two teams/],
    [[POOL, { ...POOL, takes: { kind: 'rest' } }], /straight after/],
  ])('refuses %j', async (stages, cause) => {
    const { status, body } = await put(await staged('AB', POOL), stages);
    expect([status, body.message]).toEqual([400, expect.stringMatching(cause)]);
  });

  it('throws away the draft of a stage that changes, and keeps one that has begun as it is', async () => {
    const day = await staged('ABCD', { kind: 'swiss' });
    await day.event.draft();
    await put(day, [POOL]);
    expect(await day.matches()).toEqual([]);
    await day.event.publish();
    expect((await put(day, [POOLS])).body.message).toMatch(/has begun/);
    expect((await put(day, [POOL, top(2)])).status).toBe(204);
    expect((await day.stages()).map(({ firstRound, teamCount }) => [firstRound, teamCount])).toEqual([
      [1, 4],
      [4, 2],
    ]);
  });
});

it('carries pools and a bracket into an event file, and only their settings into a template', async () => {
  const day = await staged('ABCDEF', POOLS, top(2, 'top-of-pools'));
  await day.play(4);
  await day.event.ok('PATCH', `stages/${(await day.stages())[1].id}`, { ended: true });
  const { organizer } = day.event;
  const opened = ({ id, slug }) => new TestEvent(organizer, id, slug);
  const copy = opened(
    await organizer.ok('POST', 'event-files', await organizer.download(`events/${day.event.id}/file`)),
  );
  const [{ id: divisionId }] = (await copy.desk()).divisions;
  const { places } = await organizer.snapshot('desk/{eventId}/divisions/{divisionId}/stages', {
    eventId: copy.id,
    divisionId,
  });
  expect(places.map(({ place, name }) => `${place} ${name}`).join(', ')).toBe(await day.places());

  const template = opened(await day.event.ok('POST', 'copies', { name: 'Next year', keepTeams: true }));
  const { stages } = (await template.desk()).divisions[0];
  expect(stages.map(({ state, ended, plan }) => [state, ended, plan.seeding])).toEqual([
    ['ready', false, undefined],
    ['waiting', false, undefined],
  ]);
});
