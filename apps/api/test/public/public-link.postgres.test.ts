import { PrivateAccess1798329800000 } from '../../../../migrations/1798329800000-private-access';
import { Database } from '../../src/storage/database/database';
import { useServer } from '../support/test-server';

const server = useServer();

it('migrates the events that were unlisted, and only those', async () => {
  const [, quiet] = [await server.event([], 'Open'), await server.event([], 'Quiet')];
  const { token } = await quiet.ok('POST', 'invitations');
  await server.stranger().ok('POST', 'access/join', { token, name: 'Helper', password: 'we the people' });
  await server.data.query("UPDATE events SET listed = FALSE WHERE slug = 'quiet'");

  const runner = server.server.app.get(Database).source.createQueryRunner();
  const migration = new PrivateAccess1798329800000();
  await migration.down(runner);
  await migration.up(runner);
  await runner.release();

  expect(await server.data.query('SELECT slug FROM events ORDER BY name')).toEqual([
    { slug: 'open' },
    { slug: expect.stringMatching(/^quiet-\w{16}$/) },
  ]);
  expect(await server.data.query('SELECT "eventId" FROM memberships WHERE invited')).toEqual([
    { eventId: quiet.id },
  ]);
});
