import { timetableSchema } from '@plunge/contracts';
import { TRANSLATORS } from '@plunge/i18n/catalogs';
import { clockIdOf, planDay, plannedStart, planRest } from '@plunge/tournament';
import { MemoryEvent } from '../../testing/memory-event';
import { expectRefusal } from '../../testing/refused';
import { enterWave, teamsNamed } from '../../testing/seated';
import { fixTable } from '../play/requests';
import { publishRounds } from '../play/rounds';
import { callWave } from '../play/seating';
import { changeStage } from '../play/stages';
import { setTableLimit } from '../play/tables-in-use';
import { changeEvent } from '../settings/change-event';
import { changeShow } from '../show/show';
import { changeDivision } from '../teams/divisions';
import { applyPlan, setTimetable } from './plan';

const STARTS_AT = Date.parse('2027-03-14T00:30Z');

const HOURS = {
  startsAt: STARTS_AT,
  endsAt: Infinity,
  changeover: 7,
  breakMinutes: 10,
  lunchMinutes: 0,
  ceremonyMinutes: 20,
};
const SETTINGS = {
  ends: '14:00',
  tables: 12,
  cardSets: null,
  mostRounds: 5,
  changeover: 7,
  breakMinutes: 10,
  lunchMinutes: 0,
  ceremonyMinutes: 20,
};
const TWO_DIVISIONS = teamsNamed(16).map((name, index) => ({
  name,
  division: index < 8 ? 'Junior' : 'Senior',
}));

function planFor(event: MemoryEvent, tableLimit: number, shape = 'table') {
  const { divisions } = event.desk().planning;
  const plan = planDay({ ...HOURS, divisions, matchesAtOnce: tableLimit, mostRounds: 5 }).find(
    (option) => option.shape === shape,
  );
  const stages = plan.divisions.map(({ id, stages }) => ({ divisionId: id, stages }));
  return { event, plan, body: { divisions: stages, tableLimit, slots: plan.slots } };
}

async function planned(teams: number, tableLimit: number, shape: string) {
  return planFor(await MemoryEvent.create(teamsNamed(teams)), tableLimit, shape);
}

function problems(event: MemoryEvent) {
  return event.desk().planning.problems.map(({ message }) => message.replace(/\s/g, ' '));
}

const addTwo = (event: MemoryEvent) => event.addTeams([{ name: 'Owls' }, { name: 'Foxes' }]);

it.each([
  ['table', 7, 2],
  ['table-and-finals', 9, 3],
  ['pools-and-finals', 7, 2],
  ['double-elimination', 5, 1],
])(
  'plays a plan of the shape "%s" for %i teams at %i tables in the waves and matches that it promised',
  async (shape, teams, tables) => {
    const { event, plan, body } = await planned(teams, tables, shape);
    await event.run(applyPlan, body);
    const played = new Map(event.desk().teams.map(({ id }) => [id, 0]));
    const waves = [];
    while (event.desk().divisions[0].stages.some(({ nextRound }) => nextRound)) {
      await event.publish();
      expect(problems(event)).toEqual([]);
      const matches = event.floor().matches.filter(({ b, result }) => b && !result);
      for (const id of matches.flatMap(({ a, b }) => [a, b])) played.set(id, played.get(id) + 1);
      waves.push(Math.max(...matches.map(({ wave }) => wave)));
      for (let wave = 1; wave <= waves.at(-1); wave++) {
        const roundIds = matches.filter((match) => match.wave === wave).map(({ roundId }) => roundId);
        await event.run(callWave, { roundIds, wave });
        await enterWave(event, wave);
      }
    }
    // The last round of a double elimination is played only if it is needed.
    expect(waves).toEqual(
      shape === 'double-elimination'
        ? plan.waves.slice(0, Math.max(waves.length, plan.waves.length - 1))
        : plan.waves,
    );
    expect(Math.min(...played.values())).toBeGreaterThanOrEqual(plan.divisions[0].sureMatches);
  },
);

it('keeps nothing of a plan with a flaw, or of one that would replace a stage that has begun', async () => {
  const { event, body } = await planned(8, 2, 'table');
  const before = event.desk();
  const divisions = [...body.divisions, { divisionId: 'gone', stages: [{ kind: 'swiss' }] }];
  await expectRefusal(event.run(applyPlan, { ...body, divisions }), 'not-found');
  expect(event.desk()).toEqual(before);
  await event.publish();
  const bracket = [{ ...body.divisions[0], stages: [{ kind: 'single-elimination' }] }];
  await expectRefusal(event.run(applyPlan, { ...body, divisions: bracket }), 'conflict', /has begun/);
});

it('shows the public the timetable in order, as instants, with the time zone to read them in', async () => {
  const { event, plan } = await planned(8, 4, 'table');
  await event.run(changeEvent, { timeZone: 'America/Chicago' });
  await event.run(setTimetable, { slots: plan.slots.toReversed() });
  const { timeZone, timetable } = event.view('public/{slug}');
  expect([timeZone, timetable, timetable[0].at]).toEqual(['America/Chicago', plan.slots, STARTS_AT]);
});

it('says at once that two more teams need a second wave, and takes a new plan in mid-day', async () => {
  const { event, body } = await planned(24, 12, 'table');
  const publicly = () => event.view('public/{slug}').outdatedFrom;
  await event.run(applyPlan, body);
  await event.publish();
  expect([problems(event), publicly()]).toEqual([[], null]);
  await addTwo(event);
  expect(problems(event)).toEqual(['Round 2 now needs 2 waves, and the schedule has 1.']);
  expect(publicly()).toBe(STARTS_AT + 50 * 60_000);

  const endsAt = STARTS_AT + 160 * 60_000;
  const [{ divisions, slots }] = planRest(event.desk().planning.divisions, {
    ...HOURS,
    matchesAtOnce: 12,
    endsAt,
  });
  const stages = divisions[0].stages.map(({ plan }) => plan);
  await event.run(applyPlan, { ...body, slots, divisions: [{ ...body.divisions[0], stages }] });
  expect([problems(event), publicly()]).toEqual([[], null]);
  expect(event.desk().divisions[0].stages[0].plannedRounds).toBe(3);
});

it('says so when the teams outgrow a room that had tables to spare', async () => {
  const { event, body } = await planned(24, 12, 'table');
  await event.run(applyPlan, { ...body, tableLimit: null, settings: SETTINGS });
  await addTwo(event);
  expect(problems(event)).toEqual([
    'The teams now need 13 tables and card sets, and the plan was made for 12.',
  ]);
});

it('says that the round length or the time zone has changed, until the timetable is set for them', async () => {
  const { event, body } = await planned(8, 4, 'table');
  await event.run(changeEvent, { timeZone: 'America/Chicago' });
  await event.run(applyPlan, body);
  const [{ id, format }] = event.desk().divisions;
  await event.run(changeDivision, id, {
    format: { ...format, ending: { kind: 'timed', minutes: 22 } },
  });
  await event.run(changeEvent, { timeZone: 'America/New_York' });
  const expected = [
    'The time zone has changed, so the schedule now begins at 7:30 PM, not 6:30 PM.',
    'A match now takes 22 minutes, and the schedule was made for 18.',
  ];
  expect(problems(event)).toEqual(expected);
  await event.run(setTimetable, { slots: body.slots, timeZone: 'America/Chicago' });
  expect(problems(event)).toEqual(expected);
  await event.run(applyPlan, planFor(event, 4).body);
  expect(problems(event)).toEqual([]);
});

it('notices a new time zone for a timetable from an earlier release, which recorded none', async () => {
  const { event, body } = await planned(8, 4, 'table');
  await event.run(changeEvent, { timeZone: 'America/Chicago' });
  await event.run(applyPlan, body);
  await event.write((transaction) => transaction.updateEvent({ planning: null }));
  await event.run(changeEvent, { timeZone: 'America/Denver' });
  expect(problems(event)).toEqual([expect.stringContaining('begins at 5:30 PM, not 6:30 PM')]);
  await event.run(changeEvent, { timeZone: 'America/Chicago' });
  expect(problems(event)).toEqual([]);
});

it('keeps schools apart as the organizer chose, and remembers what was typed', async () => {
  const { event, body } = await planned(12, 12, 'table-and-finals');
  await event.run(changeStage, event.desk().divisions[0].stages[0].id, {
    keepSchoolsApart: 'never',
  });
  await event.run(applyPlan, { ...body, settings: SETTINGS });
  await event.run(setTimetable, { slots: body.slots.slice(0, -1) });
  const { divisions, planning } = event.desk();
  expect(divisions[0].stages.map(({ keepSchoolsApart }) => keepSchoolsApart)).toEqual([
    'never',
    'never',
    'never',
  ]);
  expect(planning.settings).toEqual(SETTINGS);
  await event.run(setTableLimit, { limit: 5 });
  expect(event.desk().planning.settings.tables).toBe(5);
});

it.each([
  ['one after the other', [[1], [0]]],
  ['together', [[0, 1]]],
])(
  'gives no two matches one table and time when divisions on two clocks are paired %s',
  async (_how, requests) => {
    const event = await MemoryEvent.create(TWO_DIVISIONS);
    await event.run(changeDivision, event.desk().divisions[1].id, { ownClock: true });
    const {
      teams: [fixed],
      tables,
    } = event.desk();
    await event.run(fixTable, fixed.id, { tableId: tables[3].id });
    await event.run(applyPlan, planFor(event, 4).body);
    const { rounds } = event.nextRounds();
    for (const indexes of requests) {
      const roundIds = await event.draft({
        rounds: indexes.map((index) => rounds[index]),
      });
      await event.run(publishRounds, { roundIds });
    }

    const { divisions, teams, timetable } = event.desk();
    const seats = event.floor().matches.map(({ a, tableId, wave }) => {
      const { divisionId } = teams.find(({ id }) => id === a);
      const at = plannedStart(timetable, null, clockIdOf(divisions, divisionId), { round: 1, wave });
      const { name } = divisions.find(({ id }) => id === divisionId);
      return `${(at - STARTS_AT) / 60_000} min, table ${tables.find(({ id }) => id === tableId).number}: ${name}`;
    });
    const room = ['table 1: Junior', 'table 2: Senior', 'table 3: Senior', 'table 4: Junior'];
    expect(seats).toEqual([0, 25].flatMap((minutes) => room.map((seat) => `${minutes} min, ${seat}`)));
    expect(problems(event)).toEqual([]);
  },
);

it('says that a division which gets its own clock has no times', async () => {
  const { event, body } = planFor(await MemoryEvent.create(TWO_DIVISIONS), 8);
  await event.run(applyPlan, body);
  await event.run(changeDivision, body.divisions[1].divisionId, { ownClock: true });
  expect(problems(event)).toEqual(['Senior runs its own clock, and the schedule has no times for it.']);
});

it("keeps the key of a planned line's title until the title is typed over", async () => {
  const { event, body } = await planned(8, 2, 'table');
  await event.run(applyPlan, body);
  const titles = () =>
    event.view('public/{slug}', {}).timetable.map((slot) => TRANSLATORS.es.field(slot, 'title'));
  expect([titles()[0], titles().at(-1)]).toEqual(['Ronda 1, tanda 1', 'Ceremonia de premiación']);
  expect(event.desk().timetable.filter(({ titleMessage }) => !titleMessage)).toEqual([]);

  const [first, ...others] = event.desk().timetable;
  await event.run(setTimetable, { slots: [{ ...first, title: 'Opening round' }, ...others] });
  expect(titles().slice(0, 2)).toEqual(['Opening round', 'Ronda 1, tanda 2']);
});

it.each([
  { key: 'play-history.planned' },
  { key: 'intl.join', values: { items: ['Anything'], separator: '' } },
  { key: 'names.lunch', values: { more: 'text' } },
  { key: 'names.lunch', english: 'Anything' },
  { key: 'common.round', values: { number: 'one' } },
  { key: 'common.round' },
  null,
])('takes no title message that the planner does not give: %j', (titleMessage) => {
  const slot = { kind: 'break', title: 'Lunch', at: 0, minutes: 40, round: null, wave: null };
  const taken = (titleMessage: object) =>
    timetableSchema.parse({ slots: [{ ...slot, titleMessage }] }).slots[0].titleMessage;
  expect([taken({ key: 'names.lunch' }), taken(titleMessage)]).toEqual([{ key: 'names.lunch' }, undefined]);
});

it("stores a bracket round's name as a key, for the desk and for a public that sees no results", async () => {
  const { event, body } = await planned(4, 2, 'double-elimination');
  await event.run(applyPlan, body);
  await event.publish();
  await event.finishRound();
  await event.run(changeShow, { hiddenFromRound: 1 });
  await event.publish();
  const [{ id, stages }] = event.desk().divisions;
  const shown = event.view('public/{slug}/{divisionId}/round', { divisionId: id });
  for (const round of [stages[0].rounds[1], shown])
    expect(TRANSLATORS.es.field(round, 'name')).toBe('Final de ganadores y ronda 1 de perdedores');
  // Which of the two a match is would say who won before it.
  expect(shown.matches.map(({ title, titleMessage }) => title ?? titleMessage)).toEqual([
    undefined,
    undefined,
  ]);
});
