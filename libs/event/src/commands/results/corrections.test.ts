import { expectRefusal } from '../../testing/refused';
import { StagedEvent } from '../../testing/staged-event';
import { firstTable } from '../../testing/submitted-table';
import { adjustPoints, enterResult, replayMatch } from './corrections';
import { settleReview } from './rulings';

const played = (a, b, more = {}) => ({ kind: 'played', points: { a, b }, ...more });

it('needs a reason to void a match, which then counts as excused for both teams', async () => {
  const { event, matchId, blank } = await firstTable();
  const voiding = { revision: 0, ending: { kind: 'void' } } as const;
  await expectRefusal(event.correct(enterResult(matchId, voiding)), 'bad-input', /reason for not counting/);
  await event.correct(enterResult(matchId, { ...voiding, reason: 'Fire alarm' }));
  await event.finishRound();
  for (const { name } of Object.values(blank.teams))
    expect(event.standings().find(({ team }) => team === name)).toMatchObject({
      points: 20,
      wins: 0,
      draws: 0,
      losses: 0,
    });
});

it.each([
  ['b', ['30 1-0', '0 0-1']],
  ['both', ['0 0-1', '0 0-1']],
] as const)('scores a forfeit by %s', async (absent, expected) => {
  const { event, matchId, blank } = await firstTable();
  await event.correct(enterResult(matchId, { revision: 0, ending: { kind: 'forfeit', absent } }));
  await event.finishRound();
  const rows = [blank.teams.a, blank.teams.b].map(({ name }) =>
    event.standings().find(({ team }) => team === name),
  );
  expect(rows.map(({ points, wins, losses }) => `${points} ${wins}-${losses}`)).toEqual(expected);
});

it('takes no result for a draft or a bye', async () => {
  const { event } = await StagedEvent.create('ABC', { kind: 'swiss' });
  await event.draft();
  const enter = (isBye: boolean) => {
    const { id } = event.floor().matches.find(({ b }) => (b === null) === isBye);
    return event.correct(enterResult(id, { revision: 0, ending: played(30, 10) }));
  };
  await expectRefusal(enter(false), 'conflict', /still a draft/);
  await event.publish();
  await expectRefusal(enter(true), 'conflict', /A bye has no result/);
});

it.each([
  ['swiss', 20],
  ['single-elimination', 10],
] as const)('takes no deciding game in %s at 20–%i', async (kind, b) => {
  const day = await StagedEvent.create('AB', { kind });
  await day.event.publish();
  const correction = enterResult(day.match('A', 'B').id, {
    revision: 0,
    ending: played(20, b, { decider: 'b' }),
  });
  await expectRefusal(day.event.correct(correction), 'bad-input', /Only a bracket match that ends in a tie/);
});

it("refuses games that give either team's points wrongly", async () => {
  const { event, matchId } = await firstTable();
  for (const ending of [played(10, 5, { games: ['a'] }), played(5, 0, { games: ['a'] })])
    await expectRefusal(
      event.correct(enterResult(matchId, { revision: 0, ending })),
      'bad-input',
      /add up to 10–0/,
    );
});

it('does not replay a match whose result has come in since the desk looked', async () => {
  const { event, phone, submitted, matchId } = await firstTable();
  await phone.send(submitted);
  await expectRefusal(
    event.correct(replayMatch(matchId, { revision: 0, reason: 'Why' })),
    'conflict',
    /changed while/,
  );
});

it('adjusts the last table that a team is in, and has none to adjust in a bracket', async () => {
  const adjust = ({ event }, name) =>
    event.correct(adjustPoints({ teamId: event.team(name).id, points: 5, reason: 'Why' }));
  const day = await StagedEvent.create(
    'ABC',
    { kind: 'round-robin' },
    { kind: 'round-robin', takes: { kind: 'top', count: 2 } },
  );
  await day.play();
  for (const name of 'AC') await adjust(day, name);
  const points = day.view().stages.map(({ tables }) => tables[0].standings.map((row) => row.points));
  expect(points).toEqual([
    [60, 40, 25],
    [35, 10],
  ]);
  await expectRefusal(
    adjust(await StagedEvent.create('AB', { kind: 'single-elimination' }), 'A'),
    'conflict',
    /no points to adjust/,
  );
});

describe("the desk's result", () => {
  it.each([
    [played(25, 15), []],
    [played(25, 10), ['disagrees']],
    [played(20, 15), ['disagrees']],
    [{ kind: 'forfeit', absent: 'b' }, ['disagrees']],
  ])('%j stands against a later 25–15, with the doubts %j', async (ending, doubts) => {
    const { event, phone, submitted, matchId, match } = await firstTable();
    await event.correct(enterResult(matchId, { revision: 0, ending }));
    await phone.send({ ...submitted, entries: submitted.entries.slice(0, 2) });
    expect(match().doubts).toEqual([]);
    await phone.send(submitted);
    expect(match()).toMatchObject({ result: ending, doubts: doubts.map((kind) => ({ kind })) });
  });

  it('is not doubted for the sheet that it corrected, which its phone can no longer mend', async () => {
    const { event, phone, submitted, matchId, state, listed, flipped } = await firstTable();
    await phone.send(submitted);
    await event.correct(enterResult(matchId, { revision: 1, ending: played(20, 20), reason: 'Recount' }));
    expect([state(), listed().mendable]).toEqual(['20–20', false]);
    await phone.send(flipped(submitted));
    expect(state()).toBe('20–20 disagrees');
    await event.correct(settleReview(matchId, { sheetId: submitted.id }));
    expect(state()).toBe('15–25');
  });

  it("is a revision in the organizer's name, as a table's is in its sheet's and an undo is too", async () => {
    const { event, phone, submitted, matchId } = await firstTable();
    await phone.send(submitted);
    await event.correct(enterResult(matchId, { revision: 1, ending: played(20, 20), reason: 'Recount' }));
    await event.undo();
    const revisions = await event.preview(({ reader }) => reader.lookUp('revisions', 'matchId', [matchId]));
    expect(revisions.toSorted((one, other) => one.number - other.number)).toMatchObject([
      { number: 1, sheetId: submitted.id, organizerId: null, reason: null },
      { number: 2, sheetId: null, organizerId: 'organizer', reason: 'Recount' },
      { number: 3, sheetId: submitted.id, organizerId: 'organizer', reason: 'Undone' },
    ]);
  });
});

it("settles a review only with one of the match's sheets, or with a result that it has", async () => {
  const { event, matchId } = await firstTable();
  await expectRefusal(event.correct(settleReview(matchId, { sheetId: 'unknown' })), 'not-found');
  await expectRefusal(
    event.correct(settleReview(matchId, { sheetId: null, keepResult: true })),
    'conflict',
    /no result to keep/,
  );
});

it.each([{ kind: 'void' }, { kind: 'forfeit', absent: 'both' }] as const)(
  'sends the higher seed on from a bracket match that is %j',
  async (ending) => {
    const day = await StagedEvent.create('ABCDEFGH', { kind: 'single-elimination' });
    await day.event.publish();
    for (const { id } of day.matches())
      await day.event.correct(enterResult(id, { revision: 0, ending, reason: 'Why' }));
    await day.event.draft();
    expect(day.pairs(2)).toBe('AD BC');
  },
);

it.each([
  ['a', []],
  ['b', [{ kind: 'disagrees' }]],
] as const)(
  "doubts the desk's deciding game to a only if the table's differs (%s)",
  async (winner, doubts) => {
    const day = await StagedEvent.create('AB', { kind: 'single-elimination' });
    const { event } = day;
    await event.publish();
    const sheet = event.tapped(event.phone().newSheet(), 'a', 'b', { kind: 'decide' }, winner, 'submit');
    await event.correct(
      enterResult(sheet.matchId, { revision: 0, ending: played(10, 10, { decider: 'a' }) }),
    );
    await event.phone().send(sheet);
    expect(day.match('A', 'B').doubts).toMatchObject(doubts);
  },
);
