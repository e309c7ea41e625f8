import { StagedEvent } from '../apps/api/test/support/staged-event';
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

test('the organizer settles who goes on, swaps the first draft, and seats a team that comes late', async ({
  server,
  deskOf,
}) => {
  const event = await server.event([...TEAMS.slice(0, 6), { name: 'Geese', status: 'late' }]);
  const day = await StagedEvent.of(event, [
    { kind: 'swiss', plannedRounds: 1 },
    { kind: 'single-elimination', takes: { kind: 'top', count: 5 } },
    { kind: 'swiss', takes: { kind: 'rest' } },
  ]);
  await day.play(1);
  const desk = await deskOf(server);
  await desk.goto(`${server.origin}/desk/events/${event.id}/round`);
  await expect(desk.getByText('Geese has played no match.')).toBeVisible();
  await button(desk, 'Include Geese').click();
  const tie = desk.getByRole('group', { name: /^A tie for/ });
  await expect(tie).toContainText('with 1 place left');
  await button(desk, 'Leave out Geese').click();
  await expect(tie).toContainText('with 2 places left');

  await event.ok('POST', 'teams', { teams: [{ name: 'Hawks' }, { name: 'Ibises' }] });
  await expect(
    desk.getByText('Hawks has no match. It joined after Swiss rounds had finished.'),
  ).toBeVisible();
  await expectAccessible(desk);
  await button(desk, 'Add it to Comeback rounds').first().click();
  await expect(desk.getByText('Hawks has no match.')).toBeHidden();
  await button(desk, 'Add it to Comeback rounds').click();
  await expect(desk.getByText('Ibises has no match.')).toBeHidden();
  await button(desk, /^Pair /).click();
  await expect(desk.getByRole('heading', { name: 'A tie decides who goes on' })).toBeVisible();
  await expect(button(desk, /^Publish/)).toBeHidden();
  const [{ teams, byLot }] = (await day.stages())[1].cut.ties;
  const roster = (await event.desk()).teams;
  const [stays, loses, wins] = [...byLot, teams.find((id) => !byLot.includes(id))].map(
    (id) => roster.find((team) => team.id === id).name,
  );
  await expect(tie).toContainText(`and leaves out ${wins}.`);
  await button(desk, 'Hold a deciding game').click();
  await tie.getByRole('checkbox', { name: stays }).check();
  await button(desk, 'Send them on').click();
  await expect(tie.getByRole('alert')).toHaveText('Choose 2 teams to go on.');
  await tie.getByRole('checkbox', { name: wins }).check();
  await expectAccessible(desk);
  const laptop = desk.viewportSize();
  await desk.setViewportSize(PHONE.viewport);
  await tie.scrollIntoViewIfNeeded();
  await expectAccessible(desk);
  await desk.setViewportSize(laptop);
  await button(desk, 'Send them on').click();
  await expect(tie).toContainText(`leaves out ${loses}.`);

  await button(desk, /^Pair .+ again$/).click();
  await expect(button(desk, /^Publish/)).toBeVisible();
  const draft = desk.locator('pc-draft-pairings');
  await expect(draft).toContainText('Seed 5');
  await expect(draft).not.toContainText('pts');
  await draft.getByRole('group', { name: 'Byes' }).getByRole('button', { name: 'Ants' }).click();
  await draft.getByRole('button', { name: `${wins} Seed` }).click();
  await expect(draft.getByRole('group', { name: 'Byes' })).toContainText(wins);
  await expectAccessible(desk);
  await desk.setViewportSize(PHONE.viewport);
  await draft.getByRole('group', { name: 'Byes' }).scrollIntoViewIfNeeded();
  await expectAccessible(desk);
  await desk.setViewportSize(laptop);
  await button(desk, /^Publish/).click();
  await expect(tie).toBeHidden();
  expect(await day.pairs(2)).toContain(`Ants${stays}`);

  await day.mark('Geese', 'present');
  await expect(desk.getByText('Geese has no match in round 2')).toBeVisible();
  await button(desk, 'Give them a table').click();
  await expect(desk.getByText(/^Send Geese and \w+ to table/)).toBeVisible();

  await goTo(desk, 'Teams');
  await button(desk, 'Absence of Geese').click();
  await expectAccessible(desk);
  await button(desk, 'Neither came').click();
  await goTo(desk, 'Round');
  await expect(button(desk, /Neither came/)).toContainText('Geese');
});

test('screens open on the first division that has teams', async ({ server, deskOf }) => {
  const event = await server.event([
    { name: 'Cranes', division: 'Junior' },
    ...['Ants', 'Bees'].map((name) => ({ name, division: 'Senior' })),
  ]);
  await event.ok('DELETE', `teams/${(await event.team('Cranes')).id}`);
  await event.ok('PATCH', `divisions/${(await event.desk()).divisions[1].id}`, { ownClock: true });
  await event.publish();
  const desk = await deskOf(server);
  const base = `/desk/events/${event.id}`;
  for (const path of [
    `${base}/round`,
    `${base}/standings`,
    `/?event=${event.slug}`,
    `/embed?event=${event.slug}`,
  ]) {
    await desk.goto(server.origin + path);
    await expect(desk.getByText('Ants').first()).toBeVisible();
  }
});

test('a division stays without teams until the organizer removes it', async ({ server, deskOf }) => {
  const event = await server.event(['Ants', 'Bees', { name: 'Cranes', division: 'Senior' }]);
  await event.ok('DELETE', `teams/${(await event.team('Cranes')).id}`);
  const desk = await deskOf(server);
  await desk.goto(`${server.origin}/desk/events/${event.id}/settings`);
  await button(desk, 'Senior').click();
  await button(desk, 'Remove this division').scrollIntoViewIfNeeded();
  await expectAccessible(desk);
  await desk.setViewportSize(PHONE.viewport);
  await button(desk, 'Remove this division').scrollIntoViewIfNeeded();
  await expectAccessible(desk);
  await button(desk, 'Remove this division').click();
  await expect(desk.getByLabel('Division name')).toHaveValue('Open');
  await expect(button(desk, 'Senior')).toBeHidden();
});
