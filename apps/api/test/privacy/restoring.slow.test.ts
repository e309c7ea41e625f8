// What no restore brings back, whichever way the earlier data comes in.
import { rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { plunge } from '../support/plunge';
import { ON_POSTGRES } from '../support/test-data';
import { ORGANIZER, TestEvent } from '../support/test-event';
import { useServer } from '../support/test-server';
import { ConsoleWithChildren } from './console-with-children';
import { expectEndedForGood, playersOf, slugOf, takeOff } from './ended-for-good';

const server = useServer();
const desk = new ConsoleWithChildren(server);
const [outside, database] = [join(server.folder, 'stick.sqlite'), join(server.dataFolder, 'plunge.sqlite')];
beforeEach(() => desk.clearBackups());

async function whileStopped(work) {
  await server.stop();
  await work();
  await server.start();
  await server.organizer.ok('POST', 'access/sign-in', ORGANIZER);
}

async function byCommand(bytes) {
  writeFileSync(outside, bytes);
  expect(await plunge('restore', outside, ...server.data.options)).toMatchObject({ code: 0 });
}

const WAYS = [
  ['at the command line', (bytes) => whileStopped(() => byCommand(bytes))],
  ...(ON_POSTGRES
    ? []
    : [
        [
          'over a ruined database',
          (bytes) =>
            whileStopped(() => {
              writeFileSync(database, 'ruined '.repeat(1000));
              return byCommand(bytes);
            }),
        ],
        ['by copying it over the database', (bytes) => whileStopped(() => writeFileSync(database, bytes))],
      ]),
];

const statusOf = async (slug) =>
  (await server.stranger().send('GET', `public/events/${slug}/standings`)).status;

it.each(WAYS)('a backup from elsewhere, restored %s, brings back nothing that was ended', (_, restore) =>
  expectEndedForGood(server, desk, restore),
);

it.each(WAYS)(
  'a backup restored %s revives no link, when only links were ended since',
  async (_, restore) => {
    const event = await server.event([]);
    const [used, canceled] = [await event.ok('POST', 'invitations'), await event.ok('POST', 'invitations')];
    const teacher = await server.organizer.ok('POST', 'teachers', { name: `Room ${event.id.slice(0, 20)}` });
    const bytes = await desk.download(await desk.backUp());
    const [client, password] = [server.stranger(), 'we the people'];
    await client.ok('POST', 'access/password', { token: teacher.token, password });
    await client.ok('POST', 'access/join', used);
    await event.ok('DELETE', `invitations/${(await event.ok('GET', 'invitations')).invitations[0].id}`);
    await restore(bytes);
    const answers = [
      await client.send('POST', 'access/password', { token: teacher.token, password }),
      await client.send('POST', 'access/join', used),
      await client.send('POST', 'access/join', canceled),
    ];
    expect(answers.map(({ body }) => body.code)).toEqual(Array(3).fill('wrong-link'));
  },
);

it('keeps names that were added after an erasure, until the next', async () => {
  const event = await server.event([{ name: 'Ants', players: ['Early'] }]);
  await event.ok('POST', 'erasure');
  await event.ok('PATCH', `teams/${(await event.team('Ants')).id}`, { players: ['Later'] });
  const bytes = await desk.download(await desk.backUp());
  await desk.restore(await desk.upload(bytes));
  expect(await playersOf(event)).toEqual(['Later']);
  await event.ok('POST', 'erasure');
  await desk.restore(await desk.upload(bytes));
  expect(await playersOf(event)).toEqual([]);
});

it('keeps an organizer who was removed and then invited again', async () => {
  const event = await server.event([]);
  const helper = await desk.helperOf(event);
  const name = await desk.backUp();
  await takeOff(event, helper);
  await helper.organizer.ok('POST', 'access/join', { token: (await event.ok('POST', 'invitations')).token });
  await desk.restore(name);
  expect((await helper.send('GET', 'history')).status).toBe(200);
});

it("opens a deleted event's file whole but for its ended link, and later restores keep it", async () => {
  const event = await server.event([{ name: 'Ants', players: ['Returning'] }, 'Bees']);
  const file = await server.organizer.download(`events/${event.id}/file`);
  await event.ok('PATCH', '', { listed: false });
  const slug = await slugOf(event);
  await desk.remove(event);

  expect(await server.organizer.ok('POST', 'event-files', file)).toMatchObject({ id: event.id, slug });
  await desk.restore(await desk.upload(await desk.download(await desk.backUp())));
  await whileStopped(() => {});
  expect([await playersOf(event), await statusOf(event.slug)]).toEqual([['Returning'], 404]);
});

it('opens the file of an erased event beside it, as a copy with its names', async () => {
  const event = await server.event([{ name: 'Ants', players: ['Copied'] }]);
  const file = await server.organizer.download(`events/${event.id}/file`);
  await event.ok('POST', 'erasure');
  const { id, slug } = await server.organizer.ok('POST', 'event-files', file);
  expect([await playersOf(new TestEvent(server.organizer, id, slug)), await playersOf(event)]).toEqual([
    ['Copied'],
    [],
  ]);
});

it('goes by the event itself where an erasure was never recorded, as before an upgrade', async () => {
  const event = await server.event([{ name: 'Ants', players: ['Unrecorded'] }]);
  const bytes = await desk.download(await desk.backUp());
  await event.ok('POST', 'erasure');
  if (ON_POSTGRES) await server.data.query('DELETE FROM "privacyRecords"');
  else rmSync(join(server.dataFolder, 'privacy.json'));
  await desk.restore(await desk.upload(bytes));
  expect(await playersOf(event)).toEqual([]);
});

(ON_POSTGRES ? it.skip : it)(
  'starts with a damaged record, but restores nothing until that is dealt with',
  async () => {
    const name = await desk.backUp();
    await whileStopped(() => writeFileSync(join(server.dataFolder, 'privacy.json'), '[{'));
    const { status, body } = await server.organizer.send('POST', `backups/${name}/restore`);
    expect([status, body.message]).toEqual([409, expect.stringContaining('privacy.json')]);
  },
);
