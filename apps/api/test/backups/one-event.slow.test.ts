// A large console, or one on PostgreSQL, where a round saves its event alone.
import { once } from 'node:events';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { AutomaticBackups } from '../../src/storage/backups/automatic-backups';
import { BackupStore } from '../../src/storage/backups/backup-store';
import { SavedRows } from '../../src/storage/backups/saved-rows';
import { Database } from '../../src/storage/database/database';
import { codesOf, nextAfter, offlinePhone, resultsOf } from '../meetings/club';
import { ConsoleWithChildren } from '../privacy/console-with-children';
import { slugOf, takeOff } from '../privacy/ended-for-good';
import { useBackupWorker } from '../support/backup-worker';
import { coachOf } from '../support/coach';
import { plunge } from '../support/plunge';
import { ON_POSTGRES } from '../support/test-data';
import { tapped, TestEvent } from '../support/test-event';
import { useServer } from '../support/test-server';
import { pad } from './padding';

const server = useServer({ backupWorker: useBackupWorker() });
const other = useServer();
const desk = new ConsoleWithChildren(server);
const TEAMS = ['Ants', 'Bees', 'Cats', 'Dogs'];
const list = () => server.organizer.ok('GET', 'backups');
const savesOf = async ({ id }) => (await list()).backups.filter(({ eventId }) => eventId === id);
const takeDaily = () => server.server.app.get(AutomaticBackups).takeDailyIfDue();

async function saved(name?: string) {
  const event = await server.event(TEAMS, name);
  await event.publish();
  return { event, save: (await savesOf(event))[0].name };
}

beforeAll(async () => {
  if (ON_POSTGRES) return;
  await takeDaily();
  expect(await list()).toMatchObject({ eventsAlone: false, backups: [] });
  pad(server.dataFolder, (await server.event([], 'Years of events')).id, 21);
});
afterEach(() => jest.restoreAllMocks());

it('saves the event of a round alone, with no organizer and nothing of any other', async () => {
  await server.event(['Gnus'], 'Neighbor');
  const { event, save } = await saved('Saved alone');
  expect(await list()).toMatchObject({
    eventsAlone: true,
    failure: null,
    backups: [{ reason: 'round', eventId: event.id, eventName: 'Saved alone' }],
  });
  expect(await server.organizer.ok('GET', `backups/${save}`)).toEqual({
    eventId: event.id,
    organizers: [],
    events: [{ name: 'Saved alone', teams: 4, results: 0 }],
  });
  const bytes = await desk.download(save);
  expect([bytes.length < 2 ** 20, bytes.includes('Gnus'), bytes.includes('scrypt')]).toEqual([
    true,
    false,
    false,
  ]);
});

it('puts it back with its undo, and can take that back, while another event and its socket are left alone', async () => {
  const { event, save } = await saved();
  const [floor, history] = [await event.floor(), await event.ok('GET', 'history')];
  await event.finishRound();
  const finished = await event.standings();
  const { event: neighbor } = await saved();
  const phone = await neighbor.phone();
  const live = await phone.client.connect();
  await live.subscribe(`table/${phone.code}`);
  const before = await server.organizer.download(`events/${neighbor.id}/file`);

  const replaced = await desk.restore(save);
  expect([await event.floor(), await event.ok('GET', 'history')]).toEqual([floor, history]);
  expect((await server.organizer.download(`events/${neighbor.id}/file`)).equals(before)).toBe(true);
  const sheet = tapped(await phone.newSheet(), 'a');
  await phone.send(sheet);
  expect((await live.next()).snapshot.lengths[sheet.id]).toBe(sheet.entries.length);
  live.socket.terminate();

  await event.ok('POST', `history/${history.actions[0].id}/undo`);
  expect((await (await event.phone()).view()).matches).toEqual([]);
  expect(replaced).toMatchObject({ reason: 'restore', eventId: event.id });
  await desk.restore(replaced.name);
  expect(await event.standings()).toEqual(finished);
});

it("renews the event's own sockets, and its phones fill the gap", async () => {
  const { event, save } = await saved();
  const phone = await event.phone();
  const sheet = tapped(await phone.newSheet(), 'a', 'submit');
  await phone.send(sheet);
  const live = await phone.client.connect();
  await live.subscribe(`table/${phone.code}`);
  const closed = once(live.socket, 'close');
  await desk.restore(save);
  await closed;
  expect((await phone.view()).lengths).toEqual({});
  await phone.send(sheet);
  expect((await phone.view()).matches[0].result.points).toEqual({ a: 10, b: 0 });
});

it('saves what was written up to the last moment before it is put back', async () => {
  const { event, save } = await saved();
  const store = server.server.app.get(BackupStore);
  const take = store.take.bind(store);
  jest.spyOn(store, 'take').mockImplementationOnce(async (...args) => {
    const taken = await take(...args);
    await event.finishRound();
    return taken;
  });
  const { name } = await desk.restore(save);
  expect((await server.organizer.ok('GET', `backups/${name}`)).events).toMatchObject([{ results: 2 }]);
  expect((await savesOf(event)).map(({ reason }) => reason)).toEqual(['restore', 'round']);
});

it('saves a write that was waiting in the same turn as the one that puts it back', async () => {
  const { event, save } = await saved();
  const database = server.server.app.get(Database);
  const of = SavedRows.of.bind(SavedRows);
  let written;
  jest.spyOn(SavedRows, 'of').mockImplementationOnce((copy, use) =>
    of(copy, (rows) => {
      written = database.write(event.id, ({ unjournaled }) => unjournaled.updateEvent({ name: 'Last word' }));
      return use(rows);
    }),
  );
  const { name } = await desk.restore(save);
  await written;
  const kept = [(await server.organizer.ok('GET', `backups/${name}`)).events[0], (await event.desk()).event];
  expect(kept.map(({ name }) => name).sort()).toEqual(['Last word', 'Spring Plunge']);
});

it('keeps its present organizers, link, table codes and seasons', async () => {
  const event = await server.event(TEAMS);
  const removed = await desk.helperOf(event);
  await event.publish();
  const [{ name }] = await savesOf(event);
  await takeOff(event, removed);
  const joined = await desk.helperOf(event);
  const season = await server.organizer.ok('POST', 'seasons', { name: 'Fridays', eventIds: [event.id] });
  await event.ok('PATCH', '', { listed: false });
  await event.ok('POST', `tables/${(await event.desk()).tables[0].id}/code`);
  const kept = async () => [
    await slugOf(event),
    (await event.desk()).tables,
    (await server.organizer.ok('GET', `seasons/${season.id}`)).events.map(({ id }) => id),
    (await removed.send('GET', 'history')).status,
    (await joined.send('GET', 'history')).status,
  ];
  const before = await kept();
  await desk.restore(name);
  expect(await kept()).toEqual(before);
  expect(before.slice(2)).toEqual([[event.id], 403, 200]);
});

it('leaves its table codes with the next meeting, even if it had been deleted', async () => {
  const { event, save } = await saved();
  const codes = await codesOf(event);
  await event.finishRound();
  const next = await nextAfter(event);
  await desk.restore(save);
  await desk.remove(await desk.helperOf(event));
  await desk.restore(save);
  expect(await codesOf(next)).toEqual(codes);
  expect(new Set([...codes, ...(await codesOf(event))]).size).toBe(2 * codes.length);
});

it('takes its table codes from the meeting before, where a whole backup has only that one', async () => {
  const { event } = await saved();
  await event.finishRound();
  const whole = await desk.backUp();
  const next = await nextAfter(event);
  await next.publish();
  const [codes, phone, [save]] = [await codesOf(next), await offlinePhone(next), await savesOf(next)];
  await desk.restore(whole);
  await desk.restore(save.name);
  expect(await codesOf(next)).toEqual(codes);
  expect([(await phone.send(phone.sheet)).status, await resultsOf(next)]).toEqual([200, 1]);
});

it("keeps a school's link, and ends that of a school which the save lacks", async () => {
  const event = await server.event(TEAMS);
  const early = await coachOf(event, 'Oak');
  await event.publish();
  const [{ name }] = await savesOf(event);
  const late = await coachOf(event, 'Elm');
  const replaced = await desk.restore(name);
  await desk.restore(replaced.name);
  expect([await early.status(), await late.status()]).toEqual([200, 401]);
});

it('is erased from, and stays erased when a copy from before is uploaded or restored by the command', async () => {
  const { event, names, found } = await desk.eventWithChildren();
  await event.publish();
  const [{ name }] = await savesOf(event);
  const bytes = await desk.download(name);
  expect(await found(bytes.toString('latin1'))).toEqual(names);
  await event.ok('POST', 'erasure');
  expect(await found()).toEqual([]);
  for (const each of [name, await desk.upload(bytes)]) {
    expect(await desk.restore(each)).toMatchObject({ eventId: event.id });
    expect(await found()).toEqual([]);
  }
  const file = join(server.folder, 'stick.sqlite');
  writeFileSync(file, bytes);
  await server.stop();
  expect((await plunge('restore', file, ...server.data.options)).out).toContain('no other was changed');
  expect(await found()).toEqual([]);
  await server.start();
});

it('goes with its event when the first organizer deletes that, and no copy brings it back', async () => {
  const { event, save } = await saved();
  const bytes = await desk.download(save);
  await desk.remove(event);
  expect(await savesOf(event)).toEqual([]);
  const { status, body } = await server.organizer.send('POST', 'backups/uploads', bytes);
  expect([status, body.message]).toEqual([409, expect.stringContaining('deleted for good')]);
});

it('brings back an event that somebody else deleted, without its children', async () => {
  const { event, found } = await desk.eventWithChildren();
  const [{ name }] = await savesOf(event);
  await desk.remove(await desk.helperOf(event));
  expect((await savesOf(event))[0].eventName).toBeUndefined();
  expect((await desk.restore(name)).name).toBe(name);
  expect([(await event.desk()).teams.length, await found()]).toEqual([4, []]);
});

it("is added to another console as its first organizer's, beside the events there", async () => {
  const { event, save } = await saved('Moved');
  const there = await other.event(TEAMS, 'Moved');
  const { name } = await other.organizer.ok('POST', 'backups/uploads', await desk.download(save));
  await other.organizer.ok('POST', `backups/${name}/restore`);
  const { events } = await other.organizer.ok('GET', 'events');
  expect(events.map(({ id }) => id).sort()).toEqual([event.id, there.id].sort());
  expect(await new TestEvent(other.organizer, event.id, '').floor()).toEqual(await event.floor());
});

it('is not put in the place of a ruined database', async () => {
  const [file, ruined] = [join(server.folder, 'save.sqlite'), join(server.folder, 'plunge.sqlite')];
  writeFileSync(file, await desk.download((await saved()).save));
  writeFileSync(ruined, 'ruined '.repeat(1000));
  expect((await plunge('restore', file, '--data', server.folder)).err).toContain(
    'Restore a whole backup first',
  );
  expect(readFileSync(ruined, 'utf8')).toContain('ruined');
});

it('makes a whole backup once a day, which restores every event and season', async () => {
  const dailies = async () => (await list()).backups.filter(({ reason }) => reason === 'daily');
  const whole = async () => [
    await server.organizer.ok('GET', 'events'),
    await server.organizer.ok('GET', 'seasons'),
  ];
  await server.organizer.ok('POST', 'seasons', { name: 'Kept', eventIds: [(await server.event(TEAMS)).id] });
  const before = await whole();
  await takeDaily();
  await takeDaily();
  const [first, ...more] = await dailies();
  expect([first.eventId, more]).toEqual([undefined, []]);
  const later = jest.spyOn(Date, 'now').mockReturnValue(first.at + 24 * 60 * 60 * 1000);
  await takeDaily();
  later.mockRestore();
  expect(await dailies()).toHaveLength(2);
  await server.event(TEAMS, 'Made later');
  await desk.restore(first.name);
  expect(await whole()).toEqual(before);
});

it("gives the thread's refusals in their own words", async () => {
  const { status, body } = await server.organizer.send(
    'POST',
    'backups/uploads',
    Buffer.from('Team\nAnts\n'),
  );
  expect([status, body.key]).toEqual([400, 'server.backup.notSqlite']);
});
