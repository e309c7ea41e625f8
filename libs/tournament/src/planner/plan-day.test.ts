import fc from 'fast-check';
import { poolSchedule } from '../pools/schedule';
import { flawInStages } from '../stages/stage-plan';
import { sweep } from '../testing/sweep';
import { roundsNeeded, stageSizes } from './stage-sizes';
import { at, HOURS, printed } from '../testing/timetables';
import { checkTimetable } from './check-timetable';
import { needsOf } from './needs';
import { type DayInput, planDay } from './plan-day';
import { endOf } from './timetable';
import { stageWorkload } from './workload';

function day(teams: number[], changes: Partial<DayInput> = {}): DayInput {
  const divisions = teams.map((count, index) => ({ id: `d${index}`, teams: count, matchMinutes: 18 }));
  return { ...HOURS, divisions, matchesAtOnce: Infinity, endsAt: at('15:00'), mostRounds: 8, ...changes };
}

it('gives 40 teams eight Swiss rounds, with a break, lunch and the ceremony', () => {
  const [best] = planDay(day([40]));
  expect(best.divisions).toMatchObject([{ stages: [{ kind: 'swiss', plannedRounds: 8 }], sureMatches: 8 }]);
  expect(printed(best.slots)).toEqual([
    '09:00 Round 1',
    '09:25 Round 2',
    '09:50 Round 3',
    '10:15 Round 4',
    '10:40 Break',
    '10:50 Round 5',
    '11:15 Round 6',
    '11:40 Round 7',
    '12:05 Lunch',
    '12:45 Round 8',
    '13:10 Awards ceremony',
  ]);
});

it('plays fewer rounds, in waves, when divisions share too few tables', () => {
  const [best] = planDay(day([12, 12], { matchesAtOnce: 6, endsAt: at('12:00') }));
  expect(best.waves).toEqual([2, 2, 2]);
  expect(printed(best.slots).slice(0, 3)).toEqual([
    '09:00 Round 1, wave 1',
    '09:25 Round 1, wave 2',
    '09:50 Round 2, wave 1',
  ]);
});

it('gives a division with its own clock its own share of the tables, at its own pace', () => {
  const divisions = [
    { id: 'junior', teams: 8, matchMinutes: 13 },
    { id: 'senior', teams: 4, matchMinutes: 18, ownClock: true },
  ];
  const [best] = planDay(day([], { divisions, matchesAtOnce: 4, mostRounds: 2 }));
  expect(printed(best.slots)).toEqual([
    '09:00 Round 1, wave 1',
    '09:00 senior Round 1',
    '09:20 Round 1, wave 2',
    '09:25 senior Round 2',
    '09:40 Round 2, wave 1',
    '10:00 Round 2, wave 2',
    '10:20 Awards ceremony',
  ]);
});

it('does not count a bye as a match', () => {
  expect(planDay(day([21]))[0].divisions[0].sureMatches).toBe(7);
});

it('lets a small field play everyone and then finals, while the rest play on', () => {
  const [{ stages, sureMatches }] = planDay(day([6]))[0].divisions;
  expect(stages.map(({ kind }) => kind)).toEqual(['round-robin', 'single-elimination', 'swiss']);
  expect(sureMatches).toBe(6);
});

it.each([
  ['no teams', day([])],
  ['one team', day([1])],
  ['less time than a round and the ceremony', day([8], { endsAt: at('09:44') })],
])('has no plan for %s', (_case, input) => {
  expect(planDay(input)).toEqual([]);
});

describe('on any day', () => {
  const days = fc
    .record({
      teams: fc.array(fc.integer({ min: 0, max: 130 }), { minLength: 1, maxLength: 3 }),
      minutes: fc.integer({ min: 20, max: 600 }),
      matchesAtOnce: fc.integer({ min: 1, max: 120 }),
      mostRounds: fc.integer({ min: 1, max: 12 }),
      changeover: fc.integer({ min: 0, max: 40 }),
      breakMinutes: fc.constantFrom(0, 10),
      lunchMinutes: fc.constantFrom(0, 40),
      ceremonyMinutes: fc.constantFrom(0, 20),
    })
    .map(({ teams, minutes, ...rest }) => day(teams, { ...rest, endsAt: at('09:00') + minutes * 60_000 }));
  const always = (check: (input: DayInput) => void) =>
    fc.assert(fc.property(days, check), { seed: 5, numRuns: sweep(10, 80) });
  const worth = (plan) => plan?.divisions.reduce((sum, each) => sum + each.teams * each.sureMatches, 0) ?? 0;

  it('every slot begins as the last one ends, and the day ends in time', () => {
    always((input) => {
      for (const { slots } of planDay(input)) {
        expect(slots.map((slot) => slot.at)).toEqual([
          input.startsAt,
          ...slots.slice(0, -1).map((slot) => endOf([slot])),
        ]);
        expect(endOf(slots)).toBeLessThanOrEqual(input.endsAt);
        expect(slots.at(-1).kind).toBe(input.ceremonyMinutes ? 'ceremony' : 'round');
      }
    });
  });

  it('the stages can be set as they are, and each has two teams or more', () => {
    always((input) => {
      for (const { stages, teams } of planDay(input).flatMap(({ divisions }) => divisions)) {
        expect(flawInStages(stages)).toBeUndefined();
        expect(Math.min(...stageSizes(stages, teams))).toBeGreaterThanOrEqual(2);
      }
    });
  });

  it('the timetable has a seat for every match that is promised', () => {
    always((input) => {
      for (const plan of planDay(input)) {
        const turns = plan.slots.filter(({ kind }) => kind === 'round').length;
        expect(worth(plan)).toBeLessThanOrEqual(2 * turns * input.matchesAtOnce);
        for (const { sureMatches } of plan.divisions)
          expect(sureMatches).toBeLessThanOrEqual(plan.waves.length);
      }
    });
  });

  it('a new plan fits the stages that it sets', () => {
    always((input) => {
      for (const plan of planDay(input)) {
        const divisions = plan.divisions.map(({ id, teams, stages }) => ({
          ...{ id, teams, matchMinutes: 18 },
          stages: stageSizes(stages, teams).map((size, index) => ({
            ...{ plan: stages[index], teams: size, rounds: roundsNeeded(stages[index], size) },
            ...{ published: [], closed: false },
          })),
        }));
        expect(checkTimetable(plan.slots, needsOf(divisions, input.matchesAtOnce))).toEqual([]);
      }
    });
  });

  it('the best comes first, and more tables or more time never make it worse', () => {
    always((input) => {
      const worths = planDay(input).map(worth);
      expect(worths).toEqual(worths.toSorted((x, y) => y - x));
      for (const more of [{ endsAt: input.endsAt + 3_600_000 }, { matchesAtOnce: input.matchesAtOnce + 5 }])
        expect(worth(planDay({ ...input, ...more })[0])).toBeGreaterThanOrEqual(worths[0] ?? 0);
    });
  });
});

it('counts the matches of pools as they are scheduled', () => {
  for (let teams = 6; teams <= 30; teams++) {
    const pools = [0, 1, 2].map((pool) =>
      Array.from({ length: teams }, (_, team) => team)
        .filter((team) => team % 3 === pool)
        .map(String),
    );
    const rounds = poolSchedule(pools);
    const played = pools.flat().map((team) => rounds.flat(2).filter((id) => id === team).length);
    expect(stageWorkload({ kind: 'round-robin', pools: 3 }, teams)).toEqual({
      rounds: rounds.map(({ length }) => length),
      sureMatches: Math.min(...played),
    });
  }
});
