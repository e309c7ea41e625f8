import { invitedTeacher, TEACHER_PASSWORD } from '../support/teacher';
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
  const teacher = await invitedTeacher(server.organizer, `Teacher ${event.id.slice(0, 20)}`);
  const { id: theirs } = await teacher.client.ok('POST', 'events', { name: 'Class cup', teams: [] });
  const invited = await server.organizer.ok('POST', 'teachers', { name: `Invited ${event.id.slice(0, 20)}` });
  const bytes = await desk.download(await desk.backUp());

  await erased.event.ok('POST', 'erasure');
  await desk.remove(deleted.event);
  await takeOff(event, removed);
  await server.organizer.ok('DELETE', `teachers/${teacher.id}`);
  await server.organizer.ok('DELETE', `teachers/${invited.teacherId}/link`);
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
  const password = TEACHER_PASSWORD;
  const refusals = [
    await teacher.client.send('GET', 'events'),
    await teacher.client.send('POST', 'access/sign-in', { name: teacher.name, password }),
    await teacher.client.send('POST', 'access/password', { token: invited.token, password }),
  ];
  expect(refusals.map(({ body }) => body.code)).toEqual(['signed-out', 'wrong-password', 'wrong-link']);
  expect((await server.organizer.send('GET', `events/${theirs}/history`)).status).toBe(200);
}
