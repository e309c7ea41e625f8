import { StagedEvent } from '../apps/api/src/testing/staged-event';
import { PHONE } from './testing/browser';
import { button, goTo } from './testing/desk';
import { expect, expectAccessible, test } from './testing/fixtures';

const TEAMS = ['Ants', 'Bees', 'Cranes', 'Doves', 'Eagles', 'Foxes', 'Geese', 'Hawks'];

test('pools lead to a bracket, and a corrected semi-final is replayed', async ({ server, deskOf }) => {
  const event = await server.event(TEAMS);
  const desk = await deskOf(server);
  await desk.goto(`${server.origin}/desk/events/${event.id}/settings`);
  await button(desk, 'Pools, then a bracket').click();
  const bracket = desk.getByRole('group', { name: 'Stage 2' });
  await expect(bracket).toContainText('4 teams, rounds 4 to 5');
  await expect(desk.getByRole('button', { name: 'Pools, then a bracket', pressed: true })).toBeVisible();
  await desk.getByRole('spinbutton', { name: 'Pools' }).fill('501');
  await desk.keyboard.press('Enter');
  await expect(desk.getByRole('alert')).toHaveText('Not saved. Type a number from 1 to 500.');
  await expect(desk.getByRole('spinbutton', { name: 'Pools' })).toHaveValue('2');
  await bracket.scrollIntoViewIfNeeded();
  await expectAccessible(desk);

  const day = await StagedEvent.of(
    event,
    (await event.desk()).divisions[0].stages.map(({ plan }) => plan),
  );
  await goTo(desk, 'Round');
  await day.play(1);
  await expect(button(desk, 'Pair round 2')).toBeVisible();
  await desk.getByText('Add or drop a round, or end a stage now').click();
  await button(desk, 'End it now').click();
  await expect(button(desk, 'Pair the semi-finals')).toBeVisible();
  await button(desk, 'Open it again').click();
  await expect(button(desk, 'Pair round 2')).toBeVisible();
  await day.play(2);
  await goTo(desk, 'Standings');
  await expect(desk.getByRole('rowheader').filter({ hasText: 'Goes on' })).toHaveText([
    /Ants/,
    /Doves/,
    /Bees/,
    /Cranes/,
  ]);

  await goTo(desk, 'Round');
  await button(desk, 'Pair the semi-finals').click();
  await button(desk, 'Publish the semi-finals').click();
  await expect(desk.getByRole('heading', { name: 'The semi-finals are published' })).toBeVisible();
  await event.finishRound();
  await event.publish();
  const loser = (await day.matches())
    .find(({ round, pair }) => round === 4 && pair.startsWith('Ants'))
    .pair.slice(4);
  await day.enter(`Ants 15–25 ${loser}`);
  await expect(desk.getByText(`now sends ${loser} on`)).toBeVisible();
  await expectAccessible(desk);
  await button(desk, 'Replay from there').click();
  await expect(button(desk, 'Pair the final and third-place match')).toBeVisible();
  await day.play();
  await goTo(desk, 'Standings');
  await expect(desk.getByRole('list', { name: 'Final places' }).getByRole('listitem')).toContainText([
    '1 Bees',
    `2 ${loser}`,
    '3 Ants',
  ]);
  await expect(desk.getByRole('list', { name: 'Final', exact: true })).toContainText(loser);
  await expectAccessible(desk);
});

test('a level match is settled by a deciding game, on the phone or at the desk', async ({
  server,
  device,
  deskOf,
}) => {
  const event = await server.event(TEAMS.slice(0, 4));
  const day = await StagedEvent.of(event, [{ kind: 'single-elimination' }]);
  await event.publish();
  const { tableId } = await day.match('Ants', 'Doves');
  const phone = await device(PHONE);
  await phone.goto(`${server.origin}/m#${(await event.desk()).tables.find(({ id }) => id === tableId).code}`);
  await button(phone, 'Yes, start scoring').click();
  await button(phone, 'Ants won the game').click();
  await button(phone, 'Doves won the game').click();
  await button(phone, 'Finish match').click();
  await expect(button(phone, 'Play the deciding game')).toBeVisible();
  await expect(button(phone, 'Submit the result')).toBeHidden();
  await expectAccessible(phone);
  await button(phone, 'Play the deciding game').click();
  await expect(phone.getByRole('heading', { name: 'Deciding game: Play the Dates' })).toBeVisible();
  await expectAccessible(phone);
  await button(phone, 'Doves won the game').click();
  await expect(button(phone, 'Submit the result')).toBeVisible();
  await expectAccessible(phone);
  await button(phone, 'Submit the result').click();
  await expect(phone.getByText('Received at the desk')).toBeVisible();

  await day.enter('Bees 20–20 Cranes');
  const desk = await deskOf(server);
  await desk.goto(`${server.origin}/desk/events/${event.id}/round`);
  await expect(desk.getByRole('heading', { name: 'The bracket needs you' })).toBeVisible();
  await expectAccessible(desk);
  await button(desk, 'Cranes won it').click();
  await button(desk, 'Pair the final').click();
  await expect.poll(() => day.pairs(2)).toBe('CranesDoves');

  await button(desk, 'Publish the final').click();
  await expect(desk.getByRole('heading', { name: 'The final is published' })).toBeVisible();
  await desk.getByRole('link', { name: 'Round 1' }).click();
  await button(desk, /Deciding game: Cranes/).click();
  await desk.getByRole('radio', { name: 'Bees won the deciding game' }).check();
  await desk.getByLabel('Reason for the change').fill('Wrong button');
  await desk.getByRole('radio', { name: /^Replay/ }).check();
  await expectAccessible(desk);
  await button(desk, 'Save the correction').click();
  await expect(desk.getByRole('dialog')).toBeHidden();
  await event.publish();
  expect(await day.pairs(2)).toBe('BeesDoves');
});

test('large brackets can be read on a laptop and a phone', async ({ server, deskOf }) => {
  const names = (count: number) =>
    Array.from(
      { length: count },
      (_, index) => `${index % 3 ? '' : 'Maple Elementary Revolutionary '}${TEAMS[index % 8]} ${index + 1}`,
    );
  const double = await StagedEvent.of(await server.event(names(11)), [
    { kind: 'double-elimination', secondFinal: true },
  ]);
  await double.play(3);
  await double.event.publish();
  const single = await StagedEvent.of(await server.event(names(128)), [{ kind: 'single-elimination' }]);
  await single.event.publish();

  for (const options of [undefined, { ...PHONE, colorScheme: 'dark' as const }]) {
    const desk = await deskOf(server, options);
    await desk.goto(`${server.origin}/desk/events/${double.event.id}/standings`);
    await expect(desk.locator('pc-bracket').getByRole('listitem')).toHaveCount(21);
    await desk
      .getByText('Match 1', { exact: true })
      .evaluate((caption) => caption.scrollIntoView({ block: 'center' }));
    await expectAccessible(desk);
    await desk.goto(`${server.origin}/desk/events/${single.event.id}/standings`);
    await expect(desk.locator('pc-bracket').getByRole('listitem')).toHaveCount(127);
    await desk.getByLabel('show from').selectOption('Quarter-finals');
    await expect(desk.locator('pc-bracket').getByRole('listitem')).toHaveCount(7);
    await expectAccessible(desk);
  }
});
