import { gzipSync } from 'node:zlib';
import { JPEG, LOGO, SVG } from '@plunge/event/testing/pictures';
import { Database } from '../../src/storage/database/database';
import { contentsOf } from '../support/full-event';
import { useServer } from '../support/test-server';

const server = useServer();
const get = (path) => server.stranger().send('GET', `public/events/${path}`);
const detailsOf = async ({ id }) =>
  (await server.organizer.snapshot('desk/{eventId}', { eventId: id })).event;
const logoOf = async (event) => {
  const { slug, logoId } = await detailsOf(event);
  return server.stranger().download(`public/events/${slug}/logos/${logoId}`);
};

async function described() {
  const event = await server.event(['Owls', 'Foxes']);
  await event.ok('PATCH', '', { date: '2055-03-13', place: 'The gym', signer: 'Dr. Ruiz' });
  return { event, logoId: (await event.ok('PUT', 'logo', LOGO)).id };
}

it('serves a logo as the picture that it is, for keeping, until it is replaced', async () => {
  const { event, logoId } = await described();
  expect(Object.fromEntries((await get(`${event.slug}/logos/${logoId}`)).headers)).toMatchObject({
    'content-type': 'image/png',
    'cache-control': 'private, max-age=31536000, immutable',
    'content-security-policy': "default-src 'none';sandbox",
    'x-content-type-options': 'nosniff',
  });
  expect((await event.send('PUT', 'logo', SVG)).body.code).toBe('bad-file');
  await event.ok('PUT', 'logo', JPEG);
  expect(await logoOf(event)).toEqual(JPEG);
  const { status, headers } = await get(`${event.slug}/logos/${logoId}`);
  expect([status, headers.get('cache-control') ?? '']).toEqual([404, expect.not.stringContaining('max-age')]);
});

it("gives the logo and the calendar file at the event's present link alone", async () => {
  const [{ event, logoId }, other] = [await described(), await server.event([])];
  const statuses = (slug) =>
    Promise.all(
      [`logos/${logoId}`, 'calendar.ics'].map(async (path) => (await get(`${slug}/${path}`)).status),
    );
  expect((await get(`${event.slug}/calendar.ics`)).headers.get('content-type')).toBe(
    'text/calendar; charset=utf-8',
  );
  await event.ok('PATCH', '', { listed: false });
  expect(await statuses((await detailsOf(event)).slug)).toEqual([200, 200]);
  expect(await statuses(event.slug)).toEqual([404, 404]);
  expect(await statuses(other.slug)).toEqual([404, 404]);
});

it('takes the details into an event file and a backup, and all but the date into a copy', async () => {
  const { event } = await described();
  const file = await server.organizer.download(`events/${event.id}/file`);
  const opened = await server.organizer.ok('POST', 'event-files', file);
  const copy = await event.ok('POST', 'copies', { name: 'Next year', keepTeams: false });
  const { name } = await server.organizer.ok('POST', 'backups');
  await event.ok('DELETE', 'logo');
  await server.organizer.ok('POST', `backups/${name}/restore`);
  for (const each of [event, opened, copy]) {
    const date = each === copy ? null : '2055-03-13';
    expect(await detailsOf(each)).toMatchObject({ date, place: 'The gym', signer: 'Dr. Ruiz' });
    expect(await logoOf(each)).toEqual(LOGO);
  }
});

it.each([
  ['is no picture', ({ tables }) => (tables.logos[0].base64 = SVG.toString('base64'))],
  ['is missing', ({ tables }) => tables.logos.pop()],
  ['is not the one that it names', ({ event }) => (event.logoId = null)],
])('refuses an event file whose logo %s', async (_, spoil) => {
  const contents = await contentsOf((await described()).event);
  spoil(contents);
  const { body } = await server.organizer.send('POST', 'event-files', gzipSync(JSON.stringify(contents)));
  expect(body).toMatchObject({ code: 'bad-file', message: expect.stringContaining('logo') });
});

it('deletes the logo with its event', async () => {
  const { event, logoId } = await described();
  await event.ok('PUT', 'archived', { archived: true });
  await event.ok('DELETE', '');
  expect(await server.server.app.get(Database).reader(event.id).lookUp('logos', 'id', [logoId])).toEqual([]);
});

it('lists each event with its date, state and number of teams as they are now', async () => {
  const teams = [{ name: 'Owls' }, { name: 'Foxes' }];
  const { slug } = await server.organizer.ok('POST', 'events', { name: 'Dated', date: '2055-03-13', teams });
  const event = await server.event(['Ants', 'Bees', 'Cats']);
  const lines = (wanted) =>
    Promise.all(
      ['events', 'public/events'].map(async (path) =>
        (await server.organizer.ok('GET', path)).events.find((each) => each.slug === wanted),
      ),
    );
  expect(await lines(slug)).toMatchObject(
    Array(2).fill({ date: '2055-03-13', state: 'upcoming', teamCount: 2 }),
  );
  await event.publish();
  expect(await lines(event.slug)).toMatchObject(
    Array(2).fill({ date: null, state: 'playing', teamCount: 3 }),
  );
});
