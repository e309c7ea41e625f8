import { gunzipSync } from 'node:zlib';
import { invitedTeacher } from '../support/teacher';
import { tapped, TestEvent } from '../support/test-event';
import { useServer } from '../support/test-server';
import { codesOf, firstMeeting, nextAfter, offlinePhone, remove, resultsOf } from './club';

const server = useServer();

async function pairsOf(event: TestEvent) {
  const names = new Map((await event.desk()).teams.map(({ id, name }) => [id, name]));
  return (await event.floor()).matches.map(({ a, b }) => [names.get(a), names.get(b)].sort().join());
}

it('makes one meeting for two clicks, with the teams, players, schedule and codes, and a season of both', async () => {
  const first = await firstMeeting(server.organizer);
  const slot = { kind: 'round', title: 'Round 1', minutes: 20, round: 1, wave: null };
  await first.ok('PATCH', '', { timeZone: 'America/New_York' });
  await first.ok('PUT', 'timetable', { slots: [{ ...slot, at: Date.parse('2027-03-12T14:00-05:00') }] });
  expect((await first.send('POST', 'next-meeting', {})).body.key).toBe('meetings.notFinished');
  await first.finishRound();
  const codes = await codesOf(first);

  const click = () => first.ok('POST', 'next-meeting', { date: '2027-03-19' });
  const [made, again] = await Promise.all([click(), click()]);
  expect([made.name, again.id]).toEqual(['Friday Club #2', made.id]);
  const second = new TestEvent(server.organizer, made.id, made.slug);
  const { teams, timetable, event } = await second.desk();
  expect(teams.map(({ players }) => players)).toEqual(
    (await first.desk()).teams.map(({ players }) => players),
  );
  expect(timetable).toEqual([{ ...slot, at: Date.parse('2027-03-19T14:00-04:00') }]);
  expect(event.listed).toBe(true);
  expect(await codesOf(second)).toEqual(codes);
  expect((await codesOf(first)).filter((code) => codes.includes(code))).toEqual([]);

  const third = await nextAfter(second);
  expect((await first.ok('GET', 'next-meeting')).later.id).toBe(third.id);
  const { seasons } = await server.organizer.ok('GET', 'seasons');
  expect(seasons.map(({ name, eventIds }) => [name, eventIds.sort()])).toEqual([
    ['Friday Club', [first.id, second.id, third.id].sort()],
  ]);
});

it('has four teams meet everybody in three meetings, and then the opponents of the first again', async () => {
  let event = await firstMeeting(server.organizer);
  const pairs = [(await pairsOf(event)).sort()];
  while (pairs.length < 4) {
    await event.finishRound();
    event = await nextAfter(event);
    await event.publish();
    pairs.push((await pairsOf(event)).sort());
  }
  expect(new Set(pairs.slice(0, 3).flat()).size).toBe(6);
  expect(pairs[3]).toEqual(pairs[0]);
});

it('takes an open socket along, and a late sheet back past a deleted meeting, and never into a later one', async () => {
  const first = await firstMeeting(server.organizer);
  const phone = await offlinePhone(first);
  const live = await phone.client.connect();
  await live.subscribe(`table/${phone.code}`);
  const second = await nextAfter(first);
  expect((await live.next()).snapshot.event.id).toBe(second.id);
  live.socket.terminate();
  await second.publish();
  const lost = await offlinePhone(second);
  const third = await nextAfter(second);
  await third.publish();
  await remove(second);

  expect((await phone.send(phone.sheet)).status).toBe(200);
  expect((await lost.send(lost.sheet)).body.key).toBe('table-refusals.meetingGone');
  expect([await resultsOf(first), await resultsOf(third), (await third.floor()).strays]).toEqual([1, 0, []]);
  await phone.send((await offlinePhone(third)).sheet);
  expect(await resultsOf(third)).toBe(1);
});

it('takes a phone that polls along, and back again when the next meeting is deleted', async () => {
  const first = await firstMeeting(server.organizer);
  const phone = await offlinePhone(first);
  const pollAfter = (last?: { headers: Headers }) =>
    phone.client.poll(`table/${phone.code}`, last && { 'if-none-match': last.headers.get('etag') });
  const before = await pollAfter();
  expect((await pollAfter(before)).status).toBe(304);

  const second = await nextAfter(first);
  const moved = await pollAfter(before);
  expect([moved.status, moved.body.snapshot.event.id]).toEqual([200, second.id]);
  await phone.send(phone.sheet);
  expect([await resultsOf(first), (await pollAfter(moved)).status]).toEqual([1, 304]);

  await remove(second);
  const back = await pollAfter(moved);
  expect([back.status, back.body.snapshot.event.id]).toEqual([200, first.id]);
});

it('counts a late sheet for a meeting whose names were erased, and stores its compliment nowhere', async () => {
  const first = await firstMeeting(server.organizer);
  const phone = await offlinePhone(first);
  const praising = (sheet, compliment: string) =>
    tapped(sheet, { kind: 'rate', side: 'a', rating: { teamwork: 4, compliment } });
  const second = await nextAfter(first);
  await second.publish();
  await first.ok('POST', 'erasure');

  expect((await phone.send(praising(phone.sheet, 'Philomena was kind'))).status).toBe(200);
  await phone.send(praising((await offlinePhone(second)).sheet, 'Barnaby was fair'));
  expect([await resultsOf(first), await resultsOf(second)]).toEqual([1, 1]);
  const stored = await server.data.everything();
  expect([stored.includes('Philomena'), stored.includes('Barnaby')]).toEqual([false, true]);
});

it('gives the codes back when the next meeting is deleted, and moves them again when its file is opened', async () => {
  const first = await firstMeeting(server.organizer);
  const [codes, phone] = [await codesOf(first), await offlinePhone(first)];
  const second = await nextAfter(first);
  const file = await server.organizer.download(`events/${second.id}/file`);
  await remove(second);
  expect(await codesOf(first)).toEqual(codes);

  expect((await server.organizer.ok('POST', 'event-files', file)).asCopy).toBe(false);
  expect(await codesOf(second)).toEqual(codes);
  await phone.send(phone.sheet);
  expect(await resultsOf(first)).toBe(1);
});

it("lets neither a copy nor somebody else's file reach an earlier meeting, and keeps the other organizers", async () => {
  const first = await firstMeeting(server.organizer);
  const { sheet } = await offlinePhone(first);
  const [helper, stranger] = [
    await invitedTeacher(server.organizer, 'Helper'),
    await invitedTeacher(server.organizer, 'Stranger'),
  ];
  const { token } = await first.ok('POST', 'invitations', {});
  await helper.client.ok('POST', 'access/join', { token });
  const second = await nextAfter(first);
  expect((await helper.client.send('GET', `events/${second.id}/next-meeting`)).status).toBe(200);

  const copy = await second.ok('POST', 'copies', { name: 'Copy', keepTeams: true });
  await (await new TestEvent(server.organizer, copy.id, copy.slug).phone()).send({ ...sheet, id: 'by-copy' });
  const file = JSON.parse(String(gunzipSync(await server.organizer.download(`events/${second.id}/file`))));
  let text = JSON.stringify(file);
  for (const { id } of [file.event, ...Object.values(file.tables).flat()])
    text = text.replaceAll(id, `x${id}`);
  for (const [index, { code }] of file.tables.tables.entries())
    text = text.replace(code, `ZZZZ-ZZZ${index + 2}`);
  const opened = await stranger.client.ok('POST', 'event-files', Buffer.from(text));
  expect(opened.asCopy).toBe(false);
  expect(
    (await (await new TestEvent(stranger.client, opened.id, opened.slug).phone()).send(sheet)).status,
  ).toBe(404);
  expect(await resultsOf(first)).toBe(0);
});
