import { StagedEvent } from '../../apps/api/test/support/staged-event';
import { PHONE } from '../testing/browser';
import { button, goTo } from '../testing/desk';
import { expect, test } from '../testing/fixtures';

const TEAMS = ['Ants', 'Bees', 'Cranes', 'Doves', 'Eagles', 'Foxes', 'Geese', 'Hawks'];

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
  await button(phone, 'Play the deciding game').click();
  await expect(phone.getByRole('heading', { name: 'Deciding game: Play the Dates' })).toBeVisible();
  await button(phone, 'Doves won the game').click();
  await expect(button(phone, 'Submit the result')).toBeVisible();
  await button(phone, 'Submit the result').click();
  await expect(phone.getByText('Received at the desk')).toBeVisible();

  await day.enter('Bees 20–20 Cranes');
  const desk = await deskOf(server);
  await desk.goto(`${server.origin}/desk/events/${event.id}/round`);
  await expect(desk.getByRole('heading', { name: 'The bracket needs a decision' })).toBeVisible();
  await button(desk, 'Cranes won it').click();
  await button(desk, 'Pair the Final').click();
  await expect.poll(() => day.pairs(2)).toBe('CranesDoves');

  await button(desk, 'Publish the Final').click();
  await expect(desk.getByRole('heading', { name: 'Final: published' })).toBeVisible();
  await desk.getByRole('link', { name: 'Round 1' }).click();
  await button(desk, /Deciding game: Cranes/).click();
  await desk.getByRole('radio', { name: 'Bees won the deciding game' }).check();
  await desk.getByLabel('Reason for the change').fill('Wrong button');
  await desk.getByRole('radio', { name: /^Replay/ }).check();
  await button(desk, 'Save the correction').click();
  await expect(desk.getByRole('dialog')).toBeHidden();
  await event.publish();
  expect(await day.pairs(2)).toBe('BeesDoves');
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
    desk.getByText('Hawks has no match. This team joined after Swiss rounds had finished.'),
  ).toBeVisible();
  await button(desk, 'Add it to Comeback rounds').first().click();
  await expect(desk.getByText('Hawks has no match.')).toBeHidden();
  await button(desk, 'Add it to Comeback rounds').click();
  await expect(desk.getByText('Ibises has no match.')).toBeHidden();
  await button(desk, /^Pair /).click();
  await expect(desk.getByRole('heading', { name: 'Break a tie to see who advances' })).toBeVisible();
  await expect(button(desk, /^Publish/)).toBeHidden();
  const [{ teams, byLot }] = (await day.stages())[1].cut.ties;
  const roster = (await event.desk()).teams;
  const [stays, loses, wins] = [...byLot, teams.find((id) => !byLot.includes(id))].map(
    (id) => roster.find((team) => team.id === id).name,
  );
  await expect(tie).toContainText(`and leaves out ${wins}.`);
  await button(desk, 'Hold a deciding game').click();
  await tie.getByRole('checkbox', { name: stays }).check();
  await button(desk, 'Advance them').click();
  await expect(tie.getByRole('alert')).toHaveText('Choose 2 teams to advance.');
  await tie.getByRole('checkbox', { name: wins }).check();
  await button(desk, 'Advance them').click();
  await expect(tie).toContainText(`leaves out ${loses}.`);

  await button(desk, /^Pair .+ again$/).click();
  await expect(button(desk, /^Publish/)).toBeVisible();
  const draft = desk.locator('pc-draft-pairings');
  await expect(draft).toContainText('Seed 5');
  await expect(draft).not.toContainText('pts');
  await draft.getByRole('group', { name: 'Byes' }).getByRole('button', { name: 'Ants' }).click();
  await draft.getByRole('button', { name: `${wins} Seed` }).click();
  await expect(draft.getByRole('group', { name: 'Byes' })).toContainText(wins);
  await button(desk, /^Publish/).click();
  await expect(tie).toBeHidden();
  expect(await day.pairs(2)).toContain(`Ants${stays}`);

  await day.mark('Geese', 'present');
  await expect(desk.getByText('Geese has no match in round 2')).toBeVisible();
  await button(desk, 'Give them a table').click();
  await expect(desk.getByText(/^Send Geese and \w+ to table/)).toBeVisible();

  await goTo(desk, 'Teams');
  await button(desk, 'Absence of Geese').click();
  await button(desk, 'Neither team came').click();
  await goTo(desk, 'Round');
  await expect(button(desk, /Neither came/)).toContainText('Geese');
});
