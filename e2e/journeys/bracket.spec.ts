import { StagedEvent } from '../../apps/api/test/support/staged-event';
import { button, goTo } from '../testing/desk';
import { expect, test } from '../testing/fixtures';

const TEAMS = ['Ants', 'Bees', 'Cranes', 'Doves', 'Eagles', 'Foxes', 'Geese', 'Hawks'];

test('pools lead to a bracket, and a corrected semi-final is replayed', async ({ server, deskOf }) => {
  const event = await server.event(TEAMS);
  const desk = await deskOf(server);
  await desk.goto(`${server.origin}/desk/events/${event.id}/settings/divisions`);
  await button(desk, 'Pools, then a bracket').click();
  const bracket = desk.getByRole('group', { name: 'Stage 2' });
  await expect(bracket).toContainText('4 teams, rounds 4 to 5');
  await expect(desk.getByRole('button', { name: 'Pools, then a bracket', pressed: true })).toBeVisible();
  await desk.getByRole('spinbutton', { name: 'Pools' }).fill('501');
  await desk.keyboard.press('Enter');
  await expect(desk.getByRole('alert')).toHaveText('Not saved. Type a number from 1 to 500.');
  await expect(desk.getByRole('spinbutton', { name: 'Pools' })).toHaveValue('2');

  const day = await StagedEvent.of(
    event,
    (await event.desk()).divisions[0].stages.map(({ plan }) => plan),
  );
  await goTo(desk, 'Round');
  await day.play(1);
  await expect(button(desk, 'Pair round 2')).toBeVisible();
  await desk.getByText('Add or drop a round, or end a stage now').click();
  await button(desk, 'End it now').click();
  await expect(button(desk, 'Pair the Semifinals')).toBeVisible();
  await button(desk, 'Open it again').click();
  await expect(button(desk, 'Pair round 2')).toBeVisible();
  await day.play(2);
  await goTo(desk, 'Standings');
  await expect(desk.getByRole('rowheader').filter({ hasText: 'Advances' })).toHaveText([
    /Ants/,
    /Doves/,
    /Bees/,
    /Cranes/,
  ]);

  await goTo(desk, 'Round');
  await button(desk, 'Pair the Semifinals').click();
  await button(desk, 'Publish the Semifinals').click();
  await expect(desk.getByRole('heading', { name: 'Semifinals: published' })).toBeVisible();
  await event.finishRound();
  await event.publish();
  const loser = (await day.matches())
    .find(({ round, pair }) => round === 4 && pair.startsWith('Ants'))
    .pair.slice(4);
  await day.enter(`Ants 15–25 ${loser}`);
  await expect(desk.getByText(`${loser} now advances`)).toBeVisible();
  await button(desk, 'Replay from there').click();
  await expect(button(desk, 'Pair the Final and third-place match')).toBeVisible();
  await day.play();
  await goTo(desk, 'Standings');
  await expect(desk.getByRole('list', { name: 'Final places' }).getByRole('listitem')).toContainText([
    '1 Bees',
    `2 ${loser}`,
    '3 Ants',
  ]);
  await expect(desk.getByRole('list', { name: 'Final', exact: true })).toContainText(loser);
});
