// The desk's dialogs and notices that need a certain moment of the day. desk.spec.ts has those that are always there.
import { teamsNamed } from '../../../apps/api/test/support/seated';
import { StagedEvent } from '../../../apps/api/test/support/staged-event';
import { tapped } from '../../../apps/api/test/support/test-event';
import { PHONE } from '../../testing/browser';
import { link } from '../../testing/desk';
import { expect } from '../../testing/fixtures';
import { tap } from '../../testing/monitor';
import { checkScreens, see } from './check-screens';
import { test } from './desk-tour';

const TEAMS = ['Ants', 'Bees', 'Cranes', 'Doves', 'Eagles', 'Foxes'];

test('a round, from its draft to its corrections', async ({ server, desk, visit }) => {
  const event = await server.event([
    ...TEAMS.slice(0, 5).map((name) => ({ name, schools: ['Oak'] })),
    { name: 'Foxes', status: 'late' },
  ]);
  const phone = await event.phone();
  await checkScreens(desk, {
    'Before the teams arrive': () => visit(event, 'round', 'Rehearse the day'),
    'A draft that breaks a rule': async () => {
      await tap(desk, 'Pair round 1');
      await see(desk, /Same school/);
    },
    'Check-in, with a late team': async () => {
      await event.ok('POST', 'clock', { action: 'start', roundIds: await event.publish() });
      await visit(event, 'teams/check-in');
      await desk.getByLabel('Team or school').fill('fox');
      await desk.keyboard.press('Enter');
      await see(desk, 'Foxes has no match in round 1');
    },
    'An absence': async () => {
      await visit(event, 'teams');
      await tap(desk, 'Absence of Ants');
      await see(desk, 'Excuse from round 1');
    },
    'A paper sheet that is unlikely': async () => {
      await visit(event, 'round/paper');
      await expect(desk.getByLabel('Table', { exact: true })).toBeFocused();
      await desk.keyboard.type('2\n300 10\n\n');
      await see(desk, 'would take 31 games');
    },
    'An alarm': async () => {
      await visit(event, 'round');
      await tap(desk, 'Pause for an alarm');
      await desk.getByLabel('How many minutes ago did play stop?').fill('3');
    },
    'A match, with extra time and an unlikely score': async () => {
      await desk.keyboard.press('Enter');
      await tap(desk, /^Table 2 /, '5 min extra');
      await desk.getByLabel('Points for').first().fill('300');
      await desk.getByLabel('Points for').last().fill('10');
      await tap(desk, 'Save the result');
      await see(desk, 'would take 31 games');
    },
    'Paused, with a replay and a low rating': async () => {
      await desk.keyboard.press('Escape');
      const [, { id, revision }] = (await event.floor()).matches;
      await event.ok('POST', `matches/${id}/replay`, { revision, reason: 'A card was missing' });
      await phone.send(
        tapped(await phone.newSheet(), 'a', 'submit', {
          kind: 'rate',
          side: 'b',
          rating: { sportsmanship: 1 },
        }),
      );
      await see(desk, '(own clock)');
      await see(desk, 'got a 1 for sportsmanship');
    },
    'A ruling': async () => {
      await phone.send(tapped(await phone.newSheet(), 'a', 'b', 'submit'));
      await visit(event, 'review');
      await tap(desk, 'Count scoresheet 2');
      await see(desk, 'will count as 10–10');
    },
    'An adjustment': async () => {
      await visit(event, 'standings');
      await tap(desk, 'Add or subtract points');
      await desk.getByRole('combobox', { name: 'Team' }).selectOption({ label: 'Ants' });
      await desk.getByRole('spinbutton', { name: 'Points' }).fill('-5');
      await desk.getByLabel('Reason').fill('Looked at the cards early');
      await see(desk, '→');
    },
  });
});

test('a cut and a bracket', async ({ server, desk, visit }) => {
  const event = await server.event(TEAMS);
  const day = await StagedEvent.of(event, [
    { kind: 'swiss', plannedRounds: 1 },
    { kind: 'single-elimination', takes: { kind: 'top', count: 4 } },
  ]);
  await day.play(1);
  await event.ok('POST', 'teams', { teams: [{ name: 'Hawks' }] });
  await checkScreens(desk, {
    'A tie at the cut, and a team with no match': async () => {
      await visit(event, 'round', 'Hawks has no match.');
      await tap(desk, 'Hold a deciding game');
      await desk
        .getByRole('group', { name: /^A tie for/ })
        .getByRole('checkbox')
        .first()
        .check();
    },
    "A bracket's draft": async () => {
      await tap(desk, 'Advance them', /^Pair /);
      await see(desk, 'Seed 4');
    },
  });

  const bracket = await server.event(TEAMS.slice(0, 4));
  const rounds = await StagedEvent.of(bracket, [{ kind: 'single-elimination' }]);
  await bracket.publish();
  await checkScreens(desk, {
    'A tied match of a bracket': async () => {
      await rounds.enter('Ants 30–10 Doves');
      await rounds.enter('Bees 20–20 Cranes');
      await visit(bracket, 'round', 'The bracket needs a decision');
    },
    'A correction that reaches the final': async () => {
      await tap(desk, 'Cranes won it', 'Pair the Final', 'Publish the Final');
      await see(desk, 'Final: published');
      await link(desk, 'Round 1').click();
      await tap(desk, /Deciding game: Cranes/);
      await desk.getByRole('radio', { name: 'Bees won the deciding game' }).check();
      await desk.getByRole('radio', { name: /^Replay/ }).check();
    },
    'A bracket that a correction has overtaken': async () => {
      await rounds.enter('Ants 15–25 Doves');
      await visit(bracket, 'round', 'Doves now advances');
    },
    'Final places': async () => {
      await tap(desk, 'Replay from there');
      await see(desk, 'Pair the Final');
      await bracket.ok('PATCH', 'show', { hiddenFromRound: 1 });
      await rounds.play();
      await visit(bracket, 'standings', 'Final places');
    },
    'A place that the public sees out of date': async () => {
      await visit(bracket, 'awards');
      await tap(desk, 'Reveal First place');
      await expect(desk.locator('pc-division-places').getByText('Public', { exact: true })).toBeVisible();
      await rounds.enter('Doves 40–10 Cranes');
      await see(desk, 'The public still sees Cranes in this place.');
    },
    'Adding an award': async () => {
      await tap(desk, 'Add an award');
      await desk.getByLabel('Title').fill('Best hats');
    },
    'Presenting the awards': async () => {
      await visit(bracket, 'awards/ceremony');
      await tap(desk, 'Start the ceremony', /^Next: /, 'Show the winners');
      await expect(desk.getByRole('region', { name: 'Presenting' })).toContainText(/Ants|Bees|Cranes|Doves/);
    },
  });
});

test('planning and settings', async ({ server, desk, visit, device }) => {
  const event = await server.event(
    teamsNamed(12).map((name, index) => ({ name, division: index < 8 ? 'Junior' : 'Senior' })),
  );
  const [junior, senior] = (await event.desk()).divisions;
  await event.ok('PATCH', `divisions/${senior.id}`, { ownClock: true });
  await checkScreens(desk, {
    'The planner': async () => {
      await visit(event, 'settings/plan');
      await desk.getByLabel('Tables').fill('4');
      await see(desk, 'waves');
    },
    'A timetable with two clocks': async () => {
      await tap(desk, 'Use this plan');
      await see(desk, 'Add a line');
    },
    'A plan that no longer fits': async () => {
      await event.ok('POST', 'clock', { action: 'start', roundIds: await event.publish() });
      await event.ok('PATCH', `divisions/${junior.id}`, {
        format: { ...junior.format, ending: { kind: 'timed', minutes: 30 } },
      });
      await visit(event, 'round', 'now takes 30 minutes');
    },
    'Planning again': async () => {
      await link(desk, 'Plan again').click();
      await see(desk, 'Use this plan');
    },
    'An open list': async () => {
      await visit(event, 'tables/requests');
      await desk.getByLabel('Team that stays').press('Space');
      await expect(desk.getByLabel('Team that stays').getByRole('option', { name: 'Team 4' })).toBeVisible();
    },
  });

  const other = await server.event([...TEAMS, { name: 'Geese', division: 'Senior' }]);
  await other.ok('DELETE', `teams/${(await other.team('Geese')).id}`);
  const second = await device();
  await checkScreens(desk, {
    Stages: async () => {
      await desk.keyboard.press('Escape');
      await visit(other, 'settings/divisions');
      await tap(desk, 'Pools, then a bracket');
      await expect(desk.getByRole('group', { name: 'Stage 2' })).toBeVisible();
    },
    'A division with no teams': async () => {
      await visit(other, 'settings/divisions/name');
      await tap(desk, /^Senior$/);
      await see(desk, 'Remove this division');
    },
    'An invitation': async () => {
      await visit(other, 'settings/organizers');
      await tap(desk, 'Invite an organizer');
      await second.goto(await desk.getByLabel('Invitation link').inputValue());
    },
  });
  await checkScreens(second, {
    'Joining a desk': async () => {
      await second.getByLabel('Your name').fill('Invited organizer');
      await second.getByLabel('Password').fill('we the people');
    },
  });
  await tap(second, 'Join the desk');
  await checkScreens(desk, {
    'A second organizer': async () => {
      await see(desk, 'Invited organizer');
    },
    'Removing an organizer': async () => {
      await tap(desk, 'Remove from the event: Invited organizer');
      await see(desk, 'Remove them');
    },
    Unlisting: async () => {
      await desk.keyboard.press('Escape');
      await visit(other, 'settings/event');
      await tap(desk, 'Unlist the event');
      await see(desk, 'Unlist and change the link');
    },
    'A named projector': async () => {
      await other.ok('PATCH', '', { wifi: { name: 'Gym guests', password: 'gettysburg' } });
      await other.ok('POST', 'projectors', { name: 'Gym' });
      await visit(other, 'show/projectors', 'Open it');
    },
  });
});

test('a rehearsal', async ({ server, desk, visit, device }) => {
  await visit(await server.event(teamsNamed(4)), 'round');
  await tap(desk, 'Rehearse the day');
  await see(desk, 'Nothing here counts.');
  const eventId = new URL(desk.url()).pathname.split('/')[3];
  const { tables } = await (await server.organizer()).snapshot('desk/{eventId}', { eventId });
  const phone = await device(PHONE);
  await phone.goto(`${server.origin}/m#${tables[1].code}`);
  await see(phone, 'Rehearsal: ');
  await tap(desk, 'Pair round 1', 'Publish round 1', 'Start the clock');
  await checkScreens(phone, { 'A rehearsal on a phone': () => see(phone, 'This is a rehearsal.') });
  await checkScreens(desk, { 'A rehearsal': () => see(desk, 'is being scored by its real monitor') });
  await tap(desk, 'Delete the rehearsal');
  await see(desk, 'Ready for round 1');
});

test('the set-up link, and a computer that slept', async ({ ownServer: server, device, deskOf }) => {
  const first = await device();
  await checkScreens(first, {
    'The first organizer': async () => {
      await first.goto(server.link('/desk/setup'));
      await expect(first.getByLabel('Your name')).toBeFocused();
    },
  });
  const event = await server.event(teamsNamed(8));
  await event.ok('POST', 'clock', { action: 'start', roundIds: await event.publish() });
  for (const table of [1, 2, 3]) await (await event.phone(table)).view();
  await server.stop();
  await server.start({
    NODE_OPTIONS: '--import=data:text/javascript,globalThis.real=Date.now;Date.now=()=>real()+300000',
  });
  const desk = await deskOf(server);
  await checkScreens(desk, {
    'The control room, after a sleep': async () => {
      await desk.goto(`${server.origin}/desk/events/${event.id}/round`);
      await see(desk, 'off or asleep for 5 minutes');
      await see(desk, 'No phone yet');
    },
  });
});

test('a result that its phone changed too late', async ({ server, desk, visit }) => {
  const event = await server.event(TEAMS.slice(0, 4));
  await event.publish();
  const phone = await event.phone();
  const submitted = tapped(await phone.newSheet(), 'a', 'submit');
  await phone.send(submitted);
  await event.finishRound();
  await event.publish();
  await phone.send(tapped(submitted, 'undo', 'undo', 'b', 'submit'));
  await checkScreens(desk, { 'A held change': () => visit(event, 'review', 'Keep the submitted result') });
});
