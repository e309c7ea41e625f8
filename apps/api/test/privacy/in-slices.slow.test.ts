// Erasing and deleting an event that takes many writes: beside other work, and cut short.
import { statSync } from 'node:fs';
import { join } from 'node:path';
import { Database } from '../../src/storage/database/database';
import { EVENT_TABLES } from '../../src/storage/entities/entities';
import { ON_POSTGRES } from '../support/test-data';
import { tapped, type TestEvent } from '../support/test-event';
import { useServer } from '../support/test-server';

const server = useServer();
const database = () => server.server.app.get(Database);
const onFolder = ON_POSTGRES ? it.skip : it;
const restart = () => server.stop().then(() => server.start());
const isStored = async (text: string) => (await server.data.everything()).includes(text);
const remove = (event: TestEvent) =>
  event.ok('PUT', 'archived', { archived: true }).then(() => event.ok('DELETE', ''));
afterEach(() => jest.restoreAllMocks());

async function largeEvent(family: string, teams = 500) {
  const event = await server.event(
    Array.from({ length: teams }, (_, index) => ({
      name: `Team ${index}`,
      players: [`Child${index} ${family}`],
    })),
  );
  await event.publish();
  await event.ok('POST', 'announcements', { text: `${family}, come here`, audience: 'everyone' });
  return event;
}

/** Runs `work` before the erasure's second write, when its first rows are done and its last are not. */
function midway(work: () => Promise<unknown>) {
  const write = database().write.bind(database());
  return jest
    .spyOn(database(), 'write')
    .mockImplementationOnce((...args) => work().then(() => write(...args)));
}

async function rowsLeft(eventId: string) {
  const counts = EVENT_TABLES.map((table) =>
    database().read((manager) => manager.countBy(table, { eventId })),
  );
  return (await Promise.all(counts)).reduce((sum, count) => sum + count);
}

it('leaves no text of an event whose rows grew side by side with those of another', async () => {
  const events = [await largeEvent('Keptmann', 40), await largeEvent('Gonemann', 40)];
  const phones = [];
  for (let table = 1; table <= 20; table++)
    for (const [index, event] of events.entries()) {
      const phone = await event.phone(table);
      phones.push({ phone, sheet: await phone.newSheet(), family: ['Keptmann', 'Gonemann'][index] });
    }
  for (let turn = 0; turn < 8; turn++)
    for (const [index, each] of phones.entries()) {
      const rating = { teamwork: 5, compliment: `${each.family} `.repeat(1 + ((index * turn) % 9)).trim() };
      each.sheet = tapped(each.sheet, { kind: 'rate', side: 'a', rating }, index % 3 === 0 ? 'a' : 'void');
      expect((await each.phone.send(each.sheet)).status).toBe(200);
    }
  const kept = await events[0].floor();
  await remove(events[1]);
  expect([await isStored('Gonemann'), await isStored('Keptmann'), await rowsLeft(events[1].id)]).toEqual([
    false,
    true,
    0,
  ]);
  await restart();
  expect(await events[0].floor()).toEqual(kept);
});

it('erases a compliment that a phone sends while the erasure is under way', async () => {
  const event = await largeEvent('Phonemann');
  const phone = await event.phone();
  const sheet = tapped(await phone.newSheet(), {
    kind: 'rate',
    side: 'a',
    rating: { teamwork: 5, compliment: 'Latecomer' },
  });
  midway(() => phone.send(sheet));
  expect(await event.ok('POST', 'erasure')).toMatchObject({ names: 500 });
  expect((await phone.view()).lengths).toEqual({ [sheet.id]: sheet.entries.length });
  expect([await isStored('Phonemann'), await isStored('Latecomer')]).toEqual([false, false]);
});

it('erases a name that a desk adds meanwhile, and notes one erasure', async () => {
  const event = await largeEvent('Deskmann');
  await event.ok('POST', 'announcements', { text: 'Ask Newcomer', audience: 'everyone' });
  const { id } = await event.team('Team 7');
  midway(() => event.ok('PATCH', `teams/${id}`, { players: ['Newcomer'] }));
  await event.ok('POST', 'erasure');
  const { actions } = await event.ok('GET', 'history');
  expect(actions.filter(({ summary }) => summary.startsWith('Erased'))).toHaveLength(1);
  expect(actions.filter(({ state }) => state === 'undoable')).toEqual([]);
  expect((await event.desk()).announcements.map(({ text }) => text)).toContain('Ask [name]');
  expect(await isStored('Deskmann')).toBe(false);
});

it('finishes at the next start an erasure that was cut short', async () => {
  const event = await largeEvent('Crashmann');
  midway(() => Promise.reject(new Error('The power went.')));
  expect([(await event.send('POST', 'erasure')).status, await isStored('Crashmann')]).toEqual([500, true]);
  await restart();
  expect([await isStored('Crashmann'), (await event.desk()).teams.length]).toEqual([false, 500]);
});

describe('a deletion that is cut short after its first write', () => {
  async function halfDeleted(event: TestEvent) {
    const cutShort = database().shred(async () => {
      await database().deleteEvent(event.id, async () => undefined);
      throw new Error('The power went.');
    });
    await expect(cutShort).rejects.toThrow('The power went.');
    expect(await rowsLeft(event.id)).toBeGreaterThan(0);
  }

  onFolder('is gone for every reader, and the next start finishes it', async () => {
    const event = await largeEvent('Halfmann', 40);
    const phone = await event.phone();
    const sheet = await phone.newSheet();
    for (const { name } of (await server.organizer.ok('GET', 'backups')).backups)
      await server.organizer.ok('DELETE', `backups/${name}`);
    await halfDeleted(event);
    expect([
      (await server.stranger().send('GET', `public/events/${event.slug}/standings`)).status,
      (await event.send('GET', 'history')).status,
      (await phone.send(sheet)).body.code,
    ]).toEqual([404, 403, 'wrong-code']);
    await restart();
    expect([await rowsLeft(event.id), await isStored('Halfmann')]).toEqual([0, false]);
    expect(await database().read((manager) => manager.query('PRAGMA foreign_key_check'))).toEqual([]);
  });

  onFolder('leaves nothing for the event to find when its file is opened again', async () => {
    const event = await largeEvent('Filemann', 4);
    const file = await server.organizer.download(`events/${event.id}/file`);
    await event.ok('POST', 'announcements', { text: 'After the file', audience: 'everyone' });
    await halfDeleted(event);
    expect(await server.organizer.ok('POST', 'event-files', file)).toMatchObject({
      id: event.id,
      asCopy: false,
    });
    await restart();
    expect((await event.desk()).announcements.map(({ text }) => text)).toEqual(['Filemann, come here']);
  });
});

onFolder('shrinks the log after a write that has stretched it', async () => {
  const event = await server.event([]);
  const logMb = () => statSync(join(server.dataFolder, 'plunge.sqlite-wal')).size / 2 ** 20;
  await database().write(event.id, (transaction) =>
    transaction.insert('logos', [{ id: 'large', base64: 'A'.repeat(30 * 2 ** 20) }]),
  );
  expect(logMb()).toBeGreaterThan(30);
  await event.ok('POST', 'announcements', { text: 'Lunch', audience: 'everyone' });
  expect(logMb()).toBeLessThanOrEqual(20);
});
