// The rules of play are tested in libs/event. These tests need the server: its routes, storage, worker and sockets.
import { readResults } from '@plunge/spreadsheets';
import { planDay } from '@plunge/tournament';
import { Pairer } from '../../src/pairing/pairer';
import { StagedEvent } from '../support/staged-event';
import { tapped, TestEvent } from '../support/test-event';
import { useServer } from '../support/test-server';

const server = useServer();
const SIX = ['Ants', 'Bees', 'Cranes', 'Doves', 'Elks', 'Foxes'];
const POOLS = { kind: 'round-robin', pools: 2 };

const staged = async (teams: string, ...plans) => StagedEvent.of(await server.event([...teams]), plans);
const top = (count, kind = 'top') => ({ kind: 'single-elimination', takes: { kind, count } });
const roundsOf = async (event) => (await event.desk()).divisions[0].stages[0].rounds;
const teamsIn = (matches) => matches.flatMap(({ a, b }) => (b ? [a, b] : [a]));

describe('two requests that cross', () => {
  it('make one round 2, with each team once, when two tabs ask at the same moment', async () => {
    const event = await server.event(SIX);
    await event.publish();
    await event.finishRound();
    const request = await event.nextRounds();
    const [one, other] = await Promise.all([
      event.ok('POST', 'rounds', request),
      event.ok('POST', 'rounds', request),
    ]);
    expect(one).toEqual(other);
    await Promise.all([event.ok('POST', 'rounds/publish', one), event.ok('POST', 'rounds/publish', other)]);

    expect((await roundsOf(event)).map(({ number }) => number)).toEqual([1, 2]);
    const { teams } = await event.desk();
    expect(teamsIn((await event.floor()).matches).sort()).toEqual(teams.map(({ id }) => id).sort());
  });

  it('pair again if a team withdraws while the round is being paired', async () => {
    const event = await server.event(SIX);
    const { id } = await event.team('Elks');
    const pairer = server.server.app.get(Pairer);
    const slow = jest.spyOn(pairer, 'pair').mockImplementationOnce(async (inputs) => {
      slow.mockRestore();
      await event.ok('PATCH', `teams/${id}`, { status: 'withdrawn' });
      return pairer.pair(inputs);
    });
    await event.draft();
    const placed = teamsIn((await event.floor()).matches);
    expect(placed).toHaveLength(5);
    expect(placed).not.toContain(id);
  });

  it('seat two late teams only once', async () => {
    const event = await server.event([
      'A',
      'B',
      { name: 'C', status: 'late' },
      { name: 'D', status: 'late' },
    ]);
    const [roundId] = await event.publish();
    const teamIds = [(await event.team('C')).id, (await event.team('D')).id];
    const seat = () => event.send('POST', `rounds/${roundId}/matches`, { teamIds });
    const answers = await Promise.all([seat(), seat()]);
    expect(answers.map(({ status }) => status < 300).sort()).toEqual([false, true]);
    expect(answers.map(({ body }) => body)).toContainEqual({ table: 2, wave: 1 });
    expect((await event.floor()).matches).toHaveLength(2);
  });
});

describe('the routes store', () => {
  it('a plan and a timetable', async () => {
    const event = await server.event(SIX);
    const { divisions } = (await event.desk()).planning;
    const hours = { startsAt: Date.parse('2055-03-14T15:00Z'), endsAt: Infinity };
    const pauses = { changeover: 7, breakMinutes: 10, lunchMinutes: 0, ceremonyMinutes: 20 };
    const [plan] = planDay({ ...hours, ...pauses, divisions, matchesAtOnce: 2, mostRounds: 3 });
    const [{ id: divisionId, stages }] = plan.divisions;
    await event.ok('PUT', 'plan', { divisions: [{ divisionId, stages }], tableLimit: 2, slots: plan.slots });
    const { timetable, tables } = await event.desk();
    expect([timetable, tables.filter(({ inUse }) => inUse).length]).toEqual([plan.slots, 2]);

    await event.ok('PATCH', '', { timeZone: 'America/Chicago' });
    await event.ok('PUT', 'timetable', { slots: plan.slots.slice(0, -1) });
    expect(await server.stranger().snapshot('public/{slug}', { slug: event.slug })).toMatchObject({
      timeZone: 'America/Chicago',
      timetable: plan.slots.slice(0, -1),
    });
  });

  it('who has come, and who is excused', async () => {
    const event = await server.event([...'ABC']);
    const [a, b] = (await event.desk()).teams.map(({ id }) => id);
    await event.ok('POST', 'check-in', { teamIds: [a, b], status: 'present' });
    await event.ok('POST', 'check-in/close');
    const { teams } = await event.desk();
    expect(teams.map(({ status }) => status)).toEqual(['present', 'present', 'late']);
    await event.ok('POST', `teams/${a}/excuse`, { round: 1 });
    expect(await event.team('A')).not.toEqual(teams[0]);
    await event.ok('DELETE', `teams/${a}/excuse`);
    expect(await event.team('A')).toEqual(teams[0]);
  });

  it('tables, monitors and requests', async () => {
    const event = await server.event([...'ABCD']);
    await event.ok('POST', 'tables', { count: 1 });
    await event.ok('POST', 'monitors', { monitors: ['One', 'Two'].map((name) => ({ name, schools: [] })) });
    const { teams, tables, monitors } = await event.desk();
    await event.ok('PATCH', `monitors/${monitors[0].id}`, { schools: ['Oak'] });
    await event.ok('DELETE', `monitors/${monitors[1].id}`);
    await event.ok('PATCH', `tables/${tables[2].id}`, { monitorId: monitors[0].id });
    await event.ok('PUT', `teams/${teams[0].id}/fixed-table`, { tableId: tables[2].id });
    await event.ok('POST', 'forbidden-pairs', { teamIds: [teams[0].id, teams[1].id] });
    const desk = await event.desk();
    expect(desk).toMatchObject({
      monitors: [{ name: 'One', schools: ['Oak'] }],
      tables: [{ monitorId: null }, { monitorId: null }, { monitorId: monitors[0].id }],
      fixedTables: [{ teamId: teams[0].id, tableId: tables[2].id }],
    });
    await event.ok('DELETE', `forbidden-pairs/${desk.forbiddenPairs[0].id}`);
    expect((await event.desk()).forbiddenPairs).toEqual([]);
  });

  it('the edits of a draft', async () => {
    const event = await server.event([...'ABCD']);
    const [roundId] = await event.draft();
    const [one, other] = (await event.floor()).matches;
    const { placings } = await event.ok('POST', `rounds/${roundId}/swap`, { teamIds: [one.a, other.a] });
    const [{ matchId }, { tableId }] = placings;
    expect(await event.ok('GET', `matches/${matchId}/reasons`)).toEqual({
      reasons: ['An organizer chose this.'],
      reasonsMessage: [{ key: 'stages.byHand' }],
    });
    await event.ok('POST', `matches/${matchId}/move`, { tableId });
    expect((await event.floor()).matches).toContainEqual(expect.objectContaining({ id: matchId, tableId }));
    await event.ok('PUT', `teams/${one.a}/fixed-table`, {
      tableId: (await event.floor()).matches.find(({ a }) => a !== one.a).tableId,
    });
    expect((await event.ok('POST', 'seating')).placings).toHaveLength(2);
    await event.ok('DELETE', `rounds/${roundId}`);
    expect(await roundsOf(event)).toEqual([]);
  });

  it('waves, their clocks and a late entry', async () => {
    const event = await server.event([...'ABCD']);
    await event.ok('PUT', 'table-limit', { limit: 1 });
    const roundIds = await event.publish();
    await event.ok('POST', 'clock', { action: 'start' });
    const phone = await event.phone();
    const sheet = tapped(await phone.newSheet(), 'a');
    await phone.send({ ...sheet, entries: sheet.entries.map((entry) => ({ ...entry, clock: -600 })) });
    await event.ok('POST', `matches/${sheet.matchId}/accept-late-entry`);
    expect((await event.floor()).matches[0].lateAccepted).toBe(true);
    expect((await event.send('POST', 'waves', { roundIds, wave: 2 })).status).toBe(204);
    expect((await phone.view()).matches).toMatchObject([
      { wave: 1, clock: { runningSince: expect.any(Number) } },
      { wave: 2, clock: { runningSince: null } },
    ]);
  });

  it('who goes on from a tie', async () => {
    const day = await staged('ABC', { kind: 'round-robin' }, top(2));
    await day.play(3);
    await day.enter('C 30–10 A');
    const [, { id, cut }] = await day.stages();
    const [{ teams, byLot }] = cut.ties;
    const goOn = [byLot[0], teams.find((team) => !byLot.includes(team))];
    await day.event.ok('POST', `stages/${id}/ties`, { teams, goOn, method: 'pick' });
    expect((await day.stages())[1].teamIds.toSorted()).toEqual(goOn.toSorted());
  });

  it('that a team which never played goes on', async () => {
    const day = await staged('ABCDE', { kind: 'swiss', plannedRounds: 1 }, top(4));
    await day.mark('E', 'late');
    await day.play(1);
    const [[, stage], { id }] = [await day.stages(), await day.event.team('E')];
    await day.event.ok('PUT', `stages/${stage.id}/teams/${id}`);
    expect((await day.stages())[1].teamIds).toContain(id);
    await day.event.ok('DELETE', `stages/${stage.id}/teams/${id}`);
    expect((await day.stages())[1].teamIds).not.toContain(id);
  });

  it('that a bracket is replayed after a correction', async () => {
    const day = await staged('ABCD', { kind: 'single-elimination' });
    await day.play();
    await day.enter('D 30–10 A');
    const [{ id, clash }] = await day.stages();
    await day.event.ok('POST', `stages/${id}/clash`, { key: clash.key, choice: 'replay' });
    await day.play();
    expect(await day.places()).toBe('1 B, 2 D, 3 A, 3 C');
  });
});

describe('the public results file', () => {
  const download = (event: TestEvent) => event.organizer.download(`public/events/${event.slug}/results.csv`);

  it.each([false, true])('keeps to the first stage (carry-over %s)', async (carryOver) => {
    const rest = { kind: 'swiss', takes: { kind: 'rest' }, plannedRounds: 1, carryOver };
    const day = await staged('ABCD', { kind: 'swiss', plannedRounds: 1 }, top(2), rest);
    await day.play(1);
    const firstStage = await download(day.event);
    await day.play();
    expect(await day.matches()).toHaveLength(4);
    expect(await download(day.event)).toEqual(firstStage);
  });

  it('says that neither team came', async () => {
    const event = await server.event([...'ABCD']);
    await event.publish();
    const [{ id, revision }] = (await event.floor()).matches;
    await event.ok('POST', `matches/${id}/results`, {
      revision,
      ending: { kind: 'forfeit', absent: 'both' },
    });
    await event.finishRound();
    const teams = [...'ABCD'].map((name) => ({ name, division: '' }));
    const { meetings } = await readResults(await download(event), teams);
    expect(meetings.map(({ kind }) => kind).sort()).toEqual(['neither-came', 'played']);
  });
});

it('carries pools and a bracket into an event file, and only their settings into a template', async () => {
  const day = await staged('ABCDEF', POOLS, top(2, 'top-of-pools'));
  await day.play(4);
  await day.event.ok('PATCH', `stages/${(await day.stages())[1].id}`, { ended: true });
  const { organizer } = day.event;
  const opened = ({ id, slug }) => new TestEvent(organizer, id, slug);
  const copy = opened(
    await organizer.ok('POST', 'event-files', await organizer.download(`events/${day.event.id}/file`)),
  );
  const [{ id: divisionId }] = (await copy.desk()).divisions;
  const { places } = await organizer.snapshot('desk/{eventId}/divisions/{divisionId}/stages', {
    eventId: copy.id,
    divisionId,
  });
  expect(places.map(({ place, name }) => `${place} ${name}`).join(', ')).toBe(await day.places());

  const template = opened(await day.event.ok('POST', 'copies', { name: 'Next year', keepTeams: true }));
  const { stages } = (await template.desk()).divisions[0];
  expect(stages.map(({ state, ended, plan }) => [state, ended, plan.seeding])).toEqual([
    ['ready', false, undefined],
    ['waiting', false, undefined],
  ]);
});

it('knows which tables have had a phone, and which have one now', async () => {
  const event = await server.event(['A', 'B', 'C', 'D']);
  const [{ id, code }] = (await event.desk()).tables;
  const connections = () => event.ok('GET', 'connections');
  expect(await connections()).toEqual({ ever: [], now: [] });

  const phone = await server.stranger().connect();
  await phone.subscribe(`table/${code}`);
  expect(await connections()).toEqual({ ever: [id], now: [id] });

  const asleep = jest.spyOn(Date, 'now').mockReturnValue(Date.now() + 26_000);
  expect(await connections()).toEqual({ ever: [id], now: [] });
  phone.send('ping', { sent: 0 });
  await phone.next();
  expect(await connections()).toEqual({ ever: [id], now: [id] });
  asleep.mockRestore();

  await event.ok('POST', `tables/${id}/code`);
  expect(await connections()).toEqual({ ever: [], now: [] });
  phone.socket.terminate();
});

it('refuses an empty list of stages', async () => {
  const { event, divisionId } = await staged('AB', { kind: 'round-robin' });
  const { status, body } = await event.send('PUT', `divisions/${divisionId}/stages`, { stages: [] });
  expect([status, body.message]).toEqual([400, expect.stringMatching(/from 1 to 8 stages/)]);
});
