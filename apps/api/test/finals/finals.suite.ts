import type { Client } from '../support/client';
import { finishedEvent } from '../support/season';
import { invitedTeacher } from '../support/teacher';
import { TestEvent } from '../support/test-event';
import { useServer } from '../support/test-server';

const server = useServer();

/** Teams read `Owls@Oak`. They play a round robin, and finish in this order. */
async function qualifier(name: string, date: string, teams: string, organizer: Client = server.organizer) {
  const roster = teams.split(' ').map((text) => {
    const [team, school] = text.split('@');
    return { name: team, schools: [school], players: [`${team} child of ${name}`] };
  });
  const event = await TestEvent.create(organizer, roster, name);
  await event.ok('PATCH', '', { date });
  await event.ok('PUT', `divisions/${(await event.desk()).divisions[0].id}/stages`, {
    stages: [{ kind: 'round-robin' }],
  });
  for (let round = 1; round < roster.length; round++) {
    await event.publish();
    await event.finishRound();
  }
  return event;
}

async function seasonOf(...events: TestEvent[]) {
  const { organizer } = events[0] ?? server;
  const { id, slug } = await organizer.ok('POST', 'seasons', {
    name: 'League',
    eventIds: events.map((event) => event.id),
  });
  const page = () => server.stranger().ok('GET', `public/seasons/${slug}`);
  return {
    id,
    page,
    preview: (body = {}) => organizer.ok('POST', `seasons/${id}/final/preview`, body),
    refusal: async (body = {}) => (await organizer.send('POST', `seasons/${id}/final`, body)).body.key,
    make: async (body = {}) => {
      const made = await organizer.ok('POST', `seasons/${id}/final`, body);
      return new TestEvent(organizer, made.id, made.slug);
    },
    badges: async () =>
      (await page()).divisions[0].teams
        .filter(({ qualified }) => qualified)
        .map(({ name }) => name)
        .sort(),
  };
}

async function seedsOf(final: TestEvent) {
  const { teams, divisions } = await final.desk();
  return divisions[0].stages[0].plan.seeding.map((id) => teams.find((team) => team.id === id));
}

it('makes a final with players, schools and seeds, and passes places down until it begins', async () => {
  const north = await qualifier('North', '2027-01-09', 'Owls@Oak Foxes@Elm Hawks@Ash Otters@Oak');
  const south = await qualifier('South', '2027-01-16', 'Foxes@Elm Owls@Fir Bears@Yew Lynx@Ash');
  await south.ok('POST', 'schools', { name: 'Fir', language: 'es' });
  await south.ok('PATCH', '', { listed: false });
  const season = await seasonOf(south, north);
  const [final, again] = await Promise.all([season.make(), season.make()]);
  expect(again.id).toBe(final.id);
  expect((await seedsOf(final)).map(({ name, schools, players }) => [name, ...schools, ...players])).toEqual([
    ['Owls (Oak)', 'Oak', 'Owls child of North'],
    ['Foxes', 'Elm', 'Foxes child of North'],
    ['Owls (Fir)', 'Fir', 'Owls child of South'],
    ['Bears', 'Yew', 'Bears child of South'],
  ]);
  const { event, tables, divisions } = await final.desk();
  expect([event.name, event.listed, tables.length, divisions[0].stages[0].kind]).toEqual([
    'League Final',
    false,
    2,
    'round-robin',
  ]);
  const { schools } = await server.organizer.snapshot('desk/{eventId}/sign-up', { eventId: final.id });
  expect(schools.find(({ name }) => name === 'Fir').language).toBe('es');
  expect(await season.badges()).toEqual(['Bears', 'Foxes', 'Owls', 'Owls']);
  expect(JSON.stringify(await season.page())).not.toMatch(new RegExp(`${final.id}|${final.slug}|child`));

  await final.ok('PATCH', `teams/${(await final.team('Foxes')).id}`, { status: 'withdrawn' });
  await final.ok('POST', 'teams', { teams: [{ name: 'Guests' }] });
  await final.draft();
  await season.make();
  expect((await final.desk()).teams.map(({ name }) => name).sort()).toEqual([
    'Bears',
    'Guests',
    'Hawks',
    'Owls (Fir)',
    'Owls (Oak)',
  ]);
  expect(await season.badges()).toEqual(['Bears', 'Hawks', 'Owls', 'Owls']);
  await final.ok('POST', `history/${(await final.ok('GET', 'history')).actions[0].id}/undo`);
  expect(await season.badges()).toEqual(['Bears', 'Owls', 'Owls']);

  await south.ok('PATCH', 'show', { hiddenFromRound: 3 });
  expect(await season.badges()).toEqual(['Owls']);
  expect((await season.preview()).waitingFor).toEqual(['South']);
  await season.make();
  await final.publish();
  expect(await season.refusal()).toBe('finals.fault.begun');
});

it('fills and seeds each division by itself, and gives one that qualifies later the same stages', async () => {
  const played = async (name: string, date: string, divisions: Record<string, string>) => {
    const roster = Object.entries(divisions).flatMap(([division, teams]) =>
      teams.split(' ').map((team) => ({ name: team, division })),
    );
    const event = await finishedEvent(server.organizer, name, roster);
    await event.ok('PATCH', '', { date });
    return event;
  };
  const north = await played('North', '2027-01-09', { Junior: 'Owls Foxes', Senior: 'Bears Lynx' });
  const south = await played('South', '2027-01-16', { Senior: 'Bears Wolves', Junior: 'Wrens Ants' });
  const season = await seasonOf(north, south);
  const seeds = async (final: TestEvent) => {
    const { teams, divisions } = await final.desk();
    return Object.fromEntries(
      divisions.map(({ id, name, stages: [{ kind, plan }] }) => {
        const own = teams.filter(({ divisionId }) => divisionId === id);
        return [name, [kind, ...plan.seeding.map((seed) => own.find((team) => team.id === seed).name)]];
      }),
    );
  };
  const seniors = await Promise.all([north.team('Bears'), north.team('Lynx'), south.team('Wolves')]);
  const final = await season.make({ top: 1, declined: seniors.map(({ id }) => id) });
  expect(await seeds(final)).toEqual({ Junior: ['round-robin', 'Owls', 'Wrens'] });

  await season.make({ declined: [] });
  await final.ok('POST', `history/${(await final.ok('GET', 'history')).actions[0].id}/undo`);
  expect(Object.keys(await seeds(final))).toEqual(['Junior']);
  await season.make({ declined: [] });
  expect(await seeds(final)).toEqual({
    Junior: ['round-robin', 'Owls', 'Wrens'],
    Senior: ['round-robin', 'Bears', 'Wolves'],
  });
  await final.publish();
  expect(new Set((await final.floor()).matches.map(({ tableId }) => tableId)).size).toBe(2);
});

it('does not list its teams in the order of ranks that a qualifier withholds', async () => {
  const event = await qualifier('One', '2027-01-09', 'Owls@Oak Lynx@Elm Bears@Ash Foxes@Fir');
  await event.ok('PATCH', '', { rankTop: 1 });
  const { slug } = await (await seasonOf(event)).make({ top: 4 });
  const { text } = await server.stranger().send('GET', `public/events/${slug}/teams.csv`);
  expect(text.match(/Owls|Lynx|Bears|Foxes/g)).toEqual(['Bears', 'Foxes', 'Lynx', 'Owls']);
});

it("keeps the season's top, and adds a renamed finalist's points to its own row", async () => {
  const season = await seasonOf(
    await qualifier('North', '2027-01-09', 'Owls@Oak Foxes@Elm'),
    await qualifier('South', '2027-01-16', 'Owls@Fir Lynx@Ash'),
  );
  await server.organizer.ok('PATCH', `seasons/${season.id}`, { rankTop: 2 });
  const final = await season.make({ top: 1, date: '2027-01-23' });
  expect((await final.desk()).event.rankTop).toBe(2);
  await final.publish();
  await final.finishRound();
  await server.organizer.ok('POST', `seasons/${season.id}/events`, { eventIds: [final.id] });
  expect(
    (await season.page()).divisions[0].teams.map(
      ({ name, schools, points }) => `${name}@${schools} ${points}`,
    ),
  ).toEqual(['Owls@Oak 200', 'Owls@Fir 110', 'Foxes@Elm null', 'Lynx@Ash null']);
});

it("takes the season's top, and waits for a tie at the cut to be settled as it was shown", async () => {
  const season = await seasonOf(
    await qualifier('One', '2027-01-09', 'Owls@Oak Foxes@Elm'),
    await qualifier('Two', '2027-01-16', 'Foxes@Elm Owls@Oak'),
  );
  const choice = { from: 'season', top: 1 };
  const [{ teams, openPlaces }] = (await season.preview(choice)).lists;
  expect([openPlaces, ...teams.map(({ name, status }) => `${name} ${status}`)]).toEqual([
    1,
    'Foxes tied',
    'Owls tied',
  ]);
  expect(await season.refusal(choice)).toBe('finals.fault.tied');
  const chosen = [teams[1].id];
  expect(await season.refusal({ ...choice, chosen, teamIds: [teams[0].id] })).toBe('finals.fault.changed');
  const final = await season.make({ ...choice, chosen, teamIds: chosen });
  expect((await final.desk()).teams.map(({ players }) => players)).toEqual([['Owls child of Two']]);
  expect((await season.preview()).choice).toEqual({ ...choice, chosen, declined: [] });
  expect(await (await seasonOf()).refusal()).toBe('finals.fault.nobody');
});

it("gives no player and no withheld rank of somebody else's event, and is for the season's owner alone", async () => {
  const teacher = await invitedTeacher(server.organizer, 'Teacher');
  const theirs = await qualifier('Theirs', '2027-01-16', 'Bears@Yew Lynx@Ash');
  await teacher.client.ok('POST', 'access/join', {
    token: (await theirs.ok('POST', 'invitations', {})).token,
  });
  const season = await seasonOf(
    await qualifier('Ours', '2027-01-09', 'Owls@Oak Foxes@Elm', teacher.client),
    theirs,
  );
  await theirs.ok('DELETE', `organizers/${teacher.id}`);
  await theirs.ok('PATCH', '', { rankTop: 1 });

  expect((await season.preview()).othersEvents).toEqual(['Theirs']);
  expect(
    (await seedsOf(await season.make())).map(({ name, players }) => `${name} ${players.length}`).sort(),
  ).toEqual(['Bears 0', 'Foxes 1', 'Owls 1']);
  for (const path of ['final', 'final/preview'])
    expect((await server.organizer.send('POST', `seasons/${season.id}/${path}`, {})).status).toBe(403);
});
