import { fixturesOf } from '../../queries/play/fixtures';
import { reasonsFor } from '../../queries/play/reasons';
import { expectRefusal } from '../../testing/refused';
import { StagedEvent } from '../../testing/staged-event';
import { excuse, takeExcuseBack } from '../teams/absences';
import { addLateMatch } from '../teams/late-match';
import { admit, answerTie, takeAdmissionBack } from './cut-choices';
import { discardDraft, publishRounds } from './rounds';
import { changeStage } from './stages';

const top = (count, kind = 'top') => ({ kind: 'single-elimination', takes: { kind, count } });
const POOL = { kind: 'round-robin' };
const REST = { kind: 'swiss', takes: { kind: 'rest' } };
const idOf = ({ event }: StagedEvent, name: string) => event.team(name).id;
const lastAction = async ({ event }: StagedEvent) => (await event.history())[0];
const outsiders = ({ event }: StagedEvent) => event.desk().divisions[0].outsiders;

function names({ event }: StagedEvent, ids: readonly string[]) {
  const { teams } = event.desk();
  return teams.flatMap(({ id, name }) => (ids.includes(id) ? name : [])).join('');
}

describe('the top two of each pool', () => {
  /** The pools are A D E and B C F. The seeds are A, B, C, D, so the standard bracket has pool-mates meet. */
  async function afterPools() {
    const day = await StagedEvent.create('ABCDEF', { ...POOL, pools: 2 }, top(2, 'top-of-pools'));
    await day.play(3);
    await day.enter('A 60–0 D');
    return day;
  }

  async function draftedByOlderVersion() {
    const day = await afterPools();
    const [roundId] = await day.event.draft();
    await day.event.write(async (transaction) => {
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
    expect(day.pairs(4)).toBe('AC BD');
    const { reasons } = reasonsFor(day.event.facts, day.match('A', 'C').id);
    expect(reasons).toContainEqual(expect.stringMatching(/^C is seed 3, and has the slot of seed 4/));
  });

  it('cross over again when a correction sends another team on', async () => {
    const day = await afterPools();
    await day.event.publish();
    await day.enter('E 30–10 D', { bracket: 'replay' });
    await day.event.publish();
    expect([day.pairs(4), day.pairs(5)]).toEqual(['AC', 'BE']);
  });

  it('stay as an older version drafted them, until the round is paired again', async () => {
    const day = await draftedByOlderVersion();
    expect([day.pairs(4), day.stages()[1].rounds[0].stale]).toEqual(['AD BC', false]);
    await day.event.draft({ ...day.event.nextRounds(), again: true });
    expect([day.pairs(4), day.stages()[1].rounds[0].stale]).toEqual(['AC BD', false]);
  });

  it('stay as an older version published them', async () => {
    const day = await draftedByOlderVersion();
    await day.event.publish();
    await day.event.write(async (transaction) => {
      const { id, draw } = (await transaction.facts()).stages.all[1];
      await transaction.update('stages', id, { draw: { seeds: draw.seeds, passedOver: [] } });
    });
    await day.event.finishRound();
    await day.play();
    expect([day.pairs(4), day.places()]).toEqual(['AD BC', '1 A, 2 B, 3 C, 3 D, 5 E, 5 F']);
  });
});

describe('three teams that share first place, with two to go on', () => {
  async function tied() {
    const day = await StagedEvent.create('ABC', POOL, top(2));
    await day.play(3);
    await day.enter('C 30–10 A');
    await day.event.draft();
    const { id, cut } = day.stages()[1];
    const [{ teams, byLot }] = cut.ties;
    const out = teams.find((team) => !byLot.includes(team));
    const answer = (goOn, method) => day.event.run(answerTie, id, { teams, goOn, method });
    return { day, byLot, out, answer };
  }

  it('are named in the draft, with the team that the lot leaves out', async () => {
    const { day, out, byLot, answer } = await tied();
    const warnings = () => day.stages()[1].rounds[0].warnings;
    expect(warnings()).toEqual([
      expect.stringMatching(`^., ., and . are tied.* room for 2 .* leaves out ${names(day, [out])}.$`),
    ]);
    await answer(byLot, 'lot');
    expect([warnings(), day.pairs(4)]).toEqual([[], names(day, byLot)]);
  });

  it.each(['pick', 'deciding-game'])(
    'go on by %s, which can be undone until the final is published',
    async (method) => {
      const { day, out, byLot, answer } = await tied();
      const goOn = [byLot[0], out];
      await answer(goOn, method);
      await day.event.undo();
      expect(day.pairs(4)).toBe(names(day, byLot));
      await answer(goOn, method);
      const { id } = await lastAction(day);
      await day.event.publish();
      expect([day.pairs(4), day.stages()[1].clash]).toEqual([names(day, goOn), null]);
      await expectRefusal(answer(byLot, 'lot'), 'conflict');
      await expectRefusal(day.event.undo(id), 'conflict');
    },
  );

  it('go by the lot, and the history says so, if a program publishes with no answer', async () => {
    const { day, out } = await tied();
    await day.event.publish();
    expect((await lastAction(day)).summary).toContain(`at random, ahead of ${names(day, [out])}.`);
  });

  it('are refused an answer that does not fit', async () => {
    const { day, out, byLot, answer } = await tied();
    await expectRefusal(answer([out], 'pick'), 'bad-input', /^Choose 2 of/);
    await expectRefusal(answer([out, out], 'pick'), 'bad-input');
    await expectRefusal(answer([out, byLot[0]], 'lot'), 'conflict', /^The random choice advances/);
    await day.event.run(discardDraft, (await day.event.draft())[0]);
    await day.enter('A 30–10 C');
    await expectRefusal(answer(byLot, 'lot'), 'conflict', /standings have changed/);
  });
});

describe('a team that never arrived', () => {
  /** E has a draw's 20 points, which is more than the two losers have. */
  async function afterSwiss(next: object = top(4)) {
    const day = await StagedEvent.create('ABCDE', { kind: 'swiss', plannedRounds: 1 }, next);
    await day.mark('E', 'late');
    await day.play(1);
    const [, { id }] = day.stages();
    const seeds = () => names(day, day.stages()[1].teamIds);
    return { day, seeds, stageId: id, teamId: idOf(day, 'E') };
  }

  it.each([top(4), { kind: 'single-elimination' }])(
    'does not go on to %j, and the draft says so',
    async (next) => {
      const { day, seeds } = await afterSwiss(next);
      await day.event.draft();
      expect(seeds()).toBe('ABCD');
      expect(day.stages()[1].rounds[0].warnings).toEqual(['Left out for having played no match: E.']);
    },
  );

  it('goes on if it is chosen, until that is taken back', async () => {
    const { day, seeds, stageId, teamId } = await afterSwiss();
    await day.event.run(admit, stageId, teamId);
    expect(seeds()).toMatch(/^AB.E$/);
    await day.event.run(takeAdmissionBack, stageId, teamId);
    expect(seeds()).toBe('ABCD');
  });

  it('cannot be chosen once the bracket has begun, and is told why it has no match when it comes', async () => {
    const { day, stageId, teamId } = await afterSwiss();
    await day.event.publish();
    await day.mark('E', 'present');
    await expectRefusal(day.event.run(admit, stageId, teamId), 'conflict');
    expect(outsiders(day)).toMatchObject([
      { why: 'This team played no match in Swiss rounds, and did not advance.', mayJoin: null },
    ]);
  });

  it('stays in a bracket that an older version drew with it', async () => {
    const day = await StagedEvent.create('ABCD', POOL, top(4));
    await day.mark('D', 'late');
    await day.play(3);
    const [, { id }] = day.stages();
    await day.event.run(admit, id, idOf(day, 'D'));
    await day.event.publish();
    await day.event.write(async (transaction) => {
      const { seeds } = (await transaction.facts()).stages.get(id).draw;
      await transaction.update('stages', id, { draw: { seeds, passedOver: [] }, choices: null });
    });
    const [, { clash, teamIds }] = day.stages();
    expect([clash, names(day, teamIds)]).toEqual([null, 'ABCD']);
  });
});

describe('a team added after the first stage', () => {
  async function added(...later: object[]) {
    const day = await StagedEvent.create('ABCDEFG', POOL, top(4), ...later);
    await day.play(1);
    await day.event.run(changeStage, day.stages()[0].id, { ended: true });
    await day.event.addTeams([{ name: 'Z' }]);
    return { day, teamId: idOf(day, 'Z') };
  }

  it('is said to have no match, and why, at the desk and on its own page', async () => {
    const { day, teamId } = await added();
    expect(outsiders(day)).toContainEqual({
      teamId,
      why: 'This team joined after the matchups for Round robin were set.',
      whyMessage: { key: 'stages.joinedAfterDraw', values: { stage: { key: 'names.roundRobin' } } },
      mayJoin: null,
    });
    const page = day.event.view('public/{slug}/teams/{teamId}', { teamId });
    expect(page).toMatchObject({ nextRound: null, rounds: [] });
  });

  it('can join the comeback rounds before they begin', async () => {
    const { day, teamId } = await added(REST);
    const [{ mayJoin }] = outsiders(day);
    await day.event.run(admit, mayJoin, teamId);
    await day.event.publish();
    expect(day.matches().filter(({ a, b }) => b && [a, b].includes(teamId))).toHaveLength(1);
    expect(outsiders(day)).toEqual([]);
  });

  it('can join them although they were left only one team', async () => {
    const day = await StagedEvent.create('ABCDE', POOL, top(4), REST);
    await day.play(6);
    await day.event.addTeams([{ name: 'Z' }]);
    const [{ teamId, mayJoin }] = outsiders(day);
    await day.event.run(admit, mayJoin, teamId);
    await day.play();
    expect(day.matches().some(({ a, b }) => b && [a, b].includes(teamId))).toBe(true);
    expect(day.view().places).toHaveLength(6);
  });

  it('can join them while they run, and play the team with the bye', async () => {
    const { day, teamId } = await added(REST);
    await day.event.publish();
    await day.event.run(admit, outsiders(day)[0].mayJoin, teamId);
    const joining = await lastAction(day);
    const { roundId, a } = day.matches().find(({ round, b }) => round === 2 && b === null);
    await day.event.run(addLateMatch, roundId, { teamIds: [teamId, a] });
    await expectRefusal(day.event.undo(joining.id), 'conflict');
    await day.event.finishRound();
    await day.play();
    expect(day.view().places).toHaveLength(8);
  });
});

describe('comeback rounds', () => {
  const POOLS = { ...POOL, pools: 2 };
  const planned = (day: StagedEvent) =>
    day
      .stages()
      .slice(1)
      .map(({ plannedRounds }) => plannedRounds);

  it('last as long as the bracket beside them, unless a number is set', async () => {
    const day = await StagedEvent.create('ABCDEFGHIJKLMNOP', POOLS, top(4), REST);
    const put = (...stages) => day.setStages([POOLS, ...stages]);
    expect(planned(day)).toEqual([2, 2]);
    await put(top(8), REST);
    expect(planned(day)).toEqual([3, 3]);
    await put(top(8), { ...REST, plannedRounds: 5 });
    expect(planned(day)).toEqual([3, 5]);
  });

  it('are told apart from the bracket in the history', async () => {
    const day = await StagedEvent.create(
      'ABCD',
      { kind: 'swiss', plannedRounds: 1 },
      { ...top(2), name: 'Cup' },
      REST,
    );
    await day.play(1);
    await day.event.publish();
    const actions = await day.event.history();
    expect(actions.slice(0, 2).map(({ summary }) => summary)).toEqual([
      'Published round 2 of Open (Cup). Published round 2 of Open (Comeback rounds).',
      'Paired round 2 of Open (Cup). Paired round 2 of Open (Comeback rounds).',
    ]);
  });

  it.each(['late', 'excused'])(
    'do not hold up the final places if one of their two teams is still %s when the bracket ends',
    async (absence) => {
      const day = await StagedEvent.create('ABCD', POOL, top(2), REST);
      await day.play(3);
      const teamId = idOf(day, 'C');
      if (absence === 'late') await day.mark('C', 'late');
      else await day.event.run(excuse, teamId, { round: 4 });
      const rounds = [{ stageId: day.stages()[1].id, number: 4 }];
      await day.event.run(publishRounds, { roundIds: await day.event.draft({ rounds }) });
      expect(day.stages()[2].state).toBe('ready');
      await day.event.finishRound();
      expect(day.places()).toBe('1 A, 2 B, 3 C, 4 D');
      const inPublic = day.event.view('public/{slug}/{divisionId}/standings', { divisionId: day.divisionId });
      expect(inPublic.places).toHaveLength(4);

      if (absence === 'late') await day.mark('C', 'present');
      else await day.event.run(takeExcuseBack, teamId);
      await day.event.publish();
      await day.enter('D 30–10 C');
      expect(day.places()).toBe('1 A, 2 B, 3 D, 4 C');
    },
  );

  it('keep the length that an older version began them with', async () => {
    const plans = [{ kind: 'swiss', plannedRounds: 1 }, top(2), REST];
    const day = await StagedEvent.create('ABCDEF', ...plans);
    const { id } = day.stages()[2];
    await day.event.write((transaction) =>
      transaction.update('stages', id, { settings: { keepSchoolsApart: 'always', takes: { kind: 'rest' } } }),
    );
    await day.play(2);
    await day.setStages(plans);
    expect(planned(day)).toEqual([1, 3]);
  });

  it.each([
    [false, []],
    [true, [10, 10]],
  ])('are first drafted on the points that they begin with (carry-over %s)', async (carryOver, points) => {
    const day = await StagedEvent.create('ABCD', { kind: 'swiss', plannedRounds: 1 }, top(2), {
      ...REST,
      carryOver,
    });
    await day.play(1);
    await day.event.draft();
    const { draftPoints } = day.event.view('desk/{eventId}/standings');
    expect(Object.values(draftPoints)).toEqual(points);
  });
});
