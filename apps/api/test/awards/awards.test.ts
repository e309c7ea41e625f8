import type { CeremonyStep } from '@plunge/contracts';
import { snapshotOf, TOPIC_NAMES } from '@plunge/event';
import { Database } from '../../src/storage/database/database';
import { tapped } from '../support/test-event';
import { useServer } from '../support/test-server';
import { AwardedEvent } from './awarded-event';

const server = useServer();

/** A round robin in all but name, which Ants, Bees, Cats and Dogs finish in that order and are rated in too. */
async function finishedDay() {
  const teams = ['Ants', 'Bees', 'Cats', 'Dogs'];
  const day = await AwardedEvent.of(await server.event(teams), 3);
  for (let round = 0; round < 3; round++) await day.play((team) => ({ teamwork: 5 - teams.indexOf(team) }));
  return day;
}

const publicWinners = async (day: AwardedEvent) =>
  (await day.shown()).awards.map(
    ({ title, winners }) => `${title}: ${winners.map(({ name }) => name).join(' ')}`,
  );

describe('awards', () => {
  it('are added, renamed and removed, and places go as far down as is asked', async () => {
    const day = await finishedDay();
    const [{ id: divisionId }] = (await day.event.desk()).divisions;
    const { id } = await day.event.ok('POST', 'awards', { title: 'Best hats' });
    await day.event.ok('PATCH', `awards/${id}`, { title: 'Finest hats' });
    await day.choose('Finest hats', 'Dogs', 'Cats');
    await day.event.ok('DELETE', `awards/${await day.awardId('Sportsmanship')}`);
    await day.event.ok('PUT', 'awards/places', { divisionId, count: 1 });
    await day.event.ok('PUT', 'awards/places', { divisionId, count: 4 });
    expect(
      (await day.view()).awards.map(({ title, teamIds }) => [
        title,
        ...teamIds.map((team) => day.name(team)),
      ]),
    ).toEqual([
      ['First place', 'Ants'],
      ['Second place', 'Bees'],
      ['Third place', 'Cats'],
      ['Fourth place', 'Dogs'],
      ['Teamwork'],
      ['Finest hats', 'Dogs', 'Cats'],
    ]);
    expect((await day.event.send('DELETE', `awards/${await day.awardId('First place')}`)).status).toBe(409);
  });

  it('are spread by keeping place winners off the shortlists', async () => {
    const day = await finishedDay();
    const [{ id: divisionId }] = (await day.event.desk()).divisions;
    expect((await day.shortlist()).names).toEqual(['Ants', 'Bees', 'Cats', 'Dogs']);
    await day.event.ok('PUT', 'awards/places', { divisionId, count: 2 });
    await day.event.ok('PUT', 'awards/spread', { spread: true });
    expect(await day.shortlist()).toMatchObject({
      names: ['Cats', 'Dogs'],
      leftOff: [day.id('Ants'), day.id('Bees')],
    });
  });

  it("of one division list and take only that division's teams", async () => {
    const roster = ['Ants', 'Bees', 'Cats', 'Dogs'].map((name, index) => ({
      name,
      division: index < 2 ? 'Junior' : 'Senior',
    }));
    const day = await AwardedEvent.of(await server.event(roster));
    await day.play(() => ({ teamwork: 4 }));
    const { divisionId } = await day.event.team('Ants');
    const { id } = await day.event.ok('POST', 'awards', {
      title: 'Junior teamwork',
      kind: 'teamwork',
      divisionId,
    });
    expect((await day.shortlist('Junior teamwork')).names).toEqual(['Ants', 'Bees']);
    const refused = await day.event.send('PUT', `awards/${id}/winners`, { teamIds: [day.id('Cats')] });
    expect(refused.body.message).toContain('Cats is not in the division');
  });
});

describe('the ceremony', () => {
  const goTo = (day: AwardedEvent, step: CeremonyStep | null) => day.event.ok('PUT', 'ceremony', step);
  const step = async (day: AwardedEvent, way: 'next' | 'back', times = 1) => {
    for (let count = 0; count < times; count++) await goTo(day, (await day.view()).ceremony[way]);
  };
  const onScreen = async (day: AwardedEvent) => {
    const { ceremony } = await day.shown();
    return ceremony?.show === 'award'
      ? [ceremony.award.title, ...ceremony.award.winners.map(({ name }) => name)].join(' ')
      : ceremony?.show;
  };

  it('gives each title and then its winners, third before first, and its end shows hidden results', async () => {
    const day = await finishedDay();
    await day.event.ok('PATCH', 'show', { hiddenFromRound: 1 });
    await day.choose('Teamwork', 'Dogs', 'Bees');
    const seen: string[] = [];
    while ((await day.view()).ceremony.next) {
      await step(day, 'next');
      seen.push(`${await onScreen(day)} (${(await publicWinners(day)).length} public)`);
    }
    expect(seen).toEqual([
      'opening (0 public)',
      'Teamwork (0 public)',
      'Teamwork Dogs Bees (1 public)',
      'Third place (1 public)',
      'Third place Cats (2 public)',
      'Second place (2 public)',
      'Second place Bees (3 public)',
      'First place (3 public)',
      'First place Ants (4 public)',
      'closing (4 public)',
    ]);
    expect((await day.event.standings()).map(({ points }: { points: number }) => points)).toEqual([
      0, 0, 0, 0,
    ]);
    await day.event.ok('POST', 'ceremony/end');
    expect(await day.shown()).toMatchObject({ ceremony: null, hiddenFromRound: null });
    expect((await day.event.standings())[0]).toMatchObject({ team: 'Ants', points: 180 });
  });

  it("takes an award back from the public and the monitors' phones on going back, and survives a restart", async () => {
    const day = await finishedDay();
    const onPhone = async () => (await (await day.event.phone()).view()).awards.map(({ title }) => title);
    await step(day, 'next', 5);
    await server.stop();
    await server.start();
    expect([await onScreen(day), await onPhone()]).toEqual([
      'Second place Bees',
      ['Second place', 'Third place'],
    ]);
    await step(day, 'back');
    expect([await onScreen(day), await onPhone()]).toEqual(['Second place', ['Third place']]);
    await step(day, 'back', 3);
    expect([await onScreen(day), await publicWinners(day)]).toEqual(['opening', []]);
  });

  it('presents an award that got its winner late before it closes, and not sooner', async () => {
    const day = await finishedDay();
    await step(day, 'next', 3);
    await day.choose('Teamwork', 'Dogs');
    await step(day, 'next', 5);
    expect([await onScreen(day), (await publicWinners(day)).length]).toEqual(['Teamwork', 3]);
  });

  it('carries on if the award on the screen is removed, and keeps results hidden if broken off', async () => {
    const day = await finishedDay();
    await day.event.ok('PATCH', 'show', { hiddenFromRound: 2 });
    await day.choose('Teamwork', 'Dogs');
    await step(day, 'next', 2);
    await day.event.ok('DELETE', `awards/${await day.awardId('Teamwork')}`);
    await step(day, 'next');
    expect(await onScreen(day)).toBe('Third place');
    await day.event.ok('DELETE', 'ceremony');
    expect(await day.shown()).toMatchObject({ ceremony: null, hiddenFromRound: 2, awards: [] });
  });

  it('is refused with nothing to present, and cannot be ended before it has begun', async () => {
    const event = await server.event(['Ants', 'Bees']);
    expect((await event.send('PUT', 'ceremony', { show: 'opening' })).body.message).toContain(
      'nothing to present',
    );
    expect((await event.send('POST', 'ceremony/end')).status).toBe(409);
  });

  it('goes into an event file where it stands, and not into a copy', async () => {
    const day = await finishedDay();
    await day.event.ok('PUT', 'compliments', { approvals: [{ teamId: day.id('Ants'), compliment: 'Kind' }] });
    await step(day, 'next', 3);
    const { organizer } = server;
    const opened = await organizer.ok(
      'POST',
      'event-files',
      await organizer.download(`events/${day.event.id}/file`),
    );
    expect((await organizer.snapshot('public/{slug}', opened)).ceremony).toEqual(
      (await day.shown()).ceremony,
    );
    const copy = await day.event.ok('POST', 'copies', { name: 'Next year', keepTeams: true });
    expect(await organizer.snapshot('public/{slug}', copy)).toMatchObject({ ceremony: null, awards: [] });
    const { teams } = await organizer.snapshot('desk/{eventId}/compliments', { eventId: copy.id });
    expect(Object.values(teams).map(({ approved }) => approved)).toEqual([null, null, null, null]);
  });
});

it('ratings, nominations, compliments and winners whose step has not come change no public view', async () => {
  const day = await AwardedEvent.of(await server.event(['Ants', 'Bees']));
  const [sheet] = await day.play();
  await day.choose('Teamwork', 'Ants');
  await day.event.ok('PUT', 'ceremony', { show: 'title', awardId: await day.awardId('Teamwork') });
  const everyPublicView = async () => {
    const facts = await server.server.app.get(Database).facts(day.event.id);
    const params = { divisionId: facts.divisions.all[0].id, teamId: day.id('Ants'), number: '1', round: '1' };
    return TOPIC_NAMES.filter((name) => name.startsWith('public/')).map((name) =>
      snapshotOf(name, facts, params),
    );
  };
  const before = await everyPublicView();

  const rating = { teamwork: 1, nominatedForSportsmanship: true, compliment: 'Private' };
  await (await day.event.phone()).send(tapped(sheet, { kind: 'rate', side: 'a', rating }));
  await day.event.ok('PATCH', `matches/${sheet.matchId}/ratings`, { a: {}, b: rating });
  await day.event.ok('PUT', 'compliments', {
    approvals: [{ teamId: day.id('Ants'), compliment: 'Private' }],
  });
  await day.event.ok('POST', 'awards', { title: 'A surprise' });
  await day.choose('A surprise', 'Bees');
  await day.choose('Teamwork', 'Bees');
  expect(await everyPublicView()).toEqual(before);

  await day.event.ok('PUT', 'ceremony', { show: 'winners', awardId: await day.awardId('Teamwork') });
  expect(await everyPublicView()).not.toEqual(before);
});
