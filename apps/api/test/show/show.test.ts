import type { TestEvent } from '../support/test-event';
import { useServer } from '../support/test-server';

const server = useServer();
const viewOf = ({ slug }: TestEvent) => server.stranger().snapshot('public/{slug}/projectors', { slug });

it('names, steers and removes a projector', async () => {
  const event = await server.event(['A', 'B']);
  const { id } = await event.ok('POST', 'projectors', { name: 'Gym' });
  await event.ok('PATCH', `projectors/${id}`, { view: 'clock', chime: true });
  expect((await viewOf(event)).projectors).toEqual([
    { id, name: 'Gym', view: 'clock', chime: true, divisionId: null },
  ]);
  await event.ok('DELETE', `projectors/${id}`);
  expect((await viewOf(event)).projectors).toEqual([]);
});

it('refuses a second projector of one name, an unknown view or division, and a round 0', async () => {
  const event = await server.event(['A', 'B']);
  const { id } = await event.ok('POST', 'projectors', { name: 'Gym' });
  expect((await event.send('POST', 'projectors', { name: ' gym' })).body.message).toBe(
    'There is already a projector named "Gym".',
  );
  expect((await event.send('PATCH', `projectors/${id}`, { view: 'ratings' })).body.code).toBe('bad-input');
  expect((await event.send('PATCH', `projectors/${id}`, { divisionId: 'another-division' })).body.code).toBe(
    'not-found',
  );
  expect((await event.send('PATCH', 'show', { hiddenFromRound: 0 })).body.code).toBe('bad-input');
});

it("makes the Wi-Fi's password public only when the organizer says so, and only that password", async () => {
  const event = await server.event(['A', 'B']);
  const password = async () => (await viewOf(event)).wifi?.password;
  await event.ok('PATCH', '', { wifi: { name: 'Guests', password: 'gettysburg' } });
  expect(await password()).toBeNull();
  await event.ok('PATCH', 'show', { wifiShown: true });
  await event.ok('PATCH', '', { name: 'Renamed' });
  expect(await password()).toBe('gettysburg');
  await event.ok('PATCH', '', { wifi: { name: 'Staff', password: 'appomattox' } });
  expect(await password()).toBeNull();
  await event.ok('PATCH', '', { wifi: { name: 'Open', password: '' } });
  expect(await password()).toBe('');
});
