import { planDay } from '@plunge/tournament';
import { enterWave, teamsNamed } from '../seating/testing/seated';
import { useServer } from '../testing/test-server';

const server = useServer();
const STARTS_AT = Date.parse('2027-03-14T00:30Z');

async function planned(teams: number, tableLimit: number, shape: string, mostRounds = 5) {
  const event = await server.event(teamsNamed(teams));
  const [{ id }] = (await event.desk()).divisions;
  const plan = planDay({
    ...{ divisions: [{ id, teams }], matchesAtOnce: tableLimit, mostRounds },
    ...{
      startsAt: STARTS_AT,
      endsAt: Infinity,
      slotMinutes: 25,
      breakMinutes: 10,
      lunchMinutes: 0,
      ceremonyMinutes: 20,
    },
  }).find((option) => option.shape === shape);
  const body = {
    divisions: [{ divisionId: id, stages: plan.divisions[0].stages }],
    tableLimit,
    slots: plan.slots,
  };
  return { event, plan, body };
}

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

it('keeps nothing of a plan with a flaw, and takes no plan once play has begun', async () => {
  const { event, body } = await planned(8, 2, 'table');
  const before = await event.desk();
  const divisions = [...body.divisions, { divisionId: 'gone', stages: [{ kind: 'swiss' }] }];
  expect((await event.send('PUT', 'plan', { ...body, divisions })).status).toBe(404);
  expect(await event.desk()).toEqual(before);
  await event.publish();
  expect((await event.send('PUT', 'plan', body)).body.message).toMatch(/cannot be planned afresh/);
});

it('shows the public the timetable in order, as instants, with the time zone to read them in', async () => {
  const { event, plan } = await planned(8, 4, 'table');
  await event.ok('PATCH', '', { timeZone: 'America/Chicago' });
  await event.ok('PUT', 'timetable', { slots: plan.slots.toReversed() });
  const { timeZone, timetable } = await server.stranger().snapshot('public/{slug}', { slug: event.slug });
  expect([timeZone, timetable, timetable[0].at]).toEqual(['America/Chicago', plan.slots, STARTS_AT]);
});
