import fc from 'fast-check';
import { MemoryEvent } from '../../testing/memory-event';
import { expectRefusal, refusalOf } from '../../testing/refused';
import { StagedEvent } from '../../testing/staged-event';
import { adjustPoints, enterResult, replayMatch } from '../results/corrections';
import { changeEvent } from '../settings/change-event';
import { announce, takeAnnouncementDown } from '../show/announcements';
import { changeShow } from '../show/show';
import { excuse } from '../teams/absences';
import { changeTeam, removeChosenTeams } from '../teams/teams';

const FOUR = ['Ants', 'Bees', 'Cranes', 'Doves'];

async function undo(event, summary: RegExp) {
  await event.undo((await event.history()).find((action) => summary.test(action.summary)).id);
}

it('says who did what, newest first, and never names a child', async () => {
  const event = await MemoryEvent.create(FOUR);
  const { id } = event.team('Ants');
  await event.run(changeTeam, id, { players: ['Ada'] });
  await event.run(changeTeam, id, { name: 'Otters' });
  await event.publish();
  expect((await event.history()).map(({ by, summary }) => `${by}: ${summary}`)).toEqual([
    expect.stringMatching(/^Organizer: Published round 1/),
    expect.stringMatching(/^Organizer: Paired round 1/),
    'Organizer: Renamed Ants to Otters.',
    'Organizer: Changed the details of Ants.',
  ]);
});

it('counts a match once through a forfeit, its undo, and a replay', async () => {
  const event = await MemoryEvent.create(['Ants', 'Bees']);
  await event.publish();
  const phone = event.phone();
  const first = event.tapped(phone.newSheet(), 'a', 'a', 'a', 'b', 'submit');
  const pointsOfA = () => event.standings().find(({ team }) => team === first.teams.a.name).points;
  await phone.send(first);
  expect(pointsOfA()).toBe(30);

  const { matchId } = first;
  await event.correct(
    enterResult(matchId, {
      revision: 1,
      ending: { kind: 'forfeit', absent: 'a' },
      reason: 'Wrong team',
    }),
  );
  expect(pointsOfA()).toBe(0);
  await event.undo();
  expect(pointsOfA()).toBe(30);

  await event.correct(replayMatch(matchId, { revision: 3, reason: 'Wrong deck' }));
  await phone.send(event.tapped(phone.newSheet(), 'a', 'a', 'b', 'b', 'submit'));
  expect(await phone.send(first)).toEqual({ length: first.entries.length });
  expect(pointsOfA()).toBe(20);
  expect(event.floor().strays).toEqual([]);
});

it.each([
  [
    'a replay',
    (event, { matchId }) => event.correct(replayMatch(matchId, { revision: 0, reason: 'Wrong deck' })),
  ],
  ['an excuse', (event, { teams }) => event.run(excuse, teams.a.id, { round: 1 })],
])(
  'counts what a phone sent while its match was set aside by %s, once that is undone',
  async (_, setAside) => {
    const event = await MemoryEvent.create(FOUR);
    await event.publish();
    const phone = event.phone();
    const begun = event.tapped(phone.newSheet(), { kind: 'move', move: { type: 'call', team: 'a' } });
    await phone.send(begun);
    await setAside(event, begun);
    await phone.send(event.tapped(begun, 'a', 'a', 'b', 'submit'));

    await event.undo();
    expect(event.floor()).toMatchObject({
      matches: [{ id: begun.matchId, result: { points: { a: 20, b: 10 }, source: 'phone' } }, {}],
      strays: [],
    });
  },
);

it('can redo a replay that was undone, if the table has sent nothing since', async () => {
  const event = await MemoryEvent.create(['Ants', 'Bees']);
  await event.publish();
  const phone = event.phone();
  const sheet = event.tapped(phone.newSheet(), 'a');
  await phone.send(sheet);
  await event.correct(replayMatch(sheet.matchId, { revision: 0, reason: 'Wrong deck' }));
  const { matches } = event.floor();

  event.now += 60_000;
  await event.undo();
  await event.undo();
  expect(event.floor().matches).toEqual(matches);
});

it.each([
  ['removing its result', ({ id, revision }) => enterResult(id, { revision, ending: null })],
  ['a replay', ({ id, revision }) => replayMatch(id, { revision, reason: 'They came back' })],
])('finds a table for a walkover that is opened again by %s, and gives it up on undo', async (_, reopen) => {
  const event = await MemoryEvent.create(FOUR);
  const day = await StagedEvent.of(event, [{ kind: 'round-robin' }]);
  await day.play(1);
  await day.mark('Doves', 'withdrawn');
  await event.publish();
  const { id } = event.team('Doves');
  const walkover = () => event.floor().matches.find(({ a, b }) => [a, b].includes(id));
  const before = walkover();
  expect(before).toMatchObject({ tableId: null, result: { kind: 'forfeit' } });
  await event.correct(reopen(before));
  expect(walkover()).toMatchObject({ tableId: expect.any(String), result: null });
  await event.undo();
  expect(walkover()).toMatchObject({ tableId: null, result: before.result });
});

it('restores everything when any corrections are undone', async () => {
  const event = await MemoryEvent.create([...FOUR, 'Elks']);
  await event.publish();
  const phone = event.phone();
  await phone.send(event.tapped(phone.newSheet(), 'a', 'b', 'a', 'submit'));
  await event.finishRound();
  await event.publish();
  const [{ rounds }] = event.desk().divisions[0].stages;
  const matches = () =>
    rounds
      .flatMap(({ id: roundId }) => event.view('desk/{eventId}/rounds/{roundId}', { roundId }).matches)
      .filter(({ b }) => b !== null);
  const everything = () => [event.standings(), matches().map(({ revision, ...match }) => match)];
  const start = everything();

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
        const [{ number: last }] = await event.history();
        for (const [index, ending] of steps) {
          const { id, a, revision } = matches()[index];
          if (ending?.kind === 'adjust')
            await event.correct(adjustPoints({ teamId: a, points: -5, reason: 'Why' }));
          else {
            const correct = ending?.kind === 'replay' ? replayMatch : enterResult;
            await event
              .correct(correct(id, { revision, ending, reason: 'Why' }))
              .catch(({ message }) => expect(message).toMatch(/two matches at once/));
          }
        }
        for (const { id, number } of await event.history()) if (number > last) await event.undo(id);
        expect(everything()).toEqual(start);
      },
    ),
    { seed: 5, numRuns: 20, endOnFailure: true },
  );
});

it('takes a round back until a table begins it, and can redo that', async () => {
  const event = await MemoryEvent.create(FOUR);
  const phone = event.phone();
  await event.publish();
  await event.undo();
  expect(phone.view().matches).toEqual([]);
  await event.undo();
  await phone.send(event.tapped(phone.newSheet(), 'a'));
  expect((await refusalOf(undo(event, /^Published/))).message).toMatch(/Tables have started/);
  expect(phone.view().matches).toHaveLength(1);
});

it.each([
  ['a team that has been paired since', (event) => event.publish(), /^Added/, /Later steps depend on it/],
  [
    'a team that has been renamed since',
    (event, id) => event.run(changeTeam, id, { name: 'Owls' }),
    /^Added/,
    /changed again/,
  ],
  [
    'a removal whose name has been taken',
    async (event, id) => {
      await event.run(removeChosenTeams, { teamIds: [id] });
      await event.addTeams([{ name: 'ELKS' }]);
    },
    /^Removed/,
    /name has been taken/,
  ],
])('refuses to undo %s, and changes nothing', async (_, then, action, cause) => {
  const event = await MemoryEvent.create(FOUR);
  await event.addTeams([{ name: 'Elks' }]);
  await then(event, event.team('Elks').id);
  const before = event.desk();
  expect((await refusalOf(undo(event, action))).message).toMatch(cause);
  expect(event.desk()).toEqual(before);
});

it('undoes a step once, however often it is asked', async () => {
  const event = await MemoryEvent.create(FOUR);
  await event.changeTeam('Ants', { name: 'Otters' });
  const [{ id }] = await event.history();
  await event.undo(id);
  await expectRefusal(event.undo(id), 'conflict', /already been undone/);
  expect(event.desk().teams[0].name).toBe('Ants');
});

it('empties a field again that had never been set', async () => {
  const event = await MemoryEvent.create(FOUR);
  await event.run(changeShow, { hiddenFromRound: 2 });
  await event.undo();
  expect(event.view('public/{slug}').hiddenFromRound).toBeNull();
});

it('does not put a removed row back over one that has its id', async () => {
  const event = await MemoryEvent.create(FOUR);
  const { id } = await event.run(announce, { text: 'Lunch', audience: 'everyone' });
  const [row] = event.facts.announcements.all;
  await event.run(takeAnnouncementDown, id);
  await event.write((transaction) => transaction.insert('announcements', [{ ...row, text: 'Tea' }]));
  await expectRefusal(event.undo(), 'conflict', /Something else has taken its place/);
  expect(event.facts.announcements.all).toMatchObject([{ text: 'Tea' }]);
});

it('lists an undo and a redo as steps, and nothing for a step that changed nothing', async () => {
  const event = await MemoryEvent.create(FOUR);
  await event.changeTeam('Ants', { name: 'Otters' });
  for (let times = 0; times < 3; times++) await event.undo();
  await event.run(changeEvent, { name: event.facts.event.name });
  const history = await event.history();
  expect(history.map(({ summary }) => summary)).toEqual(
    ['Undid: ', 'Redid: ', 'Undid: ', ''].map((word) => `${word}Renamed Ants to Otters.`),
  );
  expect([history[0].state, history[3].state]).toEqual(['undoable', 'undone']);
});

it("puts back only the fields that a step changed, and holds the event's settings like any row", async () => {
  const event = await MemoryEvent.create(FOUR);
  await event.changeTeam('Ants', { name: 'Otters' });
  await event.changeTeam('Otters', { schools: ['Oak'] });
  await undo(event, /^Renamed/);
  expect(event.team('Ants').schools).toEqual(['Oak']);
  for (const hiddenFromRound of [2, 3]) await event.run(changeShow, { hiddenFromRound });
  await expectRefusal(
    undo(event, /round 2/),
    'conflict',
    /changed again since then\. See “Hid the results from round 3/,
  );
});
