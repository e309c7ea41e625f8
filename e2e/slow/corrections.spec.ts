import { StagedEvent } from '../../apps/api/test/support/staged-event';
import { button } from '../testing/desk';
import { expect, test } from '../testing/fixtures';
import { checkScreens } from './screens/check-screens';

const FOUR = ['Ants', 'Bees', 'Cranes', 'Doves'];

test('removing a semi-final asks about the final, whose replay stays on the round screen', async ({
  server,
  deskOf,
}) => {
  const event = await server.event([...FOUR, 'Elks', 'Foxes', 'Geese', 'Hawks']);
  const day = await StagedEvent.of(event, [
    { kind: 'round-robin', pools: 4 },
    { kind: 'single-elimination', takes: { kind: 'top-of-pools', count: 1 } },
    { kind: 'swiss', takes: { kind: 'rest' }, plannedRounds: 3 },
  ]);
  await day.play(2);
  await event.publish();
  const desk = await deskOf(server);
  await desk.goto(`${server.origin}/desk/events/${event.id}/round/2`);
  await button(desk, /^Table .*Semifinal/)
    .first()
    .click();
  await desk.getByRole('radio', { name: 'Remove the result' }).check();
  const effects = desk.getByRole('region', { name: 'What this changes' });
  await expect(effects).toContainText(/Final \(\w+ vs\. \w+, not finished\)/);
  await expect(effects.getByRole('radio')).toHaveCount(1);

  await event.finishRound();
  await expect(effects).toContainText('this has changed');
  await expect(effects).toContainText(/Final \(\w+ vs\. \w+, \d+–\d+\)/);
  await expect(effects.getByRole('radio')).toHaveCount(2);
  await effects.getByRole('radio', { name: 'Replay from there' }).check();
  await desk.getByLabel('Reason for the change').fill('Entered at the wrong table');
  await button(desk, 'Save the correction').click();
  await expect(desk.getByRole('alert')).toContainText(/changed this while you were editing.*round 3/);
  await button(desk, 'Save the correction').click();
  await expect(desk.getByRole('dialog')).toBeHidden();

  // The comeback stage goes on to round 4 while the semifinal is still out.
  await event.publish();
  const semi = (await day.matches()).find(({ round, result }) => round === 2 && !result);
  await event.ok('POST', `matches/${semi.id}/results`, {
    revision: semi.revision,
    ending: { kind: 'played', points: { a: 30, b: 10 } },
  });
  await desk.goto(`${server.origin}/desk/events/${event.id}/round`);
  await checkScreens(desk, {
    'A final to be replayed': () => expect(desk.getByText("hasn't played the Final")).toBeVisible(),
  });
  await button(desk, 'Pair the Final').click();
  await button(desk, 'Publish the Final').click();
  await button(desk, /^Table .*Final/).click();
  const points = desk.getByLabel('Points for');
  await points.first().fill('300');
  await points.last().fill('10');
  await button(desk, 'Save the result').click();
  await expect(desk.getByRole('dialog')).toContainText('would take 31 games');
  await points.first().fill('30');
  await button(desk, 'Save the result').click();
  await expect(button(desk, /^Table \d+ Finished.*Final/)).toBeVisible();
});

test('an invited organizer joins, and does not overwrite an edit that they have not seen', async ({
  server,
  deskOf,
  device,
}) => {
  const event = await server.event(FOUR);
  const first = await deskOf(server);
  await first.goto(`${server.origin}/desk/events/${event.id}/settings/organizers`);
  await first.getByRole('button', { name: 'Invite an organizer' }).click();
  const link = first.getByLabel('Invitation link');
  await link.focus();

  const second = await device();
  await second.goto(await link.inputValue());
  await second.getByLabel('Your name').fill('Second desk');
  await second.getByLabel('Password').fill('we the people');
  await second.getByRole('button', { name: 'Join the desk' }).click();
  await expect(first.getByRole('button', { name: 'Remove from the event: Second desk' })).toBeVisible();

  await second.getByRole('link', { name: 'Teams', exact: true }).click();
  await second.getByRole('button', { name: /Edit.*Ants/ }).click();
  await second.getByRole('dialog').getByRole('textbox').first().fill('Owls');
  await event.ok('PATCH', `teams/${(await event.team('Ants')).id}`, { name: 'Otters' });
  await expect(second.locator('footer')).toContainText('Renamed Ants to Otters');
  await second.getByRole('button', { name: 'Save' }).click();
  await expect(second.getByRole('alert')).toContainText('Organizer changed this while you were editing');
  await second.getByRole('button', { name: 'Save' }).click();
  await expect(first.getByRole('contentinfo')).toContainText('Second desk: Renamed Otters to Owls');
});

test('what is being typed outlasts the round that another desk publishes', async ({ server, deskOf }) => {
  const event = await server.event(FOUR);
  await event.publish();
  const [desk, paper, show] = await Promise.all(
    ['round', 'round/paper', 'show/public-page'].map(async (screen) => {
      const page = await deskOf(server);
      await page.goto(`${server.origin}/desk/events/${event.id}/${screen}`);
      return page;
    }),
  );
  await button(desk, /^Table 1 /).click();
  const points = desk.getByLabel('Points for');
  await points.first().fill('55');
  await points.last().fill('5');
  await paper.getByLabel('Games or scores').fill('40 0');
  await show.getByLabel('First round to hide').fill('5');

  await event.finishRound();
  await event.publish();

  await expect(show.getByRole('contentinfo')).toContainText('Published round 2');
  await expect(show.getByLabel('First round to hide')).toHaveValue('5');

  await expect(paper.getByRole('alert')).toContainText('table 1 has moved on');
  await paper.keyboard.press('Enter');
  await expect(paper.getByLabel('Games or scores')).toHaveValue('40 0');

  await expect(desk.locator('h1')).toHaveText('Round 2 is published');
  await desk.getByLabel('Reason for the change').fill('From the paper sheet');
  await button(desk, 'Save the correction').click();
  await expect(desk.getByRole('alert')).toContainText('changed while you were looking');
  await button(desk, 'Save the correction').click();
  await expect(desk.getByRole('contentinfo')).toContainText(/round 1 .*55–5/);
  expect((await event.floor()).matches.map(({ result }) => result)).toEqual([null, null]);
});
