import { gunzipSync } from 'node:zlib';
import { takeOver } from '@plunge/scoresheet';
import { tapAt } from '../../src/demo/simulated-table';
import { Database } from '../../src/storage/database/database';
import { SheetsService } from '../../src/storage/database/sheets.service';
import { places, teamsNamed } from '../support/seated';
import { StagedEvent } from '../support/staged-event';
import { tapped, TestEvent } from '../support/test-event';
import { useServer } from '../support/test-server';

const server = useServer();

const fileOf = (event: TestEvent) => server.organizer.download(`events/${event.id}/file`);
const step = (event: TestEvent, body = {}) => event.ok('POST', 'simulated-taps', body);
const gamesAt = async (event: TestEvent) =>
  (await event.floor()).matches.map(({ progress }) => progress?.games.length ?? 0);

async function rehearse(real: TestEvent) {
  const { id, slug } = await real.ok('POST', 'rehearsals');
  return new TestEvent(real.organizer, id, slug);
}

async function started(teams: number) {
  const event = await rehearse(await server.event(teamsNamed(teams)));
  await event.publish();
  await event.ok('POST', 'clock', { action: 'start' });
  return event;
}

/** As many steps as an open desk asks for in under ten seconds. */
async function playOn(event: TestEvent, steps = 12) {
  for (let taken = 0; taken < steps; taken++) await step(event);
}

it('plays a day of waves and a bracket, and leaves the real event and its backups as they were', async () => {
  const real = await server.event([...'ABCDEF']);
  await real.ok('PUT', 'table-limit', { limit: 2 });
  await StagedEvent.of(real, [
    { kind: 'swiss', plannedRounds: 1 },
    { kind: 'single-elimination', takes: { kind: 'top', count: 4 } },
  ]);
  await real.publish();
  const before = [await fileOf(real), await server.organizer.ok('GET', 'backups')];

  const event = await rehearse(real);
  const roundIds = await event.publish();
  await event.ok('POST', 'clock', { action: 'start' });
  await playOn(event);
  expect(await places(event)).toEqual(['2:1']);
  await event.ok('POST', 'waves', { roundIds, wave: 2 });
  for (const round of ['second wave', 'semi-finals', 'final']) {
    if (round !== 'second wave') await event.publish();
    await event.ok('POST', 'clock', { action: 'start' });
    await playOn(event);
    expect([round, await places(event)]).toEqual([round, []]);
  }
  expect((await event.desk()).divisions[0].stages.map(({ state }) => state)).toEqual([
    'finished',
    'finished',
  ]);

  await event.ok('DELETE', '');
  expect((await server.organizer.ok('GET', 'events')).events.map(({ id }) => id)).not.toContain(event.id);
  expect([await fileOf(real), await server.organizer.ok('GET', 'backups')]).toEqual(before);
});

it("has the event's teams and settings, new codes, and no child's name", async () => {
  const real = await server.event([
    { name: 'Ants', division: 'Junior', players: ['Zephyrine Quill'] },
    { name: 'Bees', division: 'Junior', status: 'withdrawn' },
    { name: 'Cats', division: 'Senior' },
    { name: 'Dogs', division: 'Senior' },
  ]);
  const slot = { kind: 'other', title: 'Zephyrine sings', at: 1, minutes: 5, round: null, wave: null };
  await real.ok('PUT', 'timetable', { slots: [slot] });
  const event = await rehearse(real);
  const [copy, original] = [await event.desk(), await real.desk()];
  const shape = ({ teams, divisions, tables }) => [
    teams.map(({ name, status }) => [name, status]),
    divisions.map(({ name, format, scoring }) => [name, format, scoring]),
    tables.map(({ number }) => number),
  ];
  expect(shape(copy)).toEqual(shape(original));
  expect(copy.event).toMatchObject({ name: 'Rehearsal: Spring Plunge', listed: false });
  expect(copy.timetable).toEqual([{ ...slot, title: '[name] sings' }]);
  for (const { code } of original.tables) expect(JSON.stringify(copy)).not.toContain(code);
  expect(String(gunzipSync(await fileOf(event)))).not.toMatch(/Zephyrine|Quill/);
});

it('stays off the public list, even when its file says otherwise', async () => {
  const event = await rehearse(await server.event(teamsNamed(2)));
  expect((await event.send('PATCH', '', { listed: true })).status).toBe(409);
  const file = String(gunzipSync(await fileOf(event))).replace('"listed":false', '"listed":true');
  await event.ok('DELETE', '');
  await server.organizer.ok('POST', 'event-files', Buffer.from(file));
  expect((await event.desk()).event.listed).toBe(true);
  expect(JSON.stringify(await server.stranger().ok('GET', 'public/events'))).not.toContain(event.slug);
});

it('never simulates a table of a real event, and does not rehearse a rehearsal', async () => {
  const real = await server.event(teamsNamed(2));
  await real.publish();
  await real.ok('POST', 'clock', { action: 'start' });
  expect((await real.send('POST', 'simulated-taps', { finish: true })).status).toBe(409);
  expect(await gamesAt(real)).toEqual([0]);
  expect((await (await rehearse(real)).send('POST', 'rehearsals')).status).toBe(409);
});

it('plays only while the clock runs, and carries on after a restart', async () => {
  const event = await rehearse(await server.event(teamsNamed(2)));
  await event.publish();
  await step(event);
  expect(await gamesAt(event)).toEqual([0]);
  await event.ok('POST', 'clock', { action: 'start' });
  await step(event);
  await event.ok('POST', 'clock', { action: 'pause' });
  const paused = await gamesAt(event);
  expect(paused[0]).toBeGreaterThan(0);
  await step(event);
  expect(await gamesAt(event)).toEqual(paused);

  await server.stop();
  await server.start();
  await event.ok('POST', 'clock', { action: 'start' });
  await playOn(event);
  const [{ id, result }] = (await event.floor()).matches;
  expect(result).toMatchObject({ source: 'phone' });
  expect((await event.ok('GET', `matches/${id}/sheets`)).sheets).toHaveLength(1);
});

it('plays a long race as soon as it is published, and as quickly', async () => {
  const real = await server.event(teamsNamed(2));
  const [{ id, format }] = (await real.desk()).divisions;
  await real.ok('PATCH', `divisions/${id}`, { format: { ...format, ending: { kind: 'race', target: 200 } } });
  const event = await rehearse(real);
  await event.publish();
  await playOn(event);
  expect(await places(event)).toEqual([]);
});

it('writes one sheet when two servers step from the same moment', async () => {
  const event = await started(2);
  const { app } = server.server;
  const facts = await app.get(Database).facts(event.id);
  for (const taps of [2, 3, 1]) await tapAt(app.get(SheetsService), facts, facts.matches.all[0], { taps });
  expect((await app.get(Database).facts(event.id)).sheets.all).toHaveLength(1);
});

it('leaves a table to the phone that joins it, until the desk finishes for it', async () => {
  const event = await started(4);
  await step(event);
  const phone = await event.phone(2);
  const [{ sheet }] = (await phone.view()).matches;
  await phone.send(tapped(takeOver(sheet, 'practising'), 'a'));
  const [, played] = await gamesAt(event);
  await playOn(event);
  expect(await step(event)).toEqual({ leftToPhones: [2] });
  expect([await places(event), (await gamesAt(event))[1]]).toEqual([['1:2'], played]);

  await step(event, { finish: true });
  expect((await event.floor()).matches[1]).toMatchObject({ result: { source: 'phone' }, doubts: [] });
});
