// How sheets arrive and are stored. The rules for judging them are tested in libs/event.
import { randomUUID } from 'node:crypto';
import { gunzipSync } from 'node:zlib';
import { SheetBatch } from '@plunge/event';
import { withSecret, type Rating, type Sheet } from '@plunge/scoresheet';
import { matchKey, resultCodes } from '@plunge/scoresheet/codes';
import { Database } from '../../src/storage/database/database';
import { raiseVersion } from '../../src/storage/sql/plain-sql';
import { tapped, TestEvent } from '../support/test-event';
import { useServer } from '../support/test-server';

const server = useServer();
const rate = (side: 'a' | 'b', rating: Rating) => ({ kind: 'rate', side, rating }) as const;
const flipped = (sheet: Sheet) => tapped(sheet, { kind: 'amend', game: 0, outcome: 'b' }, 'submit');

/** Table 1 of a published round, and a sheet for it that ends 25–15 and has not been sent. */
async function firstTable() {
  const event = await server.event(['Ants', 'Bees', 'Cranes', 'Doves']);
  const [roundId] = await event.publish();
  const phone = await event.phone();
  const blank = await phone.newSheet();
  return { event, roundId, phone, blank, submitted: tapped(blank, 'a', 'b', 'tie', 'a', 'submit') };
}

it('counts a sheet once when its versions arrive at the same moment', async () => {
  const { event, phone, submitted } = await firstTable();
  const early = { ...submitted, entries: submitted.entries.slice(0, 2) };
  const answers = await Promise.all([submitted, early, submitted, early].map(phone.send));
  expect(answers.map(({ status }) => status)).toEqual([200, 200, 200, 200]);
  expect((await phone.send(early)).body).toEqual({ length: submitted.entries.length });
  expect((await event.floor()).matches[0]).toMatchObject({
    result: { points: { a: 25, b: 15 } },
    revision: 1,
    doubts: [],
  });
});

it('counts a result once when two desks scan it as its phone sends it', async () => {
  const { event, phone, submitted } = await firstTable();
  const { qr, typed } = resultCodes(matchKey(event.id, submitted), submitted);
  const scan = (code: string) => event.send('POST', 'scans', { code });
  const answers = await Promise.all([scan(qr), phone.send(submitted), scan(typed)]);
  expect(answers.map(({ status }) => status)).toEqual([200, 200, 200]);
  expect((await event.floor()).matches[0]).toMatchObject({
    result: { points: { a: 25, b: 15 } },
    revision: 1,
    doubts: [],
  });
});

it("does not let a phone's sheet pass for a scanned one", async () => {
  const { event, phone, submitted } = await firstTable();
  await phone.send({ ...submitted, scan: { tag: 1, submits: 9, ratingTaps: 0, late: false } });
  const { sheets } = await event.ok('GET', `matches/${submitted.matchId}/sheets`);
  expect(sheets.map(({ scan }) => scan)).toEqual([undefined]);
});

it('gives each table its own line in the history when two mend at the same moment', async () => {
  const { event, phone, submitted } = await firstTable();
  const second = await event.phone(2);
  const other = tapped(await second.newSheet(), 'a', 'submit');
  await phone.send(submitted);
  await second.send(other);
  const answers = await Promise.all([
    phone.send(submitted),
    phone.send(flipped(submitted)),
    second.send(flipped(other)),
  ]);
  expect(answers.map(({ status }) => status)).toEqual([200, 200, 200]);
  const { actions } = await event.ok('GET', 'history');
  expect(
    actions
      .slice(0, 3)
      .map(({ by }) => by)
      .sort(),
  ).toEqual(['Organizer', 'Table 1', 'Table 2']);
});

it('refuses a sheet for its table, shape, size or short secret, and stores none of it', async () => {
  const { event, phone, blank } = await firstTable();
  const entries = Array.from({ length: 2001 }, (_, at) => ({ id: randomUUID(), at, type: 'undo' }));
  const answers = [
    await (await event.phone(2)).send(blank),
    await phone.send({ ...blank, toss: 'c' }),
    await phone.send({ ...blank, entries }),
    await phone.send(withSecret(blank, 'short')),
  ];
  expect(answers.map(({ status, body }) => `${status} ${body.message}`)).toEqual([
    expect.stringMatching(/^403 .*another table/),
    expect.stringMatching(/^400 The field toss/),
    expect.stringMatching(/^413 .*2,000/),
    expect.stringMatching(/^400 The field secret must be 16 to 64/),
  ]);
  expect((await phone.view()).lengths).toEqual({});
});

it('takes no more than 20 sheets for a match when they arrive at the same moment', async () => {
  const { phone, blank } = await firstTable();
  const answers = await Promise.all(
    Array.from({ length: 22 }, (_, place) => phone.send({ ...blank, id: `extra${place}` })),
  );
  expect(answers.map(({ status }) => status).sort()).toEqual([...Array(20).fill(200), 413, 413]);
});

it('does not take entries for stored when the write that held them failed', async () => {
  const event = await server.event(['Ants', 'Bees']);
  await event.publish();
  const phone = await event.phone();
  const begun = tapped(await phone.newSheet(), 'a');
  const whole = tapped(begun, 'a', 'submit');
  await phone.send(begun);

  const failing = jest.spyOn(SheetBatch.prototype, 'save').mockImplementation(async function () {
    failing.mockRestore();
    await this.save();
    throw Object.assign(new Error('The disk is full.'), { code: 'ENOSPC' });
  });
  expect((await phone.send(whole)).status).toBe(503);
  // As another server's write would, this takes the version that the failed one had.
  await server.server.app.get(Database).writeOutsideEvents((manager) => raiseVersion(manager, event.id));

  await phone.send(whole);
  expect(await phone.view()).toMatchObject({
    lengths: { [whole.id]: whole.entries.length },
    matches: [{ result: { points: { a: 20, b: 0 } } }],
  });
});

it('never sends back or saves the secret, which still proves the phone where the event file is opened', async () => {
  const { event, phone, submitted } = await firstTable();
  await phone.send(submitted);
  await phone.send(withSecret(flipped(submitted), 'another-phones-secret'));
  await phone.send({ ...submitted, id: randomUUID(), matchId: 'gone' });
  const mended = tapped(submitted, 'undo', 'a', 'submit');
  await phone.send(mended);
  const file = await event.organizer.download(`events/${event.id}/file`);
  const sent = JSON.stringify([
    await phone.view(),
    await event.floor(),
    await event.ok('GET', `matches/${submitted.matchId}/sheets`),
  ]);
  expect(sent).not.toMatch(/secret/i);
  expect(sent + String(gunzipSync(file))).not.toContain(submitted.secret);

  const { id, slug } = await server.organizer.ok('POST', 'event-files', file);
  const opened = await new TestEvent(server.organizer, id, slug).phone();
  const { sheet } = (await opened.view()).matches[0];
  await opened.send(withSecret(tapped(sheet!, 'undo', 'undo', 'submit'), submitted.secret));
  expect((await opened.view()).matches[0].result).toMatchObject({ points: { a: 25, b: 15 } });
});

it('erases a compliment again however it is resent, and takes new ones from the next round on', async () => {
  const { event, roundId, phone, submitted } = await firstTable();
  const rating = { teamwork: 5, sportsmanship: 4, nominatedForTeamwork: true, compliment: 'Ava was kind' };
  const rated = tapped(submitted, rate('a', rating));
  await phone.send(submitted);
  expect((await phone.view()).erasedAt).toBeNull();
  await event.ok('POST', 'erasure');
  expect((await phone.view()).erasedAt).toEqual(expect.any(Number));

  const fastClock = rated.entries.map((entry) => ({ ...entry, at: entry.at + 3_600_000 }));
  for (const copy of [
    rated,
    withSecret(rated, undefined),
    { ...rated, id: 'late', entries: fastClock },
    { ...rated, id: randomUUID(), matchId: 'gone', entries: fastClock },
  ])
    expect((await phone.send(copy)).status).toBe(200);
  const stored = async () => String(gunzipSync(await event.organizer.download(`events/${event.id}/file`)));
  expect(await stored()).not.toContain('Ava');
  const { matches } = await event.organizer.snapshot('desk/{eventId}/rounds/{roundId}/ratings', {
    eventId: event.id,
    roundId,
  });
  expect(matches.find(({ id }) => id === rated.matchId)?.phone?.a).toEqual({
    ...rating,
    compliment: undefined,
  });

  await event.finishRound();
  await event.publish();
  await phone.send(
    tapped(await phone.newSheet(), 'a', 'submit', rate('a', { compliment: 'Good listeners' })),
  );
  expect(await stored()).toContain('Good listeners');
});

it("takes a table's calls to the desk, and the desk's announcements to the table", async () => {
  const { event, phone } = await firstTable();
  for (const id of ['first', 'again'])
    await phone.client.ok('PUT', `table/calls/${id}`, { kind: 'need-adult' });
  await event.ok('PATCH', 'calls/again', { state: 'seen' });
  expect((await event.floor()).calls).toMatchObject([{ id: 'again', state: 'seen' }]);
  await phone.client.ok('DELETE', 'table/calls/again');
  expect((await event.floor()).calls).toEqual([]);

  const { id } = await event.ok('POST', 'announcements', { text: 'Lunch', audience: 'monitors' });
  expect((await phone.view()).announcements).toMatchObject([{ text: 'Lunch' }]);
  await event.ok('DELETE', `announcements/${id}`);
  expect((await phone.view()).announcements).toEqual([]);
});
