import { join } from 'node:path';
import { Database } from '../../src/storage/database/database';
import { loadFacts } from '../../src/storage/database/load-facts';
import { lockFolder } from '../../src/storage/sql/lock-folder';
import { tapped } from '../support/test-event';
import { useServer } from '../support/test-server';

const server = useServer();
const database = () => server.server.app.get(Database);

it('keeps every write that succeeded, and nothing of those that failed beside it in one commit', async () => {
  const event = await server.event([]);
  const writes = [1, 2, 3, 4, 5, 6].map((number) =>
    database().write(event.id, async (transaction) => {
      await transaction.insert('tables', [
        { id: `table-${number}`, number, code: `code-${number}`, inUse: true },
      ]);
      if (number % 2 === 0) throw new Error('Changed its mind.');
    }),
  );
  expect((await Promise.allSettled(writes)).map(({ status }) => status === 'fulfilled')).toEqual([
    true,
    false,
    true,
    false,
    true,
    false,
  ]);
  await server.stop();
  await server.start();
  expect((await event.desk()).tables.map(({ number }) => number)).toEqual([1, 3, 5]);
});

it('reports no write as done whose commit then fails', async () => {
  const event = await server.event([]);
  const write = database().write(event.id, async (transaction) => {
    await transaction.updateEvent({ name: 'Never stored' });
    // As when the disk fills at the last moment.
    const { manager } = transaction;
    const query = manager.query.bind(manager);
    const failing = jest.spyOn(manager, 'query').mockImplementation((sql, values) => {
      if (sql !== 'COMMIT') return query(sql, values);
      failing.mockRestore();
      return Promise.reject(new Error('The disk is full.'));
    });
  });
  await expect(write).rejects.toThrow('The disk is full.');
  expect((await event.desk()).event.name).toBe('Spring Plunge');
});

it('loads the same facts by catching up as from scratch, removals included', async () => {
  const event = await server.event(['Ants', 'Bees', 'Cranes', 'Doves', 'Elks']);
  await event.draft();
  await event.ok('DELETE', `teams/${(await event.team('Bees')).id}`);
  await event.publish();
  await event.finishRound();
  const rows = (facts) => Object.values(facts).map((part) => part.all ?? part);
  expect(rows(await database().facts(event.id))).toEqual(
    rows(await database().read((manager) => loadFacts(manager, event.id))),
  );
});

it('leaves no trace of a preview', async () => {
  const event = await server.event(['Ants']);
  const facts = await database().facts(event.id);
  const after = await database().preview(event.id, async (transaction) => {
    await transaction.update('teams', facts.teams.all[0].id, { name: 'Owls' });
    return transaction.facts();
  });
  expect(after.teams.all[0].name).toBe('Owls');
  expect(await database().facts(event.id)).toBe(facts);
});

describe('a database that its host has put back by one commit, as a failover can', () => {
  const putBack = (event, ...statements) =>
    database().writeOutsideEvents(async (manager) => {
      for (const sql of [...statements, `UPDATE events SET version = version - 1 WHERE id = '${event.id}'`])
        await manager.query(sql);
    });
  const announce = (event, text) => event.ok('POST', 'announcements', { text, audience: 'everyone' });

  it('is not taken for the one in memory, once the next write has given it the same version', async () => {
    const event = await server.event([]);
    await announce(event, 'Lost');
    await database().facts(event.id);
    await putBack(
      event,
      ...['announcements', 'actions'].map((table) => `DELETE FROM ${table} WHERE "eventId" = '${event.id}'`),
    );
    await announce(event, 'Kept');
    expect((await event.desk()).announcements).toMatchObject([{ text: 'Kept' }]);
  });

  it('stores the lost sheet when its phone sends it again', async () => {
    const event = await server.event(['Ants', 'Bees']);
    await event.publish();
    const phone = await event.phone();
    const sheet = tapped(await phone.newSheet(), 'a');
    await phone.send(sheet);
    await putBack(event, `DELETE FROM sheets WHERE id = '${sheet.id}'`);
    await announce(event, 'Lunch');
    await phone.send(sheet);
    expect((await phone.view()).lengths).toEqual({ [sheet.id]: 2 });
  });
});

it('lets one server at a time have a folder', () => {
  const folder = join(server.folder, 'claimed');
  const letGo = lockFolder(folder);
  expect(() => lockFolder(folder)).toThrow('already running');
  letGo();
  expect(() => lockFolder(folder)()).not.toThrow();
});
