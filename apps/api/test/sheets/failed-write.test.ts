import { SheetBatch } from '@plunge/event';
import { Database } from '../../src/storage/database/database';
import { raiseVersion } from '../../src/storage/sql/plain-sql';
import { tapped } from '../support/test-event';
import { useServer } from '../support/test-server';

const server = useServer();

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
