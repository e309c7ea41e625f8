import { fixturesOf } from '@plunge/event';
import { Database } from '../../src/storage/database/database';
import { StagedEvent } from '../support/staged-event';
import { useServer } from '../support/test-server';

const server = useServer();
const staged = async (teams: string, ...plans) => StagedEvent.of(await server.event([...teams]), plans);
const top = (count, kind = 'top') => ({ kind: 'single-elimination', takes: { kind, count } });
const POOL = { kind: 'round-robin' };
const REST = { kind: 'swiss', takes: { kind: 'rest' } };
const idOf = async ({ event }: StagedEvent, name: string) => (await event.team(name)).id;
const lastAction = async ({ event }: StagedEvent) => (await event.ok('GET', 'history')).actions[0];
const undo = async (day: StagedEvent) => day.event.ok('POST', `history/${(await lastAction(day)).id}/undo`);
const outsiders = async ({ event }: StagedEvent) => (await event.desk()).divisions[0].outsiders;

async function names({ event }: StagedEvent, ids: readonly string[]) {
  const { teams } = await event.desk();
  return teams.flatMap(({ id, name }) => (ids.includes(id) ? name : [])).join('');
}

/** Changes stored rows into what an older version wrote. */
function rewrite({ event }: StagedEvent, work: Parameters<Database['write']>[1]) {
  return server.server.app.get(Database).write(event.id, work);
}

describe('the top two of each pool', () => {
  /** The pools are A D E and B C F. The seeds are A, B, C, D, so the standard bracket has pool-mates meet. */
  async function afterPools() {
    const day = await staged('ABCDEF', { ...POOL, pools: 2 }, top(2, 'top-of-pools'));
    await day.play(3);
    await day.enter('A 60–0 D');
    return day;
  }

  async function draftedByOlderVersion() {
    const day = await afterPools();
    const [roundId] = await day.event.draft();
    await rewrite(day, async (transaction) => {
      await transaction.update('rounds', roundId, { lineup: null });
      const facts = await transaction.facts();
      for (const fixture of fixturesOf(facts, facts.stages.all[1])) {
        const { id } = facts.matches
          .where('roundId', roundId)
          .find(({ slot }) => slot.id === fixture.slot.id);
        await transaction.update('matches', id, fixture);
      }
    });
    return day;
  }

  it('cross over, and keep their seeds', async () => {
    const day = await afterPools();
    await day.event.publish();
    expect(await day.pairs(4)).toBe('AC BD');
    const { reasons } = await day.event.ok('GET', `matches/${(await day.match('A', 'C')).id}/reasons`);
    expect(reasons).toContainEqual(expect.stringMatching(/^C is seed 3, and has the slot of seed 4/));
  });

  it('cross over again when a correction sends another team on', async () => {
    const day = await afterPools();
    await day.event.publish();
    await day.enter('E 30–10 D', { bracket: 'replay' });
    await day.event.publish();
    expect([await day.pairs(4), await day.pairs(5)]).toEqual(['AC', 'BE']);
  });

  it('stay as an older version drafted them, until the round is paired again', async () => {
    const day = await draftedByOlderVersion();
    expect([await day.pairs(4), (await day.stages())[1].rounds[0].stale]).toEqual(['AD BC', false]);
    await day.event.ok('POST', 'rounds', { ...(await day.event.nextRounds()), again: true });
    expect([await day.pairs(4), (await day.stages())[1].rounds[0].stale]).toEqual(['AC BD', false]);
  });

  it('stay as an older version published them', async () => {
    const day = await draftedByOlderVersion();
    await day.event.publish();
    await rewrite(day, async (transaction) => {
      const { id, draw } = (await transaction.facts()).stages.all[1];
      await transaction.update('stages', id, { draw: { seeds: draw.seeds, passedOver: [] } });
    });
    await day.event.finishRound();
    await day.play();
    expect([await day.pairs(4), await day.places()]).toEqual(['AD BC', '1 A, 2 B, 3 C, 3 D, 5 E, 5 F']);
  });
});

describe('three teams that share first place, with two to go on', () => {
  async function tied() {
    const day = await staged('ABC', POOL, top(2));
    await day.play(3);
    await day.enter('C 30–10 A');
    await day.event.draft();
    const { id, cut } = (await day.stages())[1];
    const [{ teams, byLot }] = cut.ties;
    const out = teams.find((team) => !byLot.includes(team));
    const answer = (goOn, method) => day.event.send('POST', `stages/${id}/ties`, { teams, goOn, method });
    return { day, byLot, out, answer };
  }

  it('are named in the draft, with the team that the lot leaves out', async () => {
    const { day, out, byLot, answer } = await tied();
    const warnings = async () => (await day.stages())[1].rounds[0].warnings;
    expect(await warnings()).toEqual([
      expect.stringMatching(`^., ., and . are level.* room for 2 .* leaves out ${await names(day, [out])}.$`),
    ]);
    await answer(byLot, 'lot');
    expect([await warnings(), await day.pairs(4)]).toEqual([[], await names(day, byLot)]);
  });

  it.each(['pick', 'deciding-game'])(
    'go on by %s, which can be undone until the final is published',
    async (method) => {
      const { day, out, byLot, answer } = await tied();
      const goOn = [byLot[0], out];
      await answer(goOn, method);
      await undo(day);
      expect(await day.pairs(4)).toBe(await names(day, byLot));
      await answer(goOn, method);
      const { id } = await lastAction(day);
      await day.event.publish();
      expect([await day.pairs(4), (await day.stages())[1].clash]).toEqual([await names(day, goOn), null]);
      expect((await answer(byLot, 'lot')).status).toBe(409);
      expect((await day.event.send('POST', `history/${id}/undo`)).status).toBe(409);
    },
  );

  it('go by the lot, and the history says so, if a program publishes with no answer', async () => {
    const { day, out } = await tied();
    await day.event.publish();
    expect((await lastAction(day)).summary).toContain(`by lot, ahead of ${await names(day, [out])}.`);
  });

  it('are refused an answer that does not fit', async () => {
    const { day, out, byLot, answer } = await tied();
    expect((await answer([out], 'pick')).body.message).toMatch(/^Choose 2 of/);
    expect((await answer([out, out], 'pick')).status).toBe(400);
    expect((await answer([out, byLot[0]], 'lot')).body.message).toMatch(/^The lot sends/);
    await day.event.ok('DELETE', `rounds/${(await day.event.draft())[0]}`);
    await day.enter('A 30–10 C');
    expect((await answer(byLot, 'lot')).body.message).toMatch(/standings have changed/);
  });
});

describe('a team that never arrived', () => {
  /** E has a draw's 20 points, which is more than the two losers have. */
  async function afterSwiss(next: object = top(4)) {
    const day = await staged('ABCDE', { kind: 'swiss', plannedRounds: 1 }, next);
    await day.mark('E', 'late');
    await day.play(1);
    const [, { id }] = await day.stages();
    const seeds = async () => names(day, (await day.stages())[1].teamIds);
    return { day, seeds, path: `stages/${id}/teams/${await idOf(day, 'E')}` };
  }

  it.each([top(4), { kind: 'single-elimination' }])(
    'does not go on to %j, and the draft says so',
    async (next) => {
      const { day, seeds } = await afterSwiss(next);
      await day.event.draft();
      expect(await seeds()).toBe('ABCD');
      expect((await day.stages())[1].rounds[0].warnings).toEqual(['Left out for having played no match: E.']);
    },
  );

  it('goes on if it is chosen, until that is taken back', async () => {
    const { day, seeds, path } = await afterSwiss();
    await day.event.ok('PUT', path);
    expect(await seeds()).toMatch(/^AB.E$/);
    await day.event.ok('DELETE', path);
    expect(await seeds()).toBe('ABCD');
  });

  it('cannot be chosen once the bracket has begun, and is told why it has no match when it comes', async () => {
    const { day, path } = await afterSwiss();
    await day.event.publish();
    await day.mark('E', 'present');
    expect((await day.event.send('PUT', path)).status).toBe(409);
    expect(await outsiders(day)).toMatchObject([
      { why: 'It played no match in Swiss rounds, and did not go on.', mayJoin: null },
    ]);
  });

  it('stays in a bracket that an older version drew with it', async () => {
    const day = await staged('ABCD', POOL, top(4));
    await day.mark('D', 'late');
    await day.play(3);
    const [, { id }] = await day.stages();
    await day.event.ok('PUT', `stages/${id}/teams/${await idOf(day, 'D')}`);
    await day.event.publish();
    await rewrite(day, async (transaction) => {
      const { seeds } = (await transaction.facts()).stages.get(id).draw;
      await transaction.update('stages', id, { draw: { seeds, passedOver: [] }, choices: null });
    });
    const [, { clash, teamIds }] = await day.stages();
    expect([clash, await names(day, teamIds)]).toEqual([null, 'ABCD']);
  });
});

describe('a team added after the first stage', () => {
  async function added(...later: object[]) {
    const day = await staged('ABCDEFG', POOL, top(4), ...later);
    await day.play(1);
    await day.event.ok('PATCH', `stages/${(await day.stages())[0].id}`, { ended: true });
    await day.event.ok('POST', 'teams', { teams: [{ name: 'Z' }] });
    return { day, teamId: await idOf(day, 'Z') };
  }

  it('is said to have no match, and why, at the desk and on its own page', async () => {
    const { day, teamId } = await added();
    expect(await outsiders(day)).toContainEqual({
      teamId,
      why: 'It joined after the draw for Round robin was made.',
      mayJoin: null,
    });
    const page = await day.event.organizer.snapshot('public/{slug}/teams/{teamId}', {
      slug: day.event.slug,
      teamId,
    });
    expect(page).toMatchObject({ nextRound: null, rounds: [] });
  });

  it('can join the comeback rounds before they begin', async () => {
    const { day, teamId } = await added(REST);
    const [{ mayJoin }] = await outsiders(day);
    await day.event.ok('PUT', `stages/${mayJoin}/teams/${teamId}`);
    await day.event.publish();
    expect((await day.matches()).filter(({ a, b }) => b && [a, b].includes(teamId))).toHaveLength(1);
    expect(await outsiders(day)).toEqual([]);
  });

  it('can join them although they were left only one team', async () => {
    const day = await staged('ABCDE', POOL, top(4), REST);
    await day.play(6);
    await day.event.ok('POST', 'teams', { teams: [{ name: 'Z' }] });
    const [{ teamId, mayJoin }] = await outsiders(day);
    await day.event.ok('PUT', `stages/${mayJoin}/teams/${teamId}`);
    await day.play();
    expect((await day.matches()).some(({ a, b }) => b && [a, b].includes(teamId))).toBe(true);
    expect((await day.view()).places).toHaveLength(6);
  });

  it('can join them while they run, and play the team with the bye', async () => {
    const { day, teamId } = await added(REST);
    await day.event.publish();
    await day.event.ok('PUT', `stages/${(await outsiders(day))[0].mayJoin}/teams/${teamId}`);
    const joining = await lastAction(day);
    const { roundId, a } = (await day.matches()).find(({ round, b }) => round === 2 && b === null);
    await day.event.ok('POST', `rounds/${roundId}/matches`, { teamIds: [teamId, a] });
    expect((await day.event.send('POST', `history/${joining.id}/undo`)).status).toBe(409);
    await day.event.finishRound();
    await day.play();
    expect((await day.view()).places).toHaveLength(8);
  });
});

describe('comeback rounds', () => {
  const POOLS = { ...POOL, pools: 2 };
  const planned = async (day: StagedEvent) =>
    (await day.stages()).slice(1).map(({ plannedRounds }) => plannedRounds);

  it('last as long as the bracket beside them, unless a number is set', async () => {
    const day = await staged('ABCDEFGHIJKLMNOP', POOLS, top(4), REST);
    const put = (...stages) =>
      day.event.ok('PUT', `divisions/${day.divisionId}/stages`, { stages: [POOLS, ...stages] });
    expect(await planned(day)).toEqual([2, 2]);
    await put(top(8), REST);
    expect(await planned(day)).toEqual([3, 3]);
    await put(top(8), { ...REST, plannedRounds: 5 });
    expect(await planned(day)).toEqual([3, 5]);
  });

  it('are told apart from the bracket in the history', async () => {
    const day = await staged('ABCD', { kind: 'swiss', plannedRounds: 1 }, { ...top(2), name: 'Cup' }, REST);
    await day.play(1);
    await day.event.publish();
    const { actions } = await day.event.ok('GET', 'history');
    expect(actions.slice(0, 2).map(({ summary }) => summary)).toEqual([
      'Published round 2 of Open (Cup). Published round 2 of Open (Comeback rounds).',
      'Paired round 2 of Open (Cup). Paired round 2 of Open (Comeback rounds).',
    ]);
  });

  it.each(['late', 'excused'])(
    'do not hold up the final places if one of their two teams is still %s when the bracket ends',
    async (absence) => {
      const day = await staged('ABCD', POOL, top(2), REST);
      await day.play(3);
      const path = `teams/${await idOf(day, 'C')}`;
      if (absence === 'late') await day.mark('C', 'late');
      else await day.event.ok('POST', `${path}/excuse`, { round: 4 });
      const rounds = [{ stageId: (await day.stages())[1].id, number: 4 }];
      await day.event.ok('POST', 'rounds/publish', await day.event.ok('POST', 'rounds', { rounds }));
      expect((await day.stages())[2].state).toBe('ready');
      await day.event.finishRound();
      expect(await day.places()).toBe('1 A, 2 B, 3 C, 4 D');
      const inPublic = `public/${day.event.slug}/${day.divisionId}/standings`;
      expect((await day.event.organizer.peek(inPublic)).snapshot.places).toHaveLength(4);

      if (absence === 'late') await day.mark('C', 'present');
      else await day.event.ok('DELETE', `${path}/excuse`);
      await day.event.publish();
      await day.enter('D 30–10 C');
      expect(await day.places()).toBe('1 A, 2 B, 3 D, 4 C');
    },
  );

  it('keep the length that an older version began them with', async () => {
    const plans = [{ kind: 'swiss', plannedRounds: 1 }, top(2), REST];
    const day = await staged('ABCDEF', ...plans);
    const { id } = (await day.stages())[2];
    await rewrite(day, (transaction) =>
      transaction.update('stages', id, { settings: { keepSchoolsApart: 'always', takes: { kind: 'rest' } } }),
    );
    await day.play(2);
    await day.event.ok('PUT', `divisions/${day.divisionId}/stages`, { stages: plans });
    expect(await planned(day)).toEqual([1, 3]);
  });

  it.each([
    [false, []],
    [true, [10, 10]],
  ])('are first drafted on the points that they begin with (carry-over %s)', async (carryOver, points) => {
    const day = await staged('ABCD', { kind: 'swiss', plannedRounds: 1 }, top(2), { ...REST, carryOver });
    await day.play(1);
    await day.event.draft();
    const { draftPoints } = await day.event.organizer.snapshot('desk/{eventId}/standings', {
      eventId: day.event.id,
    });
    expect(Object.values(draftPoints)).toEqual(points);
  });
});
