// The address of the static site, in the API, a copy and an event file.
import { gzipSync } from 'node:zlib';
import { contentsOf } from '../support/full-event';
import { TestEvent } from '../support/test-event';
import { useServer } from '../support/test-server';

const server = useServer();

const siteOf = async (event: TestEvent) => (await event.desk()).event.siteAddress;

it('takes any path over http or https, and refuses what a slip could not be added to', async () => {
  const event = await server.event(['Ants', 'Bees']);
  await event.ok('PATCH', '', { siteAddress: 'http://school.test:8080' });
  expect(await siteOf(event)).toBe('http://school.test:8080/');
  await event.ok('PATCH', '', { siteAddress: 'https://school.test/~club/practice/' });
  const start = 'https://school.test/';
  for (const siteAddress of [
    ...['', 'school.test', 'javascript:alert(1)', 'ftp://school.test', 'https://me:secret@school.test'],
    ...['?page=1', '#top', 'a b', 'a\0b', 'x'.repeat(200 - start.length)].map((end) => start + end),
  ]) {
    const { status, body } = await event.send('PATCH', '', { siteAddress });
    expect([siteAddress, status, body.message]).toEqual([
      siteAddress,
      400,
      expect.stringContaining("site's address"),
    ]);
  }
  expect(await siteOf(event)).toBe('https://school.test/~club/practice/');
  await event.ok('PATCH', '', { siteAddress: null });
  expect(await siteOf(event)).toBeNull();
});

it('gives it to a copy, and refuses a file whose address is not one', async () => {
  const event = await server.event(['Ants', 'Bees']);
  await event.ok('PATCH', '', { siteAddress: 'https://school.test/plunge' });
  const { id, slug } = await event.ok('POST', 'copies', { name: 'Next year', keepTeams: false });
  expect(await siteOf(new TestEvent(event.organizer, id, slug))).toBe('https://school.test/plunge/');

  const contents = await contentsOf(event);
  contents.event.siteAddress = 'javascript:alert(1)//';
  const { body } = await server.organizer.send('POST', 'event-files', gzipSync(JSON.stringify(contents)));
  expect(body.code).toBe('bad-file');
});
