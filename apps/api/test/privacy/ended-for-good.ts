import type { TestServer } from '../support/test-server';
import type { ConsoleWithChildren } from './console-with-children';

export const slugOf = async (event) => (await event.desk()).event.slug;
export const playersOf = async (event) => (await event.desk()).teams.flatMap(({ players }) => players);
export const takeOff = async (event, helper) => {
  const { id } = (await helper.ok('GET', 'organizers')).organizers.find(({ isYou }) => isYou);
  await event.ok('DELETE', `organizers/${id}`);
};

/** Backs up, ends one of everything that can be ended, restores the backup in the given way, and finds none of it back. */
export async function expectEndedForGood(
  server: TestServer,
  desk: ConsoleWithChildren,
  restore: (bytes: Buffer) => Promise<unknown>,
) {
  const statusOf = async (slug) =>
    (await server.stranger().send('GET', `public/events/${slug}/standings`)).status;
  const [erased, deleted] = [await desk.eventWithChildren(), await desk.eventWithChildren()];
  const event = await server.event([{ name: 'Gnus', players: ['Stays'] }, 'Hens']);
  const removed = await desk.helperOf(event);
  await desk.helperOf(event);
  const [table] = (await event.desk()).tables;
  const bytes = await desk.download(await desk.backUp());

  await erased.event.ok('POST', 'erasure');
  await desk.remove(deleted.event);
  await takeOff(event, removed);
  await event.ok('PATCH', '', { listed: false });
  await event.ok('POST', `tables/${table.id}/code`);
  const [slug, { code }] = [await slugOf(event), (await event.desk()).tables[0]];
  await event.ok('POST', 'announcements', { text: 'After the backup', audience: 'everyone' });
  await restore(bytes);
  await erased.resend();

  const { announcements, tables } = await event.desk();
  expect([announcements, await playersOf(event)]).toEqual([[], ['Stays']]);
  expect([await erased.found(), await deleted.found()]).toEqual([[], []]);
  expect([await statusOf(erased.event.slug), await statusOf(deleted.event.slug)]).toEqual([200, 404]);
  expect([await statusOf(event.slug), await statusOf(slug), tables[0].code]).toEqual([404, 200, code]);
  expect(JSON.stringify(await server.stranger().ok('GET', 'public/events'))).not.toContain(slug);
  expect((await event.ok('GET', 'organizers')).organizers).toHaveLength(2);
  expect((await removed.send('GET', 'history')).status).toBeGreaterThan(400);
}
