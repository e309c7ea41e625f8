import { finishedEvent } from '../../../apps/api/test/support/season';
import { button } from '../../testing/desk';
import { expect } from '../../testing/fixtures';
import { checkScreens, see } from './check-screens';
import { go, test } from './desk-tour';

test('a next meeting, and the final of its season', async ({ server, desk, visit }) => {
  test.slow();
  const organizer = await server.organizer();
  const first = await finishedEvent(organizer, 'Club Maple', [
    'Alamo@Lincoln',
    'Boston@Adams',
    'Concord@Adams',
  ]);
  const other = await finishedEvent(organizer, 'Copa Maple', ['Salem@Adams', 'Dover@Lincoln']);
  const { id } = await organizer.ok('POST', 'seasons', {
    name: 'Torneo Maple',
    eventIds: [first.id, other.id],
  });
  const close = async () => {
    await desk.keyboard.press('Escape');
    await expect(desk.locator('pc-dialog')).toHaveCount(0);
  };

  await checkScreens(desk, {
    'The offer': () => visit(first, 'round', 'Does your class or club play again?'),
    'Next meeting': async () => {
      await button(desk, 'Next meeting').click();
      await expect(desk.getByLabel('Name of the next meeting')).toHaveValue('Club Maple #2');
    },
    'Not finished': async () => {
      await button(desk, 'Make the next meeting').click();
      await expect(button(desk, 'Pair round 1')).toBeVisible();
      await desk.getByRole('link', { name: 'Export & copy' }).click();
      await button(desk, 'Next meeting').click();
      await see(desk, 'This meeting is not finished.');
    },
    'Made already': async () => {
      await close();
      await visit(first, 'files');
      await button(desk, 'Next meeting').click();
      await see(desk, 'The table codes have already moved to Club Maple #2.');
    },
    'Make a final': async () => {
      await close();
      await go(desk, `/desk/seasons/${id}`);
      await button(desk, 'Make a final').click();
      await desk.getByRole('checkbox', { name: "Can't come: Boston" }).check();
      await see(desk, 'Declined');
    },
    'A tie at the cut': async () => {
      await desk.getByLabel('The top teams of the season').check();
      await desk.getByLabel('How many').fill('1');
      await desk.getByLabel('How many').blur();
      await see(desk, 'Teams are tied for the last spot. Check who goes.');
      await button(desk, 'Make the final').click();
      await see(desk, 'Choose which of them go to the final.');
    },
    'The badge': async () => {
      for (const team of ['Alamo', 'Salem'])
        await desk.getByRole('checkbox', { name: `Goes: ${team}` }).check();
      await button(desk, 'Make the final').click();
      await see(desk, 'Child of Salem');
      await go(desk, `/desk/seasons/${id}`);
      await expect(desk.getByText('Qualified for the final')).toHaveCount(2);
    },
    'Teams in the final': async () => {
      await button(desk, 'Teams in the final').click();
      await see(desk, '2 teams qualify.');
    },
  });
});
