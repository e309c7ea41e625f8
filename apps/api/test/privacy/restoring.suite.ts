// What a restore at the desk does not bring back. restoring.slow.test.ts has the other ways in, and the rarer cases.
import { tapped } from '../support/test-event';
import { useServer } from '../support/test-server';
import { ConsoleWithChildren } from './console-with-children';
import { expectEndedForGood } from './ended-for-good';

const server = useServer();
const desk = new ConsoleWithChildren(server);
beforeEach(() => desk.clearBackups());

it('a backup from elsewhere, restored at the desk, brings back nothing that was ended', () =>
  expectEndedForGood(server, desk, async (bytes) => desk.restore(await desk.upload(bytes))));

it('takes the compliment out of a sheet that a restore lost and its phone sends again', async () => {
  const event = await server.event(['Ants', 'Bees']);
  await event.publish();
  const bytes = await desk.download(await desk.backUp());
  const phone = await event.phone();
  const rating = { teamwork: 4, compliment: 'Perpetua was kind' };
  const sheet = tapped(await phone.newSheet(), 'a', 'submit', { kind: 'rate', side: 'a', rating });
  await phone.send(sheet);
  await event.ok('POST', 'erasure');
  await desk.restore(await desk.upload(bytes));
  await phone.send(sheet);
  expect((await event.floor()).matches[0].result.points).toEqual({ a: 10, b: 0 });
  expect((await server.data.everything()).includes('Perpetua')).toBe(false);
});
