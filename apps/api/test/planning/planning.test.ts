import { clockIdOf, planDay, plannedStart, planRest } from '@plunge/tournament';
import { Database } from '../../src/storage/database/database';
import { enterWave, teamsNamed } from '../seating/seated';
import type { TestEvent } from '../support/test-event';
import { useServer } from '../support/test-server';

const server = useServer();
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

async function planFor(event: TestEvent, tableLimit: number, shape = 'table') {
  const { divisions } = (await event.desk()).planning;
  const plan = planDay({ ...HOURS, divisions, matchesAtOnce: tableLimit, mostRounds: 5 }).find(
    (option) => option.shape === shape,
  );
  const stages = plan.divisions.map(({ id, stages }) => ({ divisionId: id, stages }));
  return { event, plan, body: { divisions: stages, tableLimit, slots: plan.slots } };
}

async function planned(teams: number, tableLimit: number, shape: string) {
  return planFor(await server.event(teamsNamed(teams)), tableLimit, shape);
}

async function problems(event: TestEvent) {
  return (await event.desk()).planning.problems.map(({ message }) => message.replace(/\s/g, ' '));
}

const addTwo = (event: TestEvent) =>
  event.ok('POST', 'teams', { teams: [{ name: 'Owls' }, { name: 'Foxes' }] });

it.each([
  ['table', 7, 2],
  ['table-and-finals', 9, 3],
  ['pools-and-finals', 7, 2],
  ['double-elimination', 5, 1],
])(
  'plays a plan of the shape "%s" for %i teams at %i tables in the waves and matches that it promised',
  async (shape, teams, tables) => {
    const { event, plan, body } = await planned(teams, tables, shape);
    await event.ok('PUT', 'plan', body);
    const played = new Map((await event.desk()).teams.map(({ id }) => [id, 0]));
    const waves = [];
    while ((await event.desk()).divisions[0].stages.some(({ nextRound }) => nextRound)) {
      await event.publish();
      expect(await problems(event)).toEqual([]);
      const matches = (await event.floor()).matches.filter(({ b, result }) => b && !result);
      for (const id of matches.flatMap(({ a, b }) => [a, b])) played.set(id, played.get(id) + 1);
      waves.push(Math.max(...matches.map(({ wave }) => wave)));
      for (let wave = 1; wave <= waves.at(-1); wave++) {
        const roundIds = matches.filter((match) => match.wave === wave).map(({ roundId }) => roundId);
        await event.ok('POST', 'waves', { roundIds, wave });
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
  60_000,
);

it('keeps nothing of a plan with a flaw, or of one that would replace a stage that has begun', async () => {
  const { event, body } = await planned(8, 2, 'table');
  const before = await event.desk();
  const divisions = [...body.divisions, { divisionId: 'gone', stages: [{ kind: 'swiss' }] }];
  expect((await event.send('PUT', 'plan', { ...body, divisions })).status).toBe(404);
  expect(await event.desk()).toEqual(before);
  await event.publish();
  const bracket = [{ ...body.divisions[0], stages: [{ kind: 'single-elimination' }] }];
  expect((await event.send('PUT', 'plan', { ...body, divisions: bracket })).body.message).toMatch(
    /has begun/,
  );
});

it('shows the public the timetable in order, as instants, with the time zone to read them in', async () => {
  const { event, plan } = await planned(8, 4, 'table');
  await event.ok('PATCH', '', { timeZone: 'America/Chicago' });
  await event.ok('PUT', 'timetable', { slots: plan.slots.toReversed() });
  const { timeZone, timetable } = await server.stranger().snapshot('public/{slug}', { slug: event.slug });
  expect([timeZone, timetable, timetable[0].at]).toEqual(['America/Chicago', plan.slots, STARTS_AT]);
});

it('says at once that two more teams need a second wave, and takes a new plan in mid-day', async () => {
  const { event, body } = await planned(24, 12, 'table');
  const publicly = async () =>
    (await server.stranger().snapshot('public/{slug}', { slug: event.slug })).outdatedFrom;
  await event.ok('PUT', 'plan', body);
  await event.publish();
  expect([await problems(event), await publicly()]).toEqual([[], null]);
  await addTwo(event);
  expect(await problems(event)).toEqual(['Round 2 now needs 2 waves, and the timetable has 1.']);
  expect(await publicly()).toBe(STARTS_AT + 50 * 60_000);

  const endsAt = STARTS_AT + 160 * 60_000;
  const [{ divisions, slots }] = planRest((await event.desk()).planning.divisions, {
    ...HOURS,
    matchesAtOnce: 12,
    endsAt,
  });
  const stages = divisions[0].stages.map(({ plan }) => plan);
  await event.ok('PUT', 'plan', { ...body, slots, divisions: [{ ...body.divisions[0], stages }] });
  expect([await problems(event), await publicly()]).toEqual([[], null]);
  expect((await event.desk()).divisions[0].stages[0].plannedRounds).toBe(3);
});

it('says so when the teams outgrow a room that had tables to spare', async () => {
  const { event, body } = await planned(24, 12, 'table');
  await event.ok('PUT', 'plan', { ...body, tableLimit: null, settings: SETTINGS });
  await addTwo(event);
  expect(await problems(event)).toEqual([
    'The teams now need 13 tables and card sets, and the plan was made for 12.',
  ]);
});

it('says that the round length or the time zone has changed, until the timetable is set for them', async () => {
  const { event, body } = await planned(8, 4, 'table');
  await event.ok('PATCH', '', { timeZone: 'America/Chicago' });
  await event.ok('PUT', 'plan', body);
  const [{ id, format }] = (await event.desk()).divisions;
  await event.ok('PATCH', `divisions/${id}`, {
    format: { ...format, ending: { kind: 'timed', minutes: 22 } },
  });
  await event.ok('PATCH', '', { timeZone: 'America/New_York' });
  const expected = [
    'The time zone has changed, so the timetable now begins at 7:30 PM, not 6:30 PM.',
    'A match now takes 22 minutes, and the timetable was made for 18.',
  ];
  expect(await problems(event)).toEqual(expected);
  await event.ok('PUT', 'timetable', { slots: body.slots, timeZone: 'America/Chicago' });
  expect(await problems(event)).toEqual(expected);
  await event.ok('PUT', 'plan', (await planFor(event, 4)).body);
  expect(await problems(event)).toEqual([]);
});

it('notices a new time zone for a timetable from an earlier release, which recorded none', async () => {
  const { event, body } = await planned(8, 4, 'table');
  await event.ok('PATCH', '', { timeZone: 'America/Chicago' });
  await event.ok('PUT', 'plan', body);
  await server.server.app
    .get(Database)
    .write(event.id, (transaction) => transaction.updateEvent({ planning: null }));
  await event.ok('PATCH', '', { timeZone: 'America/Denver' });
  expect(await problems(event)).toEqual([expect.stringContaining('begins at 5:30 PM, not 6:30 PM')]);
  await event.ok('PATCH', '', { timeZone: 'America/Chicago' });
  expect(await problems(event)).toEqual([]);
});

it('keeps schools apart as the organizer chose, and remembers what was typed', async () => {
  const { event, body } = await planned(12, 12, 'table-and-finals');
  await event.ok('PATCH', `stages/${(await event.desk()).divisions[0].stages[0].id}`, {
    keepSchoolsApart: 'never',
  });
  await event.ok('PUT', 'plan', { ...body, settings: SETTINGS });
  await event.ok('PUT', 'timetable', { slots: body.slots.slice(0, -1) });
  const { divisions, planning } = await event.desk();
  expect(divisions[0].stages.map(({ keepSchoolsApart }) => keepSchoolsApart)).toEqual([
    'never',
    'never',
    'never',
  ]);
  expect(planning.settings).toEqual(SETTINGS);
  await event.ok('PUT', 'table-limit', { limit: 5 });
  expect((await event.desk()).planning.settings.tables).toBe(5);
});

it.each([
  ['one after the other', [[1], [0]]],
  ['together', [[0, 1]]],
])(
  'gives no two matches one table and time when divisions on two clocks are paired %s',
  async (_how, requests) => {
    const event = await server.event(TWO_DIVISIONS);
    await event.ok('PATCH', `divisions/${(await event.desk()).divisions[1].id}`, { ownClock: true });
    const {
      teams: [fixed],
      tables,
    } = await event.desk();
    await event.ok('PUT', `teams/${fixed.id}/fixed-table`, { tableId: tables[3].id });
    await event.ok('PUT', 'plan', (await planFor(event, 4)).body);
    const { rounds } = await event.nextRounds();
    for (const indexes of requests) {
      const { roundIds } = await event.ok('POST', 'rounds', {
        rounds: indexes.map((index) => rounds[index]),
      });
      await event.ok('POST', 'rounds/publish', { roundIds });
    }

    const { divisions, teams, timetable } = await event.desk();
    const seats = (await event.floor()).matches.map(({ a, tableId, wave }) => {
      const { divisionId } = teams.find(({ id }) => id === a);
      const at = plannedStart(timetable, null, clockIdOf(divisions, divisionId), { round: 1, wave });
      const { name } = divisions.find(({ id }) => id === divisionId);
      return `${(at - STARTS_AT) / 60_000} min, table ${tables.find(({ id }) => id === tableId).number}: ${name}`;
    });
    const room = ['table 1: Junior', 'table 2: Senior', 'table 3: Senior', 'table 4: Junior'];
    expect(seats).toEqual([0, 25].flatMap((minutes) => room.map((seat) => `${minutes} min, ${seat}`)));
    expect(await problems(event)).toEqual([]);
  },
);

it('says that a division which gets its own clock has no times', async () => {
  const { event, body } = await planFor(await server.event(TWO_DIVISIONS), 8);
  await event.ok('PUT', 'plan', body);
  await event.ok('PATCH', `divisions/${body.divisions[1].divisionId}`, { ownClock: true });
  expect(await problems(event)).toEqual([
    'Senior runs its own clock, and the timetable has no times for it.',
  ]);
});
