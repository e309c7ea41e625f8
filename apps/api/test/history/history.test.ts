import fc from 'fast-check';
import { StagedEvent } from '../support/staged-event';
import { tapped } from '../support/test-event';
import { useServer } from '../support/test-server';

const server = useServer();
const FOUR = ['Ants', 'Bees', 'Cranes', 'Doves'];

const historyOf = async (event) => (await event.ok('GET', 'history')).actions;
async function undo(event, summary = /./) {
  const { id } = (await historyOf(event)).find((action) => summary.test(action.summary));
  return event.send('POST', `history/${id}/undo`);
}

it('says who did what, newest first, and never names a child', async () => {
  const event = await server.event(FOUR);
  const { id } = await event.team('Ants');
  await event.ok('PATCH', `teams/${id}`, { players: ['Ada'] });
  await event.ok('PATCH', `teams/${id}`, { name: 'Otters' });
  await event.publish();
  expect((await historyOf(event)).map(({ by, summary }) => `${by}: ${summary}`)).toEqual([
    expect.stringMatching(/^Organizer: Published round 1/),
    expect.stringMatching(/^Organizer: Paired round 1/),
    'Organizer: Renamed Ants to Otters.',
    'Organizer: Changed the details of Ants.',
  ]);
});

it('counts a match once through a forfeit, its undo, and a replay', async () => {
  const event = await server.event(['Ants', 'Bees']);
  await event.publish();
  const phone = await event.phone();
  const first = tapped(await phone.newSheet(), 'a', 'a', 'a', 'b', 'submit');
  const pointsOfA = async () =>
    (await event.standings()).find(({ team }) => team === first.teams.a.name).points;
  await phone.send(first);
  expect(await pointsOfA()).toBe(30);

  const match = `matches/${first.matchId}`;
  await event.ok('POST', `${match}/results`, {
    revision: 1,
    ending: { kind: 'forfeit', absent: 'a' },
    reason: 'Wrong team',
  });
  expect(await pointsOfA()).toBe(0);
  await undo(event);
  expect(await pointsOfA()).toBe(30);

  await event.ok('POST', `${match}/replay`, { revision: 3, reason: 'Wrong deck' });
  await phone.send(tapped(await phone.newSheet(), 'a', 'a', 'b', 'b', 'submit'));
  expect((await phone.send(first)).body).toEqual({ length: first.entries.length });
  expect(await pointsOfA()).toBe(20);
  expect((await event.floor()).strays).toEqual([]);
});

it.each([
  ['a replay', ({ matchId }) => [`matches/${matchId}/replay`, { revision: 0, reason: 'Wrong deck' }]],
  ['an excuse', ({ teams }) => [`teams/${teams.a.id}/excuse`, { round: 1 }]],
])(
  'counts what a phone sent while its match was set aside by %s, once that is undone',
  async (_, request) => {
    const event = await server.event(FOUR);
    await event.publish();
    const phone = await event.phone();
    const begun = tapped(await phone.newSheet(), { kind: 'move', move: { type: 'call', team: 'a' } });
    await phone.send(begun);
    await event.ok('POST', ...request(begun));
    await phone.send(tapped(begun, 'a', 'a', 'b', 'submit'));

    await undo(event);
    expect(await event.floor()).toMatchObject({
      matches: [{ id: begun.matchId, result: { points: { a: 20, b: 10 }, source: 'phone' } }, {}],
      strays: [],
    });
  },
);

it('can redo a replay that was undone, if the table has sent nothing since', async () => {
  const event = await server.event(['Ants', 'Bees']);
  await event.publish();
  const phone = await event.phone();
  const sheet = tapped(await phone.newSheet(), 'a');
  await phone.send(sheet);
  await event.ok('POST', `matches/${sheet.matchId}/replay`, { revision: 0, reason: 'Wrong deck' });
  const { matches } = await event.floor();

  const later = jest.spyOn(Date, 'now').mockReturnValue(Date.now() + 60_000);
  await undo(event).finally(() => later.mockRestore());
  await undo(event);
  expect((await event.floor()).matches).toEqual(matches);
});

it.each([
  ['results', { ending: null }],
  ['replay', { reason: 'They came back' }],
])('finds a table for a walkover that is opened again by %s, and gives it up on undo', async (path, body) => {
  const event = await server.event(FOUR);
  const day = await StagedEvent.of(event, [{ kind: 'round-robin' }]);
  await day.play(1);
  await day.mark('Doves', 'withdrawn');
  await event.publish();
  const { id } = await event.team('Doves');
  const walkover = async () => (await event.floor()).matches.find(({ a, b }) => [a, b].includes(id));
  const before = await walkover();
  expect(before).toMatchObject({ tableId: null, result: { kind: 'forfeit' } });
  await event.ok('POST', `matches/${before.id}/${path}`, { revision: before.revision, ...body });
  expect(await walkover()).toMatchObject({ tableId: expect.any(String), result: null });
  await undo(event);
  expect(await walkover()).toMatchObject({ tableId: null, result: before.result });
});

it('restores everything when any corrections are undone', async () => {
  const event = await server.event([...FOUR, 'Elks']);
  await event.publish();
  const phone = await event.phone();
  await phone.send(tapped(await phone.newSheet(), 'a', 'b', 'a', 'submit'));
  await event.finishRound();
  await event.publish();
  const [{ rounds }] = (await event.desk()).divisions[0].stages;
  const matches = async () => {
    const views = rounds.map(({ id }) =>
      event.organizer.snapshot('desk/{eventId}/rounds/{roundId}', { eventId: event.id, roundId: id }),
    );
    return (await Promise.all(views)).flatMap((view) => view.matches).filter(({ b }) => b !== null);
  };
  const everything = async () => [
    await event.standings(),
    (await matches()).map(({ revision, ...match }) => match),
  ];
  const start = await everything();

  const tens = fc.integer({ min: 0, max: 5 }).map((games) => games * 10);
  const correction = fc.oneof(
    fc.record({ kind: fc.constant('played'), points: fc.record({ a: tens, b: tens }) }),
    fc.record({ kind: fc.constant('forfeit'), absent: fc.constantFrom('a', 'b') }),
    fc.constantFrom({ kind: 'void' }, { kind: 'replay' }, { kind: 'adjust' }, null),
  );
  await fc.assert(
    fc.asyncProperty(
      fc.array(fc.tuple(fc.nat(3), correction), { minLength: 1, maxLength: 4 }),
      async (steps) => {
        const [{ number: last }] = await historyOf(event);
        for (const [index, ending] of steps) {
          const { id, a, revision } = (await matches())[index];
          if (ending?.kind === 'adjust')
            await event.ok('POST', 'adjustments', { teamId: a, points: -5, reason: 'Why' });
          else {
            const { status, body } = await (ending?.kind === 'replay'
              ? event.send('POST', `matches/${id}/replay`, { revision, reason: 'Why' })
              : event.send('POST', `matches/${id}/results`, { revision, ending, reason: 'Why' }));
            if (status >= 300) expect(body.message).toMatch(/two matches at once/);
          }
        }
        for (const { id, number } of await historyOf(event))
          if (number > last) await event.ok('POST', `history/${id}/undo`);
        expect(await everything()).toEqual(start);
      },
    ),
    { seed: 5, numRuns: 20, endOnFailure: true },
  );
});

it('shows what a correction would do, and saves nothing', async () => {
  const event = await server.event(['Ants', 'Bees']);
  await event.publish();
  await event.finishRound();
  const [ants, bees] = (await event.desk()).teams;
  const before = await event.standings();
  const { standings } = await event.ok('POST', 'adjustments/preview', {
    teamId: bees.id,
    points: 25,
    reason: 'Why',
  });
  expect(standings).toMatchObject([
    { teamId: bees.id, before: { rank: 2, points: 10 }, after: { rank: 1, points: 35 } },
    { teamId: ants.id, before: { rank: 1, points: 30 }, after: { rank: 2, points: 30 } },
  ]);
  expect(await event.standings()).toEqual(before);
});

it('takes a round back until a table begins it, and can redo that', async () => {
  const event = await server.event(FOUR);
  const phone = await event.phone();
  await event.publish();
  await undo(event);
  expect((await phone.view()).matches).toEqual([]);
  await undo(event);
  await phone.send(tapped(await phone.newSheet(), 'a'));
  expect((await undo(event, /^Published/)).body.message).toMatch(/tables have begun/);
  expect((await phone.view()).matches).toHaveLength(1);
});

it.each([
  ['a team that has been paired since', (event) => event.publish(), /^Added/, /later steps rest on it/],
  [
    'a team that has been renamed since',
    (event, id) => event.ok('PATCH', `teams/${id}`, { name: 'Owls' }),
    /^Added/,
    /changed again/,
  ],
  [
    'a removal whose name has been taken',
    async (event, id) => {
      await event.ok('DELETE', `teams/${id}`);
      await event.ok('POST', 'teams', { teams: [{ name: 'ELKS' }] });
    },
    /^Removed/,
    /name has been taken/,
  ],
])('refuses to undo %s, and changes nothing', async (_, then, action, cause) => {
  const event = await server.event(FOUR);
  await event.ok('POST', 'teams', { teams: [{ name: 'Elks' }] });
  await then(event, (await event.team('Elks')).id);
  const before = await event.desk();
  expect((await undo(event, action)).body.message).toMatch(cause);
  expect(await event.desk()).toEqual(before);
});
