import { rosterUpdateSchema } from '@plunge/contracts';
import { seededRandom } from '@plunge/tournament';
import { MemoryEvent } from '../../testing/memory-event';
import { expectRefusal } from '../../testing/refused';
import { forbidPair } from '../play/requests';
import { changeShow } from '../show/show';
import { checkIn } from './check-in';
import { changeTeam, moveTeams, previewRosterUpdate, removeChosenTeams, saveRosterUpdate } from './teams';

const FOUR = ['Ants', 'Bees', 'Cranes', 'Doves'];
const named = (names) => names.map((name) => ({ name }));
const withDefaults = (teams, more = {}) => rosterUpdateSchema.parse({ teams, ...more });
const preview = (event, teams, more = {}) =>
  event.preview((transaction) => previewRosterUpdate(transaction, withDefaults(teams, more)));
const update = (event, teams, more = {}) => event.run(saveRosterUpdate, withDefaults(teams, more));
const outcomes = ({ teams, missing }) =>
  [...teams, ...missing].map(({ name, outcome }) => `${name} ${outcome}`);

const idsOf = (event, names) =>
  event
    .desk()
    .teams.filter(({ name }) => names.includes(name))
    .map(({ id }) => id);

function state(event) {
  const { teams, divisions, tables, forbiddenPairs } = event.desk();
  return { teams, divisions, tables, forbiddenPairs, matches: event.floor().matches };
}

function pairs(event) {
  const { teams } = event.desk();
  const nameOf = (id) => teams.find((team) => team.id === id).name;
  return event.floor().matches.map(({ a, b }) => [nameOf(a), nameOf(b)]);
}

describe('a revised list', () => {
  it('moves no team by giving the default division its Spanish name', async () => {
    const event = await MemoryEvent.create(['Ants']);
    const { teams } = await preview(event, [{ name: 'Ants', division: 'Abierta' }]);
    expect(teams[0].changes).toEqual([]);
  });

  it('is previewed with nothing saved, then applied as one step that can be undone', async () => {
    const event = await MemoryEvent.create([
      { name: 'Ants', schools: ['Oak'], players: ['Ada Quill', 'Ben Marsh'] },
      { name: 'Bees', schools: ['Oak'], players: ['Cy Thorn'] },
      { name: 'Cranes', schools: ['Elm'], players: ['Di Fern', 'Ed Moss'] },
      { name: 'Doves', schools: ['Elm'] },
    ]);
    const [before, steps] = [state(event), (await event.history()).length];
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
    expect(state(event)).toEqual(before);

    expect(await update(event, list, { missing: 'remove', previewKey: shown.key })).toEqual(shown);
    expect(event.desk().teams).toMatchObject([
      { id: before.teams[0].id, players: ['Ada Quill', 'Flo Reed'] },
      { name: 'Bees' },
      { name: 'Cranes' },
      { name: 'Elks', divisionId: before.divisions[0].id },
    ]);
    expect((await event.history()).map(({ summary }) => summary).slice(0, -steps || undefined)).toEqual([
      'Updated the teams from a list: 2 changed, 1 new, 1 removed.',
    ]);
    await event.undo();
    expect(state(event)).toEqual(before);
  });

  it('leaves alone what it does not speak of, and is then no step at all', async () => {
    const event = await MemoryEvent.create([
      { name: 'Ants', schools: ['Oak'], players: ['Ada'], division: 'Junior', status: 'present' },
      { name: 'Bees', division: 'Senior', status: 'withdrawn' },
      { name: 'Cranes', division: 'Senior' },
    ]);
    const before = [state(event), await event.history()];
    const done = await update(event, named(['Ants', 'Bees']));
    expect(outcomes(done)).toEqual(['Ants same', 'Bees same', 'Cranes kept']);
    expect(done.teams[1].notes).toEqual([expect.stringContaining('stays withdrawn')]);
    expect([state(event), await event.history()]).toEqual(before);
  });

  it.each([
    [['Junior'], [''], undefined, ['Junior']],
    [['Junior'], ['JUNIOR', 'Senior', ''], undefined, ['Junior', 'Senior', 'Junior']],
    [['Junior', 'Senior'], [''], undefined, ['Junior']],
    [['Junior', 'Senior'], ['', 'junior'], 'Senior', ['Senior', 'Junior']],
    [[], ['Junior', ''], undefined, ['Junior', 'Open']],
  ])('names the division that a team will get: in %j, %j', async (there, listed, division, expected) => {
    const event = await MemoryEvent.create(there.map((name) => ({ name, division: name })));
    const list = listed.map((name, index) => ({ name: `Team ${index}`, division: name }));
    expect((await preview(event, list, { division })).teams.map((team) => team.division)).toEqual(expected);
    await update(event, list, { division });
    const { teams, divisions } = event.desk();
    expect(
      teams.slice(there.length).map(({ divisionId }) => divisions.find(({ id }) => id === divisionId).name),
    ).toEqual(expected);
  });

  it('renames a team that has the same school and players, unless two have', async () => {
    const twins = { schools: ['Elm'], players: ['TBD'] };
    const event = await MemoryEvent.create([
      { name: 'Ants', schools: ['Oak'], players: ['Ada', 'Ben'] },
      { name: 'Bees', ...twins },
      { name: 'Cranes', ...twins },
    ]);
    const { id } = event.team('Ants');
    const done = await update(event, [
      { name: 'Fire Ants', schools: ['Oak'], players: ['Ben', 'Ada'] },
      { name: 'Wasps', ...twins },
    ]);
    expect(outcomes(done)).toEqual(['Fire Ants changed', 'Wasps new', 'Bees kept', 'Cranes kept']);
    expect(event.team('Fire Ants').id).toBe(id);
  });

  it("does not write another school's team over one of the same name", async () => {
    const event = await MemoryEvent.create([{ name: 'Owls', schools: ['Oak'], players: ['Ada'] }]);
    const list = [{ name: 'Owls', schools: ['Elm'], players: ['Ben'] }];
    expect(outcomes(await update(event, list))).toEqual(['Elm Owls new', 'Owls kept']);
    expect(outcomes(await update(event, list))).toEqual(['Elm Owls same', 'Owls kept']);
  });

  it("follows a team whose name has gained its school's in front", async () => {
    const event = await MemoryEvent.create([{ name: 'Owls', schools: ['Oak'] }]);
    const list = ['Elm', 'Oak'].map((school) => ({ name: `${school} Owls`, schools: [school] }));
    expect(outcomes(await update(event, list))).toEqual(['Elm Owls new', 'Oak Owls changed']);
  });

  it.each([
    [named(['Ants', 'ANTS']), 'conflict', /appears again/],
    [
      Array.from({ length: 200 }, (_, n) => ({ name: `T${n}`, division: `D${n}` })),
      'too-large',
      /200 divisions/,
    ],
  ])('is refused in the preview if saving would refuse it (%#)', async (teams, code, words) => {
    const event = await MemoryEvent.create(['Ants']);
    await expectRefusal(preview(event, teams), code, words);
    await expectRefusal(update(event, teams), code, words);
    expect(event.desk().teams).toHaveLength(1);
  });

  it('says what becomes of a draft', async () => {
    const event = await MemoryEvent.create(FOUR);
    await event.draft();
    const effects = async (names) => (await preview(event, named(names), { missing: 'remove' })).effects;
    expect(await effects(FOUR)).toEqual([]);
    expect(await effects([...FOUR, 'Elks'])).toEqual(['The draft of round 1 must be paired again.']);
    expect(await effects(FOUR.slice(1))).toEqual(['The draft of round 1 is discarded.']);
  });

  it('keeps a paired team in its division, and takes the rest of its row', async () => {
    const event = await MemoryEvent.create(FOUR);
    await event.publish();
    const { teams } = await update(event, [{ name: 'Ants', division: 'Senior', players: ['Ada'] }]);
    expect(teams).toMatchObject([
      { outcome: 'changed', division: 'Open', notes: [expect.stringContaining('stay in Open')] },
    ]);
    expect([event.team('Ants').players, event.desk().divisions.length]).toEqual([['Ada'], 1]);
  });

  it('withdraws paired teams, shows their forfeits first, and can be undone', async () => {
    const event = await MemoryEvent.create(FOUR);
    await event.publish();
    const [[stays, leaves], both] = pairs(event);
    const list = [{ name: stays }, { name: leaves, status: 'withdrawn' }];
    const { missing, effects } = await preview(event, list, { missing: 'remove' });
    expect(missing.map(({ outcome }) => outcome)).toEqual(['withdrawn', 'withdrawn']);
    expect(effects.sort()).toEqual(
      [
        `In round 1, ${leaves} forfeits to ${stays}.`,
        `In round 1, ${both.join(' and ')} both forfeit.`,
      ].sort(),
    );
    const absences = () => event.floor().matches.map(({ result }) => result?.absent);
    await update(event, list, { missing: 'remove' });
    expect(absences()).toEqual(['b', 'both']);
    await event.undo();
    expect(absences()).toEqual([undefined, undefined]);
    expect(event.desk().teams.map(({ status }) => status)).toEqual(Array(4).fill('expected'));
  });

  it('is not saved once a table has made its preview untrue', async () => {
    const event = await MemoryEvent.create(['Ants', 'Bees']);
    await event.publish();
    const body = withDefaults(named(['Ants']), { missing: 'remove' });
    const { key } = await preview(event, body.teams, body);
    const phone = event.phone();
    await phone.send(event.tapped(phone.newSheet(), 'a'));
    await expectRefusal(event.run(saveRosterUpdate, { ...body, previewKey: key }), 'conflict');
    expect(event.team('Bees').status).toBe('expected');
  });

  it("does not remove a team that another desk has just added, but lets that desk's check-in pass", async () => {
    const event = await MemoryEvent.create(FOUR);
    const body = withDefaults(named(FOUR.slice(1)), { missing: 'remove' });
    const previewKey = (await preview(event, body.teams, body)).key;
    await event.addTeams(named(['Elks']));
    await expectRefusal(
      event.run(saveRosterUpdate, { ...body, previewKey }),
      'conflict',
      /is different from what you saw/,
    );
    await event.undo();
    await event.run(checkIn, { teamIds: idsOf(event, ['Bees']), status: 'present' });
    await event.run(saveRosterUpdate, { ...body, previewKey });
    expect(event.desk().teams.map(({ status }) => status)).toEqual(['present', 'expected', 'expected']);
  });

  it('cannot be undone once a round rests on it', async () => {
    const event = await MemoryEvent.create(['Ants', 'Bees']);
    await update(event, named(FOUR));
    const [{ id, summary }] = await event.history();
    await event.publish();
    expect(summary).toBe('Added 2 teams.');
    await expectRefusal(event.undo(id), 'conflict');
  });

  it("does not write over another desk's unseen edit", async () => {
    const event = await MemoryEvent.create([{ name: 'Ants', players: ['Ada'] }]);
    const desk = { id: 'stale', seen: event.desk().lastAction };
    await event.run(changeTeam, event.team('Ants').id, { players: ['Ben'] });
    const list = withDefaults([{ name: 'Ants', players: ['Cy'] }]);
    await expectRefusal(
      event.act((transaction) => saveRosterUpdate(transaction, list), { desk }),
      'conflict',
    );
    expect(event.team('Ants').players).toEqual(['Ben']);
  });

  it('tells the public nothing of a hidden round that it forfeits', async () => {
    const event = await MemoryEvent.create(FOUR);
    await event.run(changeShow, { hiddenFromRound: 1 });
    await event.publish();
    await update(event, named(FOUR.slice(1)), { missing: 'remove' });
    expect(event.floor().matches.filter(({ result }) => result?.kind === 'forfeit')).toHaveLength(1);
    expect(event.standings().filter(({ points }) => points !== 0)).toEqual([]);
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
      const event = await MemoryEvent.create(randomList());
      const [before, list] = [state(event), randomList()];
      const shown = await preview(event, list, { missing: 'remove' });
      await update(event, list, { missing: 'remove', previewKey: shown.key });
      const { teams, divisions } = event.desk();
      expect(
        teams
          .map(({ name, divisionId }) => [name, divisions.find(({ id }) => id === divisionId).name])
          .sort(),
      ).toEqual(shown.teams.map(({ name, division }) => [name, division]).sort());
      expect(outcomes(await preview(event, list)).filter((each) => !each.endsWith(' same'))).toEqual([]);
      await event.undo();
      expect(state(event)).toEqual(before);
    }
  });
});

describe('many teams at a time', () => {
  it('are moved in one step', async () => {
    const event = await MemoryEvent.create(FOUR);
    const before = state(event);
    await event.run(moveTeams, {
      teamIds: idsOf(event, ['Ants', 'Bees']),
      division: 'Junior',
    });
    const { teams, divisions } = event.desk();
    expect(teams.map(({ divisionId }) => divisionId === divisions[1].id)).toEqual([true, true, false, false]);
    expect((await event.history())[0].summary).toBe('Moved 2 teams to Junior.');
    await event.undo();
    expect(state(event)).toEqual(before);
  });

  it('are removed in one step, with their draft and their requests', async () => {
    const event = await MemoryEvent.create(FOUR);
    const teamIds = idsOf(event, ['Ants', 'Bees']);
    await event.run(forbidPair, { teamIds });
    await event.draft();
    const before = state(event);
    await event.run(removeChosenTeams, { teamIds });
    expect(state(event)).toMatchObject({
      teams: named(['Cranes', 'Doves']),
      forbiddenPairs: [],
      matches: [],
    });
    await event.undo();
    expect(state(event)).toEqual(before);
  });

  it.each([
    ['moved', moveTeams, { division: 'Senior' }],
    ['removed', removeChosenTeams, {}],
  ])('are not %s if any has been in a published round', async (_done, command, more) => {
    const event = await MemoryEvent.create(['Ants', 'Bees']);
    await event.publish();
    await event.addTeams(named(['Elks']));
    const before = state(event);
    const attempt = event.run(command, { teamIds: before.teams.map(({ id }) => id), ...more });
    await expectRefusal(attempt, 'conflict', /^Ants has been in a published round.*1 more of these teams\.$/);
    expect(state(event)).toEqual(before);
  });
});
