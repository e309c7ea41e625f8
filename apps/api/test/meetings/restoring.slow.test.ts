// Table codes that have moved, under a restore.
import { invitedTeacher } from '../support/teacher';
import type { TestEvent } from '../support/test-event';
import { useServer } from '../support/test-server';
import { codesOf, firstMeeting, nextAfter, offlinePhone, remove, resultsOf } from './club';

const server = useServer();

async function backUp() {
  const { name } = await server.organizer.ok('POST', 'backups');
  return () => server.organizer.ok('POST', `backups/${name}/restore`);
}

async function replaceCode(event: TestEvent) {
  await event.ok('POST', `tables/${(await event.desk()).tables[0].id}/code`);
}

it('puts the codes back where the backup had them', async () => {
  const first = await firstMeeting(server.organizer);
  const [codes, phone, before] = [await codesOf(first), await offlinePhone(first), await backUp()];
  const second = await nextAfter(first);
  await (
    await backUp()
  )();
  await phone.send(phone.sheet);
  expect([await codesOf(second), await resultsOf(first)]).toEqual([codes, 1]);
  await before();
  expect(await codesOf(first)).toEqual(codes);
});

it('never brings back a code that a later meeting replaced', async () => {
  const first = await firstMeeting(server.organizer);
  const [[leaked, kept], before] = [await codesOf(first), await backUp()];
  await replaceCode(await nextAfter(first));
  await before();
  expect(await codesOf(first)).toEqual([expect.not.stringMatching(leaked), kept]);
});

it('gives no code to two tables after one was replaced, moved on and given back, or at the next start', async () => {
  const first = await firstMeeting((await invitedTeacher(server.organizer, 'Teacher')).client);
  await replaceCode(first);
  const codes = await codesOf(first);
  const second = await nextAfter(first);
  const moved = await backUp();
  await moved();
  expect(await codesOf(second)).toEqual(codes);
  await remove(second);
  await server.stop();
  await server.start();
  expect(await codesOf(first)).toEqual(codes);
  await moved();
  expect([...(await codesOf(first)), ...(await codesOf(second))]).toEqual(expect.arrayContaining(codes));
});
