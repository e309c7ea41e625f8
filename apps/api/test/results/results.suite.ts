// The routes for corrections, the history and an event's settings. Their rules are tested in libs/event.
import { Database } from '../../src/storage/database/database';
import { StagedEvent } from '../support/staged-event';
import { tapped } from '../support/test-event';
import { useServer } from '../support/test-server';

const server = useServer();
const FOUR = ['Ants', 'Bees', 'Cranes', 'Doves'];
const played = (a, b) => ({ kind: 'played', points: { a, b } });

it('previews each kind of correction without saving, saves it by the key, and undoes it', async () => {
  const event = await server.event(['Ants', 'Bees']);
  await event.publish();
  const phone = await event.phone();
  const sheet = await phone.newSheet();
  await phone.send(tapped(sheet, 'a', 'submit'));
  await phone.send(tapped({ ...sheet, id: 'rival' }, 'b', 'b', 'submit'));
  await phone.send(tapped({ ...sheet, id: 'stray', matchId: 'gone' }, 'a', 'a', 'a', 'submit'));
  const { matchId, teams } = sheet;
  const score = async () => {
    const rows = await event.standings();
    return [teams.a, teams.b].map(({ name }) => rows.find(({ team }) => team === name).points).join('–');
  };

  for (const [path, bodyAt, expected] of [
    [`matches/${matchId}/review`, () => ({ sheetId: 'rival' }), '0–20'],
    ['sheets/stray/review', () => ({ matchId }), '30–0'],
    [
      `matches/${matchId}/results`,
      (revision) => ({ revision, ending: played(20, 20), reason: 'Why' }),
      '20–20',
    ],
    ['adjustments', () => ({ teamId: teams.b.id, points: 25, reason: 'Why' }), '10–25'],
    [`matches/${matchId}/replay`, (revision) => ({ revision, reason: 'Why' }), '0–0'],
  ]) {
    const before = await event.floor();
    const body = bodyAt(before.matches[0].revision);
    const { key } = await event.ok('POST', `${path}/preview`, body);
    expect(
      (await event.send('POST', path, { ...body, previewKey: [...key].reverse().join('') })).status,
    ).toBe(409);
    expect([await event.floor(), await score()]).toEqual([before, '10–0']);

    expect((await event.send('POST', path, { ...body, previewKey: key })).status).toBe(204);
    expect([path, await score()]).toEqual([path, expected]);
    const [{ id, state }] = (await event.ok('GET', 'history?limit=1')).actions;
    await event.ok('POST', `history/${id}/undo`);
    expect([state, await score()]).toEqual(['undoable', '10–0']);
  }
});

it('keeps a result against points that no games add up to, and previews a correction without its reason', async () => {
  const event = await server.event(['Ants', 'Bees']);
  await event.publish();
  const path = `matches/${(await event.floor()).matches[0].id}/results`;
  await event.ok('POST', path, { revision: 0, ending: played(30, 10) });
  const { body } = await event.send('POST', path, { revision: 1, ending: played(15, 10), reason: 'Why' });
  expect(body.message).toMatch(/must be a multiple of 5/);
  const { matches } = await event.ok('POST', `${path}/preview`, { revision: 1, ending: played(20, 20) });
  expect(matches.join()).toMatch(/will count as 20–20\.$/);
  expect((await event.floor()).matches[0].result).toMatchObject(played(30, 10));
});

it("passes on the organizer's choice to replay a bracket", async () => {
  const day = await StagedEvent.of(await server.event([...'ABCD']), [{ kind: 'single-elimination' }]);
  await day.play(2);
  expect((await day.enter('D 30–10 A', { preview: true })).needsChoice).toBe(true);
  expect((await day.enter('D 30–10 A', { preview: true, bracket: 'replay' })).needsChoice).toBe(false);
  await day.enter('D 30–10 A', { bracket: 'replay' });
  expect(await day.pairs(2)).toBe('');
});

describe('the history', () => {
  it('is read in pages, and reading it writes nothing', async () => {
    const event = await server.event(FOUR);
    for (const name of ['Otters', 'Owls'])
      await event.ok('PATCH', `teams/${(await event.desk()).teams[0].id}`, { name });
    const written = jest.spyOn(server.server.app.get(Database), 'begin');
    const latest = await event.ok('GET', 'history?limit=1');
    expect(latest).toMatchObject({ actions: [{ by: 'Organizer', state: 'undoable' }], more: true });
    expect(await event.ok('GET', `history?before=${latest.actions[0].number}`)).toMatchObject({
      actions: [
        { summary: 'Renamed Ants to Otters.', obstacle: expect.stringMatching(/Renamed Otters to Owls/) },
      ],
      more: false,
    });
    expect(written).not.toHaveBeenCalled();
    written.mockRestore();
  });

  it('undoes a step once, when two desks ask at the same moment', async () => {
    const event = await server.event(FOUR);
    await event.ok('PATCH', `teams/${(await event.team('Ants')).id}`, { name: 'Otters' });
    const [{ id }] = (await event.ok('GET', 'history')).actions;
    const answers = await Promise.all([1, 2].map(() => event.send('POST', `history/${id}/undo`)));
    expect(answers.map(({ status }) => status).sort()).toEqual([204, 409]);
    expect((await event.desk()).teams[0].name).toBe('Ants');
  });

  it('learns from the plunge-desk header what a desk has seen', async () => {
    const event = await server.event(FOUR);
    const { lastAction, teams } = await event.desk();
    const rename = (desk, name) =>
      server.organizer.send(
        'PATCH',
        `events/${event.id}/teams/${teams[0].id}`,
        { name },
        { 'plunge-desk': `${desk} ${lastAction}` },
      );
    for (const name of ['Otters', 'Owls']) expect((await rename('one', name)).status).toBe(204);
    const { status, body } = await rename('other', 'Hawks');
    expect([status, body.message]).toEqual([409, expect.stringMatching(/Renamed Otters to Owls/)]);

    const stale = { 'plunge-desk': `other ${(await event.desk()).lastAction}` };
    const [roundId] = await event.draft();
    await event.ok('POST', `rounds/${roundId}/swap`, {
      teamIds: (await event.floor()).matches.map(({ a }) => a),
    });
    const again = {
      rounds: [{ stageId: (await event.desk()).divisions[0].stages[0].id, number: 1 }],
      again: true,
    };
    expect(
      (await server.organizer.send('POST', `events/${event.id}/rounds`, again, stale)).body.message,
    ).toMatch(/Swapped/);
  });
});

it('adds spare tables, and renames and removes a division', async () => {
  const event = await server.event([
    { name: 'Ants', division: 'Junior' },
    { name: 'Bees', division: 'Senior' },
  ]);
  const { divisions, tables } = await event.desk();
  await event.ok('POST', 'tables', { count: 2 });
  await event.ok('PATCH', `divisions/${divisions[0].id}`, { name: 'Cubs' });
  await event.ok('DELETE', `teams/${(await event.team('Bees')).id}`);
  await event.ok('DELETE', `divisions/${divisions[1].id}`);
  expect(await event.desk()).toMatchObject({
    divisions: [{ name: 'Cubs' }],
    tables: { length: tables.length + 2 },
  });
});
