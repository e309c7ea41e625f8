import { gunzipSync } from 'node:zlib';
import { blanked, takeOver, withSecret } from '@plunge/scoresheet';
import { tapped } from '../support/test-event';
import { useServer } from '../support/test-server';
import { firstTable, rate } from './submitted-table';

const server = useServer();
const A = { teamwork: 5, sportsmanship: 4, nominatedForTeamwork: true, compliment: 'Ava was kind' };
const B = { teamwork: 2, sportsmanship: 1 };

async function ratedTable() {
  const table = await firstTable(server);
  const { event, roundId, blank } = table;
  const ratings = async () =>
    (
      await event.organizer.snapshot('desk/{eventId}/rounds/{roundId}/ratings', {
        eventId: event.id,
        roundId,
      })
    ).matches.find(({ id }) => id === blank.matchId)?.phone;
  return { ...table, rated: tapped(table.submitted, rate('a', A), rate('b', B)), ratings };
}

it('sends a table each rating in its place, and none of its values', async () => {
  const { phone, rated, listed } = await ratedTable();
  await phone.send(rated);
  expect(JSON.stringify((await listed()).sheet)).not.toMatch(
    /teamwork|sportsmanship|nominated|compliment|Ava/i,
  );
  expect((await listed()).sheet?.entries.map(({ id }) => id)).toEqual(rated.entries.map(({ id }) => id));
});

it('keeps the ratings through a takeover that the organizer counts, under any that it adds', async () => {
  const { event, phone, path, rated, ratings, takenOver } = await ratedTable();
  await phone.send(rated);
  const taken = tapped(await takenOver(), rate('b', { teamwork: 3, nominatedForTeamwork: true }));
  await phone.send(taken);
  expect(await ratings()).toEqual({ a: A, b: { ...B, nominatedForTeamwork: true } });
  await event.ok('POST', `${path}/review`, { sheetId: taken.id });
  expect(await ratings()).toEqual({ a: A, b: { ...B, teamwork: 3, nominatedForTeamwork: true } });
});

it('keeps a full copy over a blanked one, whichever arrives first', async () => {
  for (const order of ['full first', 'blanked first']) {
    const { event, phone, path, rated, ratings } = await ratedTable();
    const copies = [rated, blanked(rated)];
    for (const copy of order === 'full first' ? copies : copies.reverse()) await phone.send(copy);
    expect(await ratings()).toEqual({ a: A, b: B });
    expect((await event.ok('GET', `${path}/sheets`)).sheets[0].entries).toEqual(rated.entries);
  }
});

it('fills the gaps in the counted sheet from a phone that rated offline', async () => {
  const { phone, blank, rated, ratings, state, takenOver, listed } = await ratedTable();
  await phone.send(blank);
  const taken = tapped(await takenOver(), 'a', 'b', 'tie', 'a', 'submit', rate('b', { teamwork: 3 }));
  await phone.send(taken);
  await phone.send(rated);
  expect([await state(), (await listed()).sheet?.id]).toEqual(['25–15', taken.id]);
  expect(await ratings()).toEqual({ a: A, b: { ...B, teamwork: 3 } });
});

it('does not bring back a compliment that its own phone deleted after taking the table back', async () => {
  const { phone, blank, ratings } = await ratedTable();
  const first = tapped(blank, 'a', rate('a', A));
  await phone.send(first);
  await phone.send(tapped(takeOver(blanked(first), 'again', first), rate('a', { compliment: '' })));
  expect((await ratings())?.a).toEqual({ ...A, compliment: undefined });
});

it('erases a compliment again however it is resent, and takes new ones from the next round on', async () => {
  const { event, phone, rated, ratings, submitted } = await ratedTable();
  await phone.send(submitted);
  expect((await phone.view()).erasedAt).toBeNull();
  await event.ok('POST', 'erasure');
  expect((await phone.view()).erasedAt).toEqual(expect.any(Number));

  const fastClock = rated.entries.map((entry) => ({ ...entry, at: entry.at + 3_600_000 }));
  for (const copy of [
    rated,
    withSecret(rated, undefined),
    { ...rated, id: 'late', entries: fastClock },
    { ...rated, id: 'stray', matchId: 'gone', entries: fastClock },
  ])
    expect((await phone.send(copy)).status).toBe(200);
  const stored = async () => String(gunzipSync(await event.organizer.download(`events/${event.id}/file`)));
  expect(await stored()).not.toContain('Ava');
  expect((await ratings())?.a).toEqual({ ...A, compliment: undefined });

  await event.finishRound();
  await event.publish();
  await phone.send(
    tapped(await phone.newSheet(), 'a', 'submit', rate('a', { compliment: 'Good listeners' })),
  );
  expect(await stored()).toContain('Good listeners');
});
