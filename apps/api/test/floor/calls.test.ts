import { useServer } from '../support/test-server';

const server = useServer();

it('keeps one open call for each table, kind and team, however often it is sent', async () => {
  const event = await server.event(['Ants', 'Bees', 'Cats', 'Dogs']);
  await event.publish();
  const [one, two] = [await event.phone(1), await event.phone(2)];
  const [{ id: matchId, teams }] = (await one.view()).matches;
  const missing = (teamId: string) => ({ kind: 'missing-team', matchId, teamId });

  await one.client.ok('PUT', 'table/calls/first', missing(teams.a.id));
  const [{ at }] = (await event.floor()).calls;
  await event.ok('PATCH', 'calls/first', { state: 'seen' });
  await one.client.ok('PUT', 'table/calls/again', missing(teams.a.id));
  await one.client.ok('PUT', 'table/calls/first', missing(teams.a.id));
  expect((await event.floor()).calls).toMatchObject([{ id: 'again', state: 'waiting', at }]);

  await one.client.ok('PUT', 'table/calls/other-team', missing(teams.b.id));
  await one.client.ok('PUT', 'table/calls/other-kind', { kind: 'need-adult' });
  await two.client.ok('PUT', 'table/calls/other-table', { kind: 'need-adult' });
  expect((await event.floor()).calls.map(({ id }) => id).sort()).toEqual([
    'again',
    'other-kind',
    'other-table',
    'other-team',
  ]);
});
