import { seededRandom } from '@plunge/tournament';
import { tapped } from '../support/test-event';
import { useServer } from '../support/test-server';

const server = useServer();
const FOUR = ['Ants', 'Bees', 'Cranes', 'Doves'];
const named = (names) => names.map((name) => ({ name }));
const preview = (event, teams, more = {}) => event.ok('POST', 'roster/preview', { teams, ...more });
const update = (event, teams, more = {}) => event.ok('POST', 'roster', { teams, ...more });
const outcomes = ({ teams, missing }) =>
  [...teams, ...missing].map(({ name, outcome }) => `${name} ${outcome}`);
const actions = async (event) => (await event.ok('GET', 'history')).actions;
const undo = async (event) => event.send('POST', `history/${(await actions(event))[0].id}/undo`);
const idsOf = async (event, names) =>
  (await event.desk()).teams.filter(({ name }) => names.includes(name)).map(({ id }) => id);

async function state(event) {
  const { teams, divisions, tables, forbiddenPairs } = await event.desk();
  return { teams, divisions, tables, forbiddenPairs, matches: (await event.floor()).matches };
}

async function pairs(event) {
  const { teams } = await event.desk();
  const nameOf = (id) => teams.find((team) => team.id === id).name;
  return (await event.floor()).matches.map(({ a, b }) => [nameOf(a), nameOf(b)]);
}

describe('a revised list', () => {
  it('is previewed with nothing saved, then applied as one step that can be undone', async () => {
    const event = await server.event([
      { name: 'Ants', schools: ['Oak'], players: ['Ada Quill', 'Ben Marsh'] },
      { name: 'Bees', schools: ['Oak'], players: ['Cy Thorn'] },
      { name: 'Cranes', schools: ['Elm'], players: ['Di Fern', 'Ed Moss'] },
      { name: 'Doves', schools: ['Elm'] },
    ]);
    const [before, steps] = [await state(event), (await actions(event)).length];
    const list = [
      { name: 'Ants', schools: ['Oak'], players: ['Ada Quill', 'Flo Reed'] },
      { name: 'Bees', schools: ['Oak'], players: ['Cy Thorn'], division: 'Senior' },
      { name: 'Cranes', schools: ['Elm'], players: ['Ed Moss', 'Di Fern'] },
      { name: 'Elks', schools: ['Elm'] },
    ];
    const shown = await preview(event, list, { missing: 'remove' });
    expect(outcomes(shown)).toEqual([
      'Ants changed',
      'Bees changed',
      'Cranes same',
      'Elks new',
      'Doves removed',
    ]);
    expect(shown.teams[1].changes).toEqual([{ field: 'division', from: ['Open'], to: ['Senior'] }]);
    expect(shown.effects).toEqual(['Senior is a new division, with the default settings.']);
    expect(await state(event)).toEqual(before);

    expect(await update(event, list, { missing: 'remove', previewKey: shown.key })).toEqual(shown);
    expect((await event.desk()).teams).toMatchObject([
      { id: before.teams[0].id, players: ['Ada Quill', 'Flo Reed'] },
      { name: 'Bees' },
      { name: 'Cranes' },
      { name: 'Elks', divisionId: before.divisions[0].id },
    ]);
    expect((await actions(event)).map(({ summary }) => summary).slice(0, -steps || undefined)).toEqual([
      'Updated the teams from a list: 2 changed, 1 new, 1 removed.',
    ]);
    await undo(event);
    expect(await state(event)).toEqual(before);
  });

  it('leaves alone what it does not speak of, and is then no step at all', async () => {
    const event = await server.event([
      { name: 'Ants', schools: ['Oak'], players: ['Ada'], division: 'Junior', status: 'present' },
      { name: 'Bees', division: 'Senior', status: 'withdrawn' },
      { name: 'Cranes', division: 'Senior' },
    ]);
    const before = [await state(event), await actions(event)];
    const done = await update(event, named(['Ants', 'Bees']));
    expect(outcomes(done)).toEqual(['Ants same', 'Bees same', 'Cranes kept']);
    expect(done.teams[1].notes).toEqual([expect.stringContaining('stays withdrawn')]);
    expect([await state(event), await actions(event)]).toEqual(before);
  });

  it.each([
    [['Junior'], [''], undefined, ['Junior']],
    [['Junior'], ['JUNIOR', 'Senior', ''], undefined, ['Junior', 'Senior', 'Junior']],
    [['Junior', 'Senior'], [''], undefined, ['Junior']],
    [['Junior', 'Senior'], ['', 'junior'], 'Senior', ['Senior', 'Junior']],
    [[], ['Junior', ''], undefined, ['Junior', 'Open']],
  ])('names the division that a team will get: in %j, %j', async (there, listed, division, expected) => {
    const event = await server.event(there.map((name) => ({ name, division: name })));
    const list = listed.map((name, index) => ({ name: `Team ${index}`, division: name }));
    expect((await preview(event, list, { division })).teams.map((team) => team.division)).toEqual(expected);
    await update(event, list, { division });
    const { teams, divisions } = await event.desk();
    expect(
      teams.slice(there.length).map(({ divisionId }) => divisions.find(({ id }) => id === divisionId).name),
    ).toEqual(expected);
  });

  it('renames a team that has the same school and players, unless two have', async () => {
    const twins = { schools: ['Elm'], players: ['TBD'] };
    const event = await server.event([
      { name: 'Ants', schools: ['Oak'], players: ['Ada', 'Ben'] },
      { name: 'Bees', ...twins },
      { name: 'Cranes', ...twins },
    ]);
    const { id } = await event.team('Ants');
    const done = await update(event, [
      { name: 'Fire Ants', schools: ['Oak'], players: ['Ben', 'Ada'] },
      { name: 'Wasps', ...twins },
    ]);
    expect(outcomes(done)).toEqual(['Fire Ants changed', 'Wasps new', 'Bees kept', 'Cranes kept']);
    expect((await event.team('Fire Ants')).id).toBe(id);
  });

  it("does not write another school's team over one of the same name", async () => {
    const event = await server.event([{ name: 'Owls', schools: ['Oak'], players: ['Ada'] }]);
    const list = [{ name: 'Owls', schools: ['Elm'], players: ['Ben'] }];
    expect(outcomes(await update(event, list))).toEqual(['Elm Owls new', 'Owls kept']);
    expect(outcomes(await update(event, list))).toEqual(['Elm Owls same', 'Owls kept']);
  });

  it("follows a team whose name has gained its school's in front", async () => {
    const event = await server.event([{ name: 'Owls', schools: ['Oak'] }]);
    const list = ['Elm', 'Oak'].map((school) => ({ name: `${school} Owls`, schools: [school] }));
    expect(outcomes(await update(event, list))).toEqual(['Elm Owls new', 'Oak Owls changed']);
  });

  it.each([
    [named(['Ants', 'ANTS']), 409, 'comes again'],
    [Array.from({ length: 200 }, (_, n) => ({ name: `T${n}`, division: `D${n}` })), 413, '200 divisions'],
  ])('is refused in the preview if saving would refuse it (%#)', async (teams, status, message) => {
    const event = await server.event(['Ants']);
    for (const path of ['roster/preview', 'roster']) {
      const answer = await event.send('POST', path, { teams });
      expect([answer.status, answer.body.message]).toEqual([status, expect.stringContaining(message)]);
    }
    expect((await event.desk()).teams).toHaveLength(1);
  });

  it('says what becomes of a draft', async () => {
    const event = await server.event(FOUR);
    await event.draft();
    const effects = async (names) => (await preview(event, named(names), { missing: 'remove' })).effects;
    expect(await effects(FOUR)).toEqual([]);
    expect(await effects([...FOUR, 'Elks'])).toEqual(['The draft of round 1 must be paired again.']);
    expect(await effects(FOUR.slice(1))).toEqual(['The draft of round 1 is discarded.']);
  });

  it('keeps a paired team in its division, and takes the rest of its row', async () => {
    const event = await server.event(FOUR);
    await event.publish();
    const { teams } = await update(event, [{ name: 'Ants', division: 'Senior', players: ['Ada'] }]);
    expect(teams).toMatchObject([
      { outcome: 'changed', division: 'Open', notes: [expect.stringContaining('stays in Open')] },
    ]);
    expect([(await event.team('Ants')).players, (await event.desk()).divisions.length]).toEqual([['Ada'], 1]);
  });

  it('withdraws paired teams, shows their forfeits first, and can be undone', async () => {
    const event = await server.event(FOUR);
    await event.publish();
    const [[stays, leaves], both] = await pairs(event);
    const list = [{ name: stays }, { name: leaves, status: 'withdrawn' }];
    const { missing, effects } = await preview(event, list, { missing: 'remove' });
    expect(missing.map(({ outcome }) => outcome)).toEqual(['withdrawn', 'withdrawn']);
    expect(effects.sort()).toEqual(
      [
        `In round 1, ${leaves} forfeits to ${stays}.`,
        `In round 1, ${both.join(' and ')} both forfeit.`,
      ].sort(),
    );
    const absences = async () => (await event.floor()).matches.map(({ result }) => result?.absent);
    await update(event, list, { missing: 'remove' });
    expect(await absences()).toEqual(['b', 'both']);
    await undo(event);
    expect(await absences()).toEqual([undefined, undefined]);
    expect((await event.desk()).teams.map(({ status }) => status)).toEqual(Array(4).fill('expected'));
  });

  it('is not saved once a table has made its preview untrue', async () => {
    const event = await server.event(['Ants', 'Bees']);
    await event.publish();
    const body = { teams: named(['Ants']), missing: 'remove' };
    const { key } = await event.ok('POST', 'roster/preview', body);
    const phone = await event.phone();
    await phone.send(tapped(await phone.newSheet(), 'a'));
    expect((await event.send('POST', 'roster', { ...body, previewKey: key })).status).toBe(409);
    expect((await event.team('Bees')).status).toBe('expected');
  });

  it("does not remove a team that another desk has just added, but lets that desk's check-in pass", async () => {
    const event = await server.event(FOUR);
    const body = { teams: named(FOUR.slice(1)), missing: 'remove' };
    const previewKey = (await event.ok('POST', 'roster/preview', body)).key;
    await event.ok('POST', 'teams', { teams: named(['Elks']) });
    expect((await event.send('POST', 'roster', { ...body, previewKey })).body.message).toMatch(/has changed/);
    await undo(event);
    await event.ok('POST', 'check-in', { teamIds: await idsOf(event, ['Bees']), status: 'present' });
    await event.ok('POST', 'roster', { ...body, previewKey });
    expect((await event.desk()).teams.map(({ status }) => status)).toEqual([
      'present',
      'expected',
      'expected',
    ]);
  });

  it('cannot be undone once a round rests on it', async () => {
    const event = await server.event(['Ants', 'Bees']);
    await update(event, named(FOUR));
    const [{ id, summary }] = await actions(event);
    await event.publish();
    expect([summary, (await event.send('POST', `history/${id}/undo`)).status]).toEqual([
      'Added 2 teams.',
      409,
    ]);
  });

  it('does not bring erased names back', async () => {
    const list = [{ name: 'Ants', players: ['Ada Quill'] }];
    const event = await server.event(['Ants']);
    await update(event, list);
    await event.ok('POST', 'erasure', {});
    expect((await update(event, list)).teams).toMatchObject([
      { outcome: 'same', notes: [expect.stringContaining('erased')] },
    ]);
    expect(JSON.stringify([await event.desk(), await actions(event)])).not.toContain('Quill');
  });

  it('keeps no erased name in a step that removed its team', async () => {
    const event = await server.event([
      { name: 'Ants', players: ['Ada Larkspur'] },
      { name: 'Bees', players: ['Ben Larkspur'] },
    ]);
    await update(event, [{ name: 'Bees', players: ['Cy Larkspur'] }], { missing: 'remove' });
    const [{ id }] = await actions(event);
    await event.ok('POST', 'erasure', {});
    await event.send('POST', `history/${id}/undo`);
    expect((await server.data.everything()).includes('Larkspur')).toBe(false);
  });

  it("does not write over another desk's unseen edit", async () => {
    const event = await server.event([{ name: 'Ants', players: ['Ada'] }]);
    const headers = { 'plunge-desk': `stale ${(await event.desk()).lastAction}` };
    await event.ok('PATCH', `teams/${(await event.team('Ants')).id}`, { players: ['Ben'] });
    const body = { teams: [{ name: 'Ants', players: ['Cy'] }] };
    const { status } = await server.organizer.send('POST', `events/${event.id}/roster`, body, headers);
    expect([status, (await event.team('Ants')).players]).toEqual([409, ['Ben']]);
  });

  it('tells the public nothing of a hidden round that it forfeits', async () => {
    const event = await server.event(FOUR);
    await event.ok('PATCH', 'show', { hiddenFromRound: 1 });
    await event.publish();
    await update(event, named(FOUR.slice(1)), { missing: 'remove' });
    expect((await event.floor()).matches.filter(({ result }) => result?.kind === 'forfeit')).toHaveLength(1);
    const { standings } = await server.organizer.ok('GET', `public/events/${event.slug}/standings`);
    expect(standings.filter(({ points }) => points !== 0)).toEqual([]);
  });

  it('is taken back by a restore, and leaves a copy of the event alone', async () => {
    const event = await server.event(FOUR);
    const namesIn = async (eventId) =>
      (await server.organizer.snapshot('desk/{eventId}', { eventId })).teams.map(({ name }) => name);
    const copy = await event.ok('POST', 'copies', { name: 'Copy', keepTeams: true });
    const backup = await server.organizer.ok('POST', 'backups');
    await update(event, named(['Ants', 'Elks']), { missing: 'remove' });
    expect([await namesIn(event.id), await namesIn(copy.id)]).toEqual([['Ants', 'Elks'], FOUR]);

    const body = { teams: named(['Ants']), missing: 'remove' };
    const { key } = await event.ok('POST', 'roster/preview', body);
    await server.organizer.ok('POST', `backups/${backup.name}/restore`);
    expect((await event.send('POST', 'roster', { ...body, previewKey: key })).status).toBe(409);
    expect(await namesIn(event.id)).toEqual(FOUR);
  });

  it('does what its preview said, and then has no more to do, for random lists', async () => {
    const random = seededRandom('revised lists');
    const some = (items, chance = 0.5) => items.filter(() => random() < chance);
    const randomList = () =>
      ['Ants', ...some(['Bees', 'Cranes', 'Doves', 'Elks', 'Foxes'], 0.7)].map((name) => ({
        name,
        schools: some(['Oak', 'Elm']),
        players: some(['Ada', 'Ben', 'Cy']),
        division: some(['Junior', 'Senior'])[0] ?? '',
      }));
    for (let run = 0; run < 12; run++) {
      const event = await server.event(randomList());
      const [before, list] = [await state(event), randomList()];
      const shown = await preview(event, list, { missing: 'remove' });
      await update(event, list, { missing: 'remove', previewKey: shown.key });
      const { teams, divisions } = await event.desk();
      expect(
        teams
          .map(({ name, divisionId }) => [name, divisions.find(({ id }) => id === divisionId).name])
          .sort(),
      ).toEqual(shown.teams.map(({ name, division }) => [name, division]).sort());
      expect(outcomes(await preview(event, list)).filter((each) => !each.endsWith(' same'))).toEqual([]);
      await undo(event);
      expect(await state(event)).toEqual(before);
    }
  });
});

describe('many teams at a time', () => {
  it('are moved in one step', async () => {
    const event = await server.event(FOUR);
    const before = await state(event);
    await event.ok('POST', 'teams/move', {
      teamIds: await idsOf(event, ['Ants', 'Bees']),
      division: 'Junior',
    });
    const { teams, divisions } = await event.desk();
    expect(teams.map(({ divisionId }) => divisionId === divisions[1].id)).toEqual([true, true, false, false]);
    expect((await actions(event))[0].summary).toBe('Moved 2 teams to Junior.');
    await undo(event);
    expect(await state(event)).toEqual(before);
  });

  it('are removed in one step, with their draft and their requests', async () => {
    const event = await server.event(FOUR);
    const teamIds = await idsOf(event, ['Ants', 'Bees']);
    await event.ok('POST', 'forbidden-pairs', { teamIds });
    await event.draft();
    const before = await state(event);
    await event.ok('POST', 'teams/remove', { teamIds });
    expect(await state(event)).toMatchObject({
      teams: named(['Cranes', 'Doves']),
      forbiddenPairs: [],
      matches: [],
    });
    expect((await undo(event)).status).toBeLessThan(300);
    expect(await state(event)).toEqual(before);
  });

  it.each([
    ['teams/move', { division: 'Senior' }],
    ['teams/remove', {}],
  ])('%s does nothing if any has been in a published round', async (path, more) => {
    const event = await server.event(['Ants', 'Bees']);
    await event.publish();
    await event.ok('POST', 'teams', { teams: named(['Elks']) });
    const before = await state(event);
    const { body } = await event.send('POST', path, { teamIds: before.teams.map(({ id }) => id), ...more });
    expect(body.message).toMatch(/^Ants has been in a published round.*1 more of these teams\.$/);
    expect(await state(event)).toEqual(before);
  });
});
