import { randomUUID } from 'node:crypto';
import { gunzipSync, gzipSync } from 'node:zlib';
import { useServer } from '../support/test-server';

const server = useServer();
const secretOf = (stem) => expect.stringMatching(new RegExp(`^${stem}-[a-z0-9]{16}$`));
const statusAt = async (slug) =>
  (await server.stranger().send('GET', `public/events/${slug}/standings`)).status;
const listed = async () =>
  (await server.stranger().ok('GET', 'public/events')).events.map(({ slug }) => slug);
const slugOf = async (event) => (await event.desk()).event.slug;

describe('unlisting', () => {
  it('gives the event a secret link, and ends the old one', async () => {
    const event = await server.event([], 'Quiet');
    expect(await listed()).toContain('quiet');
    await event.ok('PATCH', '', { listed: false });
    const slug = await slugOf(event);
    expect(slug).toEqual(secretOf('quiet'));
    expect([await statusAt('quiet'), await statusAt(slug)]).toEqual([404, 200]);
    expect((await listed()).join()).not.toContain('quiet');

    await event.ok('PATCH', '', { listed: true });
    expect(await listed()).toContain(slug);
  });

  it('turns away the pages that are open at the old link', async () => {
    const event = await server.event(['Ants', 'Bees'], 'Watched');
    const topics = ['public/watched', `public/watched/teams/${(await event.team('Ants')).id}`];
    const live = await server.stranger().connect();
    for (const topic of topics) await live.subscribe(topic);
    await event.ok('PATCH', '', { listed: false });
    const heard = [await live.next(), await live.next()];
    expect(heard.map(({ topic, problem }) => `${topic} ${problem?.code}`).sort()).toEqual(
      topics.map((topic) => `${topic} not-found`),
    );
    live.socket.terminate();
  });

  it('keeps the secret out of the names of downloads', async () => {
    const event = await server.event(['Ants', 'Bees'], 'Saved');
    await event.ok('PATCH', '', { listed: false });
    const nameOf = async (path) => (await event.send('GET', path)).headers.get('content-disposition');
    expect(await nameOf('file')).toContain('"saved.plunge"');
    expect(await nameOf('exports/teams?format=csv')).toContain('"saved-teams.csv"');
  });
});

it.each([
  ['a copy', 'copies', { name: 'Next year', keepTeams: true }, 'next-year'],
  ['a rehearsal', 'rehearsals', undefined, 'rehearsal-original'],
])('%s starts unlisted, at a secret link', async (_, path, body, stem) => {
  const { slug } = await (await server.event(['Ants', 'Bees'], 'Original')).ok('POST', path, body);
  expect(slug).toEqual(secretOf(stem));
  expect([await statusAt(stem), await statusAt(slug)]).toEqual([404, 200]);
  expect(await listed()).not.toContain(slug);
});

it('an event file that opens beside its event does not bring back a link that has ended', async () => {
  const event = await server.event(['Ants', 'Bees'], 'Twice');
  await event.ok('PATCH', '', { listed: false });
  const [ended, file] = [await slugOf(event), await server.organizer.download(`events/${event.id}/file`)];
  for (const listed of [true, false]) await event.ok('PATCH', '', { listed });
  const { slug } = await server.organizer.ok('POST', 'event-files', file);
  expect([slug, await statusAt(ended)]).toEqual([secretOf('twice'), 404]);
});

it('gives an ended link to no other event, even once its own is deleted', async () => {
  const event = await server.event(['Ants', 'Bees'], 'Namesake');
  const file = await server.organizer.download(`events/${event.id}/file`);
  await event.ok('PATCH', '', { listed: false });
  const secret = await slugOf(event);
  expect((await server.event([], 'Namesake')).slug).toBe('namesake-2');

  await event.ok('PUT', 'archived', { archived: true });
  await event.ok('DELETE', '');
  expect((await server.event([], 'Namesake')).slug).toBe('namesake-3');
  const anothers = gzipSync(gunzipSync(file).toString().replaceAll(event.id, randomUUID()));
  const opened = await server.organizer.ok('POST', 'event-files', anothers);
  expect([opened.slug, await statusAt('namesake'), await statusAt(secret)]).toEqual(['namesake-4', 404, 404]);
});
