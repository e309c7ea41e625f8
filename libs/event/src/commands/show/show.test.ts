import { MemoryEvent } from '../../testing/memory-event';
import { refusalOf } from '../../testing/refused';
import { changeEvent } from '../settings/change-event';
import { addProjector, changeShow, removeProjector, steerProjector } from './show';

const viewOf = (event: MemoryEvent) => event.view('public/{slug}/projectors');

it('names, steers and removes a projector', async () => {
  const event = await MemoryEvent.create(['A', 'B']);
  const { id } = await event.run(addProjector, { name: 'Gym' });
  await event.run(steerProjector, id, { view: 'clock', chime: true });
  expect(viewOf(event).projectors).toEqual([
    { id, name: 'Gym', view: 'clock', chime: true, divisionId: null, language: null },
  ]);
  await event.run(removeProjector, id);
  expect(viewOf(event).projectors).toEqual([]);
});

it('refuses a second projector of one name, and an unknown division', async () => {
  const event = await MemoryEvent.create(['A', 'B']);
  const { id } = await event.run(addProjector, { name: 'Gym' });
  expect((await refusalOf(event.run(addProjector, { name: 'gym' }))).message).toBe(
    'There is already a projector named "Gym".',
  );
  expect((await refusalOf(event.run(steerProjector, id, { divisionId: 'another-division' }))).code).toBe(
    'not-found',
  );
});

it("makes the Wi-Fi's password public only when the organizer says so, and only that password", async () => {
  const event = await MemoryEvent.create(['A', 'B']);
  const password = () => viewOf(event).wifi?.password;
  await event.run(changeEvent, { wifi: { name: 'Guests', password: 'gettysburg' } });
  expect(password()).toBeNull();
  await event.run(changeShow, { wifiShown: true });
  await event.run(changeEvent, { name: 'Renamed' });
  expect(password()).toBe('gettysburg');
  await event.run(changeEvent, { wifi: { name: 'Staff', password: 'appomattox' } });
  expect(password()).toBeNull();
  await event.run(changeEvent, { wifi: { name: 'Open', password: '' } });
  expect(viewOf(event).wifi).toEqual({ name: 'Open', password: '' });
});
