import { takeOver, withSecret } from '@plunge/scoresheet';
import { MemoryEvent } from '../../testing/memory-event';
import { expectRefusal } from '../../testing/refused';
import { firstTable, rate } from '../../testing/submitted-table';
import { publishRounds } from '../play/rounds';
import { callWave } from '../play/seating';
import { setTableLimit } from '../play/tables-in-use';
import { enterResult, replayMatch } from '../results/corrections';
import { settleReview } from '../results/rulings';
import { takeSheets } from './take-sheets';

async function submittedTable(plannedRounds?: number) {
  const table = await firstTable(plannedRounds);
  await table.phone.send(table.submitted);
  return table;
}

const correction = { revision: 1, ending: { kind: 'played', points: { a: 20, b: 20 } }, reason: 'Recount' };

describe('the phone that submitted', () => {
  it('mends its result tap by tap, and the history shows that once', async () => {
    const { phone, submitted, state, mends, event, tapped } = await submittedTable();
    const { a, b } = submitted.teams;
    const which = `the result of ${a.name} vs. ${b.name} in round 1`;
    expect(await mends()).toEqual([]);

    let sheet = tapped(submitted, rate('a', { teamwork: 4 }), 'undo');
    await phone.send(sheet);
    expect(state()).toBe('open');
    expect(await mends()).toMatchObject([{ summary: `Took back ${which}, which was 25–15.` }]);

    for (const tap of ['undo', 'b', 'submit', rate('b', { teamwork: 2 })] as const)
      await phone.send((sheet = tapped(sheet, tap)));
    expect(state()).toBe('15–25');
    expect(await mends()).toMatchObject([
      { by: 'Table 1', state: 'final', summary: `Changed ${which} from 25–15 to 15–25.` },
    ]);
    expect(event.desk().lastAction).toBe((await mends())[0].number);

    await phone.send(tapped(sheet, 'undo', 'a', 'submit'));
    expect((await mends()).map(({ summary }) => summary.slice(-15))).toEqual([
      '15–25 to 25–25.',
      '25–15 to 15–25.',
    ]);
  });

  it('gets its own line in the history when another table mends in the same write', async () => {
    const { event, phone, submitted, mends, tapped, flipped } = await submittedTable();
    const second = event.phone(2);
    const other = tapped(second.newSheet(), 'a', 'submit');
    await second.send(other);
    const deliveries = [
      { tableId: phone.tableId, sheet: submitted },
      { tableId: phone.tableId, sheet: flipped(submitted) },
      { tableId: second.tableId, sheet: flipped(other) },
    ];
    const outcomes = await event.write((transaction) => takeSheets(transaction, deliveries));
    expect([...outcomes.values()].map(({ status }) => status)).toEqual(Array(3).fill('fulfilled'));
    expect((await mends()).map(({ by }) => by).sort()).toEqual(['Table 1', 'Table 2']);
  });

  type Table = Awaited<ReturnType<typeof submittedTable>>;
  it.each<[string, number, (table: Table) => Promise<unknown>]>([
    [
      'the organizer has ruled',
      2,
      ({ event, matchId, blank }) => event.correct(settleReview(matchId, { sheetId: blank.id })),
    ],
    ['the next round is published', 2, ({ event }) => event.finishRound().then(() => event.publish())],
    ['the stage has ended', 1, ({ event }) => event.finishRound()],
  ])('waits in review once %s', async (_, plannedRounds, close) => {
    const table = await submittedTable(plannedRounds);
    const { phone, submitted, state, match, mends, tapped } = table;
    expect(table.listed().mendable).toBe(true);
    await close(table);

    await phone.send(tapped(submitted, 'undo'));
    expect(state()).toBe('25–15 changed');
    expect(match().progress?.points).toEqual({ a: 25, b: 15 });
    expect([match().revision, await mends()]).toEqual([1, []]);
    expect(table.listed()?.mendable ?? false).toBe(false);
  });

  it('may still mend while the next round is a draft, or after a ruling that came before its result', async () => {
    const { event, phone, blank, submitted, matchId, state, flipped } = await firstTable();
    await phone.send({ ...submitted, entries: submitted.entries.slice(0, 2) });
    await event.correct(settleReview(matchId, { sheetId: blank.id }));
    await phone.send(submitted);
    await event.finishRound();
    await event.draft();
    await phone.send(flipped(submitted));
    expect(state()).toBe('15–25');
  });

  it('leaves review by itself on submitting the same result again, and its ratings count all along', async () => {
    const { event, phone, submitted, state, match, tapped, flipped } = await submittedTable(1);
    await event.finishRound();
    const withdrawn = tapped(submitted, 'undo', rate('a', { teamwork: 4 }));
    await phone.send(withdrawn);
    expect([state(), match().rated]).toEqual(['25–15 changed', true]);
    const again = tapped(withdrawn, 'submit');
    await phone.send(again);
    expect(state()).toBe('25–15');
    await phone.send(flipped(again));
    expect(state()).toBe('25–15 changed');
  });

  it('has a late change counted or set aside by the organizer, who can undo either', async () => {
    const { event, phone, submitted, matchId, state, match, tapped, flipped } = await submittedTable(1);
    await event.finishRound();
    const changed = flipped(submitted);
    await phone.send(changed);
    expect(match().doubts[0].message).toBe(
      'The result was submitted as 25–15, and a phone has changed it to 15–25.',
    );

    await event.correct(settleReview(matchId, { sheetId: changed.id }));
    expect(state()).toBe('15–25');
    await event.undo();
    expect(state()).toBe('25–15 changed');

    await expectRefusal(
      event.correct(settleReview(matchId, { sheetId: changed.id, keepResult: true })),
      'bad-input',
    );
    await event.correct(settleReview(matchId, { sheetId: null, keepResult: true }));
    await phone.send(tapped(changed, rate('a', { teamwork: 3 })));
    expect(state()).toBe('25–15');
    await event.undo();
    expect(state()).toBe('25–15 changed');
  });

  it('mends without reopening its match once the next wave has its table', async () => {
    const event = await MemoryEvent.create(['Ants', 'Bees', 'Cranes', 'Doves']);
    await event.run(setTableLimit, { limit: 1 });
    const roundIds = await event.publish();
    const phone = event.phone();
    const submitted = event.tapped(phone.newSheet(), 'a', 'submit');
    await phone.send(submitted);
    await event.run(callWave, { roundIds, wave: 2 });

    const withdrawn = event.tapped(submitted, 'undo');
    await phone.send(withdrawn);
    expect(event.floor().matches[0]).toMatchObject({
      result: { points: { a: 10, b: 0 } },
      doubts: [{ kind: 'changed' }],
    });
    await phone.send(event.tapped(withdrawn, { kind: 'amend', game: 0, outcome: 'b' }, 'submit'));
    expect(event.floor().matches[0]).toMatchObject({
      result: { points: { a: 0, b: 10 } },
      doubts: [],
    });
  });

  it('cannot mend with a game that breaks a rule', async () => {
    const { phone, submitted, state, tapped } = await submittedTable();
    const tie = { id: 'tie', at: 1, type: 'amend', game: 1, outcome: 'tie', points: { a: 5, b: 5 } } as const;
    await phone.send(tapped({ ...submitted, entries: [...submitted.entries, tie] }, 'submit'));
    expect(state()).toBe('25–15 broken');
  });

  it('waits in review with a copy of its sheet that has forked', async () => {
    const { phone, submitted, state, flipped } = await submittedTable();
    await phone.send(flipped({ ...submitted, entries: submitted.entries.slice(0, -1) }));
    expect(state()).toBe('25–15 rival');
  });
});

describe('another phone', () => {
  it('cannot change a finished table by taking it over, until the organizer counts its sheet', async () => {
    const { event, phone, matchId, state, takenOver, listed, submitted, flipped } = await submittedTable();
    const taken = takenOver();
    await phone.send(taken);
    expect(state()).toBe('25–15');
    await phone.send(flipped(taken));
    expect(state()).toBe('25–15 changed');
    expect(listed()).toMatchObject({ sheet: { id: submitted.id }, inReview: true });

    await event.correct(settleReview(matchId, { sheetId: taken.id }));
    expect(state()).toBe('15–25');
    await event.undo();
    expect(state()).toBe('25–15 changed');
  });

  it('cannot overturn "Count scoresheet 1", whether that sheet was submitted or still open', async () => {
    for (const [cut, expected] of [
      [0, '25–15 changed'],
      [1, 'open rival'],
    ] as const) {
      const { event, phone, matchId, submitted, state, takenOver, match, flipped } = await firstTable();
      await phone.send({ ...submitted, entries: submitted.entries.slice(0, submitted.entries.length - cut) });
      await event.correct(settleReview(matchId, { sheetId: submitted.id }));
      await phone.send(flipped(takenOver()));
      expect([state(), match().progress?.points]).toEqual([expected, { a: 25, b: 15 }]);
    }
  });

  it.each([
    ['no secret', undefined],
    ['a secret of its own', 'another-phones-secret'],
  ])("is kept as a rival if it sends the snapshot's id with %s", async (_, secret) => {
    const { phone, submitted, state, listed, tapped, flipped } = await submittedTable();
    const receipt = await phone.send(withSecret(flipped(listed().sheet!), secret));
    expect(receipt.storedAs).toEqual(expect.any(String));
    expect(state()).toBe('25–15 changed');

    const mended = tapped(submitted, 'undo', 'a', 'submit');
    expect(await phone.send(mended)).toEqual({ length: mended.entries.length });
    expect(state()).toMatch(/^35–15/);
  });

  it('goes to review if it keeps the ids of the entries and changes what they say', async () => {
    const { phone, state, takenOver } = await submittedTable();
    const taken = takenOver();
    const lost = (place: number) =>
      taken.entries.with(place, { ...taken.entries[place], outcome: 'b', points: { a: 0, b: 10 } });
    await phone.send({ ...taken, entries: lost(7) });
    await phone.send({ ...taken, id: 'out-of-turn', entries: lost(1) });
    expect(state()).toBe('25–15 changed broken');
  });

  it('does not come to count when the first phone takes its result back, but a later takeover does', async () => {
    const { phone, submitted, state, takenOver, mends, tapped, flipped } = await submittedTable();
    await phone.send(flipped(takenOver()));
    await phone.send(tapped(submitted, 'undo'));
    expect(state()).toBe('open rival');
    await phone.send(tapped(takenOver(), 'a', 'submit'));
    expect(state()).toMatch(/^35–15/);
    expect(await mends()).toMatchObject([{ summary: expect.stringContaining('from 25–15 to 35–15') }]);
  });

  it("does not come to count when the desk's correction is undone", async () => {
    const { event, phone, matchId, state, takenOver, flipped } = await submittedTable();
    await event.correct(enterResult(matchId, correction));
    await phone.send(flipped(takenOver()));
    await event.undo();
    expect(state()).toBe('25–15 changed');
  });

  it("does not let the first phone's waiting change through with a change of its own", async () => {
    const event = await MemoryEvent.create(['Ants', 'Bees', 'Cranes', 'Doves']);
    await event.run(setTableLimit, { limit: 1 });
    const roundIds = await event.publish();
    const phone = event.phone();
    const submitted = event.tapped(phone.newSheet(), 'a', 'submit');
    const taken = withSecret(takeOver(submitted, 'second'), 'another-phones-secret');
    for (const sheet of [submitted, taken]) await phone.send(sheet);
    await event.run(callWave, { roundIds, wave: 2 });
    await phone.send(event.tapped(submitted, 'undo'));

    await phone.send(event.tapped(taken, { kind: 'amend', game: 0, outcome: 'b' }, 'submit'));
    expect(event.floor().matches[0]).toMatchObject({ result: { points: { a: 10, b: 0 } }, revision: 1 });
  });

  it('is still in review if a restored desk hears from it first', async () => {
    const { phone, submitted, state, flipped } = await firstTable();
    await phone.send(flipped(takeOver(submitted, 'second')));
    await phone.send(submitted);
    expect(state()).toBe('15–25 rival');
  });
});

describe('a sheet without a secret', () => {
  it('counts, and a change to its result waits in review even if a secret comes with it', async () => {
    const { phone, submitted, state, listed, flipped } = await firstTable();
    const released = withSecret(submitted, undefined);
    await phone.send(released);
    expect([state(), listed().mendable]).toEqual(['25–15', false]);
    await phone.send(flipped(submitted));
    expect(state()).toBe('25–15 changed');
    await phone.send(flipped(released));
    expect(state()).toBe('25–15 changed changed');
  });

  it.each([false, true])(
    'stands as an earlier release stored it (corrected and undone: %s)',
    async (corrected) => {
      const { event, phone, matchId, submitted, state, takenOver, flipped } = await firstTable();
      await phone.send(withSecret(submitted, undefined));
      await event.write((transaction) =>
        transaction.update('matches', submitted.matchId, { submission: null }),
      );
      if (corrected) await event.correct(enterResult(matchId, correction));
      await phone.send(flipped(takenOver()));
      if (corrected) await event.undo();
      expect(state()).toBe('25–15 changed');
    },
  );
});

it('takes a sheet out of review when an undo brings its match back', async () => {
  const { event, phone, matchId, submitted, state } = await firstTable();
  await event.correct(replayMatch(matchId, { revision: 0, reason: 'Wrong table' }));
  await phone.send(submitted);
  expect(event.floor().strays).toHaveLength(1);
  await event.undo();
  expect([state(), event.floor().strays]).toEqual(['25–15', []]);
});

it('takes a sheet out of review when its round is published again', async () => {
  const { event, phone, submitted, state, roundId } = await firstTable();
  await event.undo();
  await phone.send(submitted);
  expect(event.floor().strays).toHaveLength(1);
  await event.run(publishRounds, { roundIds: [roundId] });
  expect([state(), event.floor().strays]).toEqual(['25–15', []]);
});
