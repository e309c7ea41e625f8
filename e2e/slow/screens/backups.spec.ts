import { pad } from '../../../apps/api/test/backups/padding';
import { button } from '../../testing/desk';
import { expect, test } from '../../testing/fixtures';
import { checkScreens, see } from './check-screens';

test('on a large console, one event is put back from the save of its round', async ({
  ownServer,
  deskOf,
}) => {
  const teams = ['Ants', 'Bees', 'Cranes', 'Doves'];
  const other = await ownServer.event(teams, 'W'.repeat(120));
  const event = await ownServer.event(teams, 'Room 12 on Fridays');
  pad(ownServer.dataFolder, other.id, 21);
  for (const each of [other, event, event]) {
    await each.publish();
    await each.organizer.ok('GET', 'backups');
    await each.finishRound();
  }
  await event.organizer.ok('POST', 'backups');
  const standings = await other.standings();

  const desk = await deskOf(ownServer);
  const saves = desk.locator('details').filter({ hasText: 'Room 12 on Fridays' });
  await desk.goto(`${ownServer.origin}/desk/backups`);
  await checkScreens(desk, {
    'Saves of one event': () => expect(saves).toContainText('2 saves'),
    'Restore one event': async () => {
      await saves.getByRole('button', { name: 'Restore' }).first().click();
      await expect(desk.getByRole('dialog')).toContainText('Room 12 on Fridays: 4 teams, 2 results');
    },
    'One event restored': async () => {
      await button(desk, 'Restore it').click();
      await see(desk, "restore the event's newest");
      await expect(saves).toContainText('3 saves');
    },
  });
  expect((await event.floor()).matches.map(({ result }) => result)).toEqual([null, null]);
  expect(await other.standings()).toEqual(standings);
});
