import { randomUUID } from 'node:crypto';
import { gunzipSync } from 'node:zlib';
import { takeOver, withSecret } from '@plunge/scoresheet';
import { Database } from '../../src/storage/database/database';
import { tapped, TestEvent } from '../support/test-event';
import { useServer } from '../support/test-server';
import { firstTable, flipped, rate } from './submitted-table';

const server = useServer();

async function submittedTable(plannedRounds?: number) {
  const table = await firstTable(server, plannedRounds);
  await table.phone.send(table.submitted);
  return table;
}

const correction = { revision: 1, ending: { kind: 'played', points: { a: 20, b: 20 } }, reason: 'Recount' };

describe('the phone that submitted', () => {
  it('mends its result tap by tap, and the history shows that once', async () => {
    const { phone, submitted, state, mends, event } = await submittedTable();
    const { a, b } = submitted.teams;
    const which = `the result of ${a.name} against ${b.name} in round 1`;
    expect(await mends()).toEqual([]);

    let sheet = tapped(submitted, rate('a', { teamwork: 4 }), 'undo');
    await phone.send(sheet);
    expect(await state()).toBe('open');
    expect(await mends()).toMatchObject([{ summary: `Took back ${which}, which was 25–15.` }]);

    for (const tap of ['undo', 'b', 'submit', rate('b', { teamwork: 2 })] as const)
      await phone.send((sheet = tapped(sheet, tap)));
    expect(await state()).toBe('15–25');
    expect(await mends()).toMatchObject([
      { by: 'Table 1', state: 'final', summary: `Changed ${which} from 25–15 to 15–25.` },
    ]);
    expect((await event.desk()).lastAction).toBe((await mends())[0].number);

    await phone.send(tapped(sheet, 'undo', 'a', 'submit'));
    expect((await mends()).map(({ summary }) => summary.slice(-15))).toEqual([
      '15–25 to 25–25.',
      '25–15 to 15–25.',
    ]);
  });

  it('gets its own line in the history when another table mends in the same write', async () => {
    const { event, phone, submitted, mends } = await submittedTable();
    const second = await event.phone(2);
    const other = tapped(await second.newSheet(), 'a', 'submit');
    await second.send(other);
    const answers = await Promise.all([
      phone.send(submitted),
      phone.send(flipped(submitted)),
      second.send(flipped(other)),
    ]);
    expect(answers.map(({ status }) => status)).toEqual([200, 200, 200]);
    expect((await mends()).map(({ by }) => by).sort()).toEqual(['Table 1', 'Table 2']);
  });

  type Table = Awaited<ReturnType<typeof submittedTable>>;
  it.each<[string, number, (table: Table) => Promise<unknown>]>([
    [
      'the organizer has ruled',
      2,
      ({ event, path, blank }) => event.ok('POST', `${path}/review`, { sheetId: blank.id }),
    ],
    ['the next round is published', 2, ({ event }) => event.finishRound().then(() => event.publish())],
    ['the stage has ended', 1, ({ event }) => event.finishRound()],
  ])('waits in review once %s', async (_, plannedRounds, close) => {
    const table = await submittedTable(plannedRounds);
    const { phone, submitted, state, match, mends } = table;
    expect((await table.listed()).mendable).toBe(true);
    await close(table);

    await phone.send(tapped(submitted, 'undo'));
    expect(await state()).toBe('25–15 changed');
    expect((await match()).progress?.points).toEqual({ a: 25, b: 15 });
    expect([(await match()).revision, await mends()]).toEqual([1, []]);
    expect((await table.listed())?.mendable ?? false).toBe(false);
  });

  it('may still mend while the next round is a draft, or after a ruling that came before its result', async () => {
    const { event, phone, blank, submitted, path, state } = await firstTable(server);
    await phone.send({ ...submitted, entries: submitted.entries.slice(0, 2) });
    await event.ok('POST', `${path}/review`, { sheetId: blank.id });
    await phone.send(submitted);
    await event.finishRound();
    await event.draft();
    await phone.send(flipped(submitted));
    expect(await state()).toBe('15–25');
  });

  it('leaves review by itself on submitting the same result again, and its ratings count all along', async () => {
    const { event, phone, submitted, state, match } = await submittedTable(1);
    await event.finishRound();
    const withdrawn = tapped(submitted, 'undo', rate('a', { teamwork: 4 }));
    await phone.send(withdrawn);
    expect([await state(), (await match()).rated]).toEqual(['25–15 changed', true]);
    const again = tapped(withdrawn, 'submit');
    await phone.send(again);
    expect(await state()).toBe('25–15');
    await phone.send(flipped(again));
    expect(await state()).toBe('25–15 changed');
  });

  it('has a late change counted or set aside by the organizer, who can undo either', async () => {
    const { event, phone, submitted, path, state, match, undoLast } = await submittedTable(1);
    await event.finishRound();
    const changed = flipped(submitted);
    await phone.send(changed);
    expect((await match()).doubts[0].message).toBe(
      'The result was submitted as 25–15, and a phone has changed it to 15–25.',
    );

    await event.ok('POST', `${path}/review`, { sheetId: changed.id });
    expect(await state()).toBe('15–25');
    await undoLast();
    expect(await state()).toBe('25–15 changed');

    expect(
      (await event.send('POST', `${path}/review`, { sheetId: changed.id, keepResult: true })).status,
    ).toBe(400);
    await event.ok('POST', `${path}/review`, { sheetId: null, keepResult: true });
    await phone.send(tapped(changed, rate('a', { teamwork: 3 })));
    expect(await state()).toBe('25–15');
    await undoLast();
    expect(await state()).toBe('25–15 changed');
  });

  it('mends without reopening its match once the next wave has its table', async () => {
    const event = await server.event(['Ants', 'Bees', 'Cranes', 'Doves']);
    await event.ok('PUT', 'table-limit', { limit: 1 });
    const roundIds = await event.publish();
    const phone = await event.phone();
    const submitted = tapped(await phone.newSheet(), 'a', 'submit');
    await phone.send(submitted);
    await event.ok('POST', 'waves', { roundIds, wave: 2 });

    const withdrawn = tapped(submitted, 'undo');
    await phone.send(withdrawn);
    expect((await event.floor()).matches[0]).toMatchObject({
      result: { points: { a: 10, b: 0 } },
      doubts: [{ kind: 'changed' }],
    });
    await phone.send(flipped(withdrawn));
    expect((await event.floor()).matches[0]).toMatchObject({
      result: { points: { a: 0, b: 10 } },
      doubts: [],
    });
  });

  it('cannot mend with a game that breaks a rule', async () => {
    const { phone, submitted, state } = await submittedTable();
    const tie = { id: 'tie', at: 1, type: 'amend', game: 1, outcome: 'tie', points: { a: 5, b: 5 } } as const;
    await phone.send(tapped({ ...submitted, entries: [...submitted.entries, tie] }, 'submit'));
    expect(await state()).toBe('25–15 broken');
  });

  it('waits in review with a copy of its sheet that has forked', async () => {
    const { phone, submitted, state } = await submittedTable();
    await phone.send(flipped({ ...submitted, entries: submitted.entries.slice(0, -1) }));
    expect(await state()).toBe('25–15 rival');
  });
});

describe('another phone', () => {
  it('cannot change a finished table by taking it over, until the organizer counts its sheet', async () => {
    const { event, phone, path, state, takenOver, listed, submitted, undoLast } = await submittedTable();
    const taken = await takenOver();
    await phone.send(taken);
    expect(await state()).toBe('25–15');
    await phone.send(flipped(taken));
    expect(await state()).toBe('25–15 changed');
    expect(await listed()).toMatchObject({ sheet: { id: submitted.id }, inReview: true });

    await event.ok('POST', `${path}/review`, { sheetId: taken.id });
    expect(await state()).toBe('15–25');
    await undoLast();
    expect(await state()).toBe('25–15 changed');
  });

  it('cannot overturn "Count sheet 1", whether that sheet was submitted or still open', async () => {
    for (const [cut, expected] of [
      [0, '25–15 changed'],
      [1, 'open rival'],
    ] as const) {
      const { event, phone, path, submitted, state, takenOver, match } = await firstTable(server);
      await phone.send({ ...submitted, entries: submitted.entries.slice(0, submitted.entries.length - cut) });
      await event.ok('POST', `${path}/review`, { sheetId: submitted.id });
      await phone.send(flipped(await takenOver()));
      expect([await state(), (await match()).progress?.points]).toEqual([expected, { a: 25, b: 15 }]);
    }
  });

  it.each([
    ['no secret', undefined],
    ['a secret of its own', randomUUID()],
  ])("is kept as a rival if it sends the snapshot's id with %s", async (_, secret) => {
    const { phone, submitted, state, listed } = await submittedTable();
    const { body } = await phone.send(withSecret(flipped((await listed()).sheet!), secret));
    expect(body.storedAs).toEqual(expect.any(String));
    expect(await state()).toBe('25–15 changed');

    const mended = tapped(submitted, 'undo', 'a', 'submit');
    expect((await phone.send(mended)).body).toEqual({ length: mended.entries.length });
    expect(await state()).toMatch(/^35–15/);
  });

  it('goes to review if it keeps the ids of the entries and changes what they say', async () => {
    const { phone, state, takenOver } = await submittedTable();
    const taken = await takenOver();
    const lost = (place: number) =>
      taken.entries.with(place, { ...taken.entries[place], outcome: 'b', points: { a: 0, b: 10 } });
    await phone.send({ ...taken, entries: lost(7) });
    await phone.send({ ...taken, id: 'out-of-turn', entries: lost(1) });
    expect(await state()).toBe('25–15 changed broken');
  });

  it('does not come to count when the first phone takes its result back, but a later takeover does', async () => {
    const { phone, submitted, state, takenOver, mends } = await submittedTable();
    await phone.send(flipped(await takenOver()));
    await phone.send(tapped(submitted, 'undo'));
    expect(await state()).toBe('open rival');
    await phone.send(tapped(await takenOver(), 'a', 'submit'));
    expect(await state()).toMatch(/^35–15/);
    expect(await mends()).toMatchObject([{ summary: expect.stringContaining('from 25–15 to 35–15') }]);
  });

  it("does not come to count when the desk's correction is undone", async () => {
    const { event, phone, path, state, takenOver, undoLast } = await submittedTable();
    await event.ok('POST', `${path}/results`, correction);
    await phone.send(flipped(await takenOver()));
    await undoLast();
    expect(await state()).toBe('25–15 changed');
  });

  it('is still in review if a restored desk hears from it first', async () => {
    const { phone, submitted, state } = await firstTable(server);
    await phone.send(flipped(takeOver(submitted, 'second')));
    await phone.send(submitted);
    expect(await state()).toBe('15–25 rival');
  });
});

describe('a sheet without a secret', () => {
  it('counts, and a change to its result waits in review even if a secret comes with it', async () => {
    const { phone, submitted, state, listed } = await firstTable(server);
    const released = withSecret(submitted, undefined);
    await phone.send(released);
    expect([await state(), (await listed()).mendable]).toEqual(['25–15', false]);
    await phone.send(flipped(submitted));
    expect(await state()).toBe('25–15 changed');
    await phone.send(flipped(released));
    expect(await state()).toBe('25–15 changed changed');
  });

  it.each([false, true])(
    'stands as an earlier release stored it (corrected and undone: %s)',
    async (corrected) => {
      const { event, phone, path, submitted, state, takenOver, undoLast } = await firstTable(server);
      await phone.send(withSecret(submitted, undefined));
      await server.server.app
        .get(Database)
        .write(event.id, (transaction) =>
          transaction.update('matches', submitted.matchId, { submission: null }),
        );
      if (corrected) await event.ok('POST', `${path}/results`, correction);
      await phone.send(flipped(await takenOver()));
      if (corrected) await undoLast();
      expect(await state()).toBe('25–15 changed');
    },
  );
});

describe('the secret', () => {
  it('is never sent back or saved, and still proves the phone where the event file is opened', async () => {
    const { event, phone, path, submitted } = await submittedTable();
    await phone.send(withSecret(flipped(submitted), 'another-phones-secret'));
    await phone.send({ ...submitted, id: 'stray', matchId: 'gone' });
    const mended = tapped(submitted, 'undo', 'a', 'submit');
    await phone.send(mended);
    const file = await event.organizer.download(`events/${event.id}/file`);
    const sent = JSON.stringify([
      await phone.view(),
      await event.floor(),
      await event.ok('GET', `${path}/sheets`),
    ]);
    expect(sent).not.toMatch(/secret/i);
    expect(sent + String(gunzipSync(file))).not.toContain(submitted.secret);

    const { id, slug } = await server.organizer.ok('POST', 'event-files', file);
    const opened = await new TestEvent(server.organizer, id, slug).phone();
    const { sheet } = (await opened.view()).matches[0];
    await opened.send(withSecret(tapped(sheet!, 'undo', 'undo', 'submit'), submitted.secret));
    expect((await opened.view()).matches[0].result).toMatchObject({ points: { a: 25, b: 15 } });
  });

  it('is refused if it is short enough to guess', async () => {
    const { phone, blank } = await firstTable(server);
    expect((await phone.send(withSecret(blank, 'short'))).body.message).toMatch(/Secret must be 16 to 64/);
  });
});

it('takes a sheet out of review when an undo brings its match back', async () => {
  const { event, phone, path, submitted, state, undoLast } = await firstTable(server);
  await event.ok('POST', `${path}/replay`, { revision: 0, reason: 'Wrong table' });
  await phone.send(submitted);
  expect((await event.floor()).strays).toHaveLength(1);
  await undoLast();
  expect([await state(), (await event.floor()).strays]).toEqual(['25–15', []]);
});

it('takes a sheet out of review when its round is published again', async () => {
  const { event, phone, submitted, state, undoLast, roundId } = await firstTable(server);
  await undoLast();
  await phone.send(submitted);
  expect((await event.floor()).strays).toHaveLength(1);
  await event.ok('POST', 'rounds/publish', { roundIds: [roundId] });
  expect([await state(), (await event.floor()).strays]).toEqual(['25–15', []]);
});
