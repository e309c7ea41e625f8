import { LaterSteps } from '@plunge/event';
import { Database } from '../../src/storage/database/database';
import { enterWave, teamsNamed } from '../seating/seated';
import { StagedEvent } from '../support/staged-event';
import { tapped } from '../support/test-event';
import { useServer } from '../support/test-server';

const server = useServer();
const FOUR = ['Ants', 'Bees', 'Cranes', 'Doves'];

const actionOf = async (event, summary) =>
  (await event.ok('GET', 'history')).actions.find((action) => summary.test(action.summary));

async function undo(event, summary) {
  const { id, state, obstacle } = await actionOf(event, summary);
  expect({ state, obstacle }).toEqual({ state: 'undoable', obstacle: null });
  await event.ok('POST', `history/${id}/undo`);
}

/** The history and the refusal both name what is in the way, and nothing changes. */
async function expectBlocked(event, summary, inTheWay) {
  const { id, state, obstacle } = await actionOf(event, summary);
  expect({ state, obstacle }).toEqual({ state: 'blocked', obstacle: expect.stringMatching(inTheWay) });
  const before = [await event.desk(), await event.floor()];
  const { status, body } = await event.send('POST', `history/${id}/undo`);
  expect([status, body.message]).toEqual([409, expect.stringMatching(inTheWay)]);
  expect([await event.desk(), await event.floor()]).toEqual(before);
}

async function score(event, ...taps) {
  const phone = await event.phone();
  await phone.send(tapped(await phone.newSheet(), ...taps));
}

describe('an edit of a draft', () => {
  it.each([
    [/^Swapped/, ([one, other]) => [`rounds/${one.roundId}/swap`, { teamIds: [one.a, other.a] }]],
    [/^Moved/, ([one, other]) => [`matches/${one.id}/move`, { tableId: other.tableId }]],
  ])('%s stands while the round is published, and can be undone once that is', async (summary, edit) => {
    const event = await server.event(FOUR);
    await event.draft();
    const { matches } = await event.floor();
    await event.ok('POST', ...edit(matches));
    await event.publish();
    await event.ok('POST', 'clock', { action: 'start' });
    await expectBlocked(event, summary, /“Published round 1/);
    await expectBlocked(event, /^Published/, /“Started the clock/);

    for (const step of [/^Started/, /^Published/, summary]) await undo(event, step);
    expect((await event.floor()).matches).toEqual(matches);
  });
});

describe('the call of wave 2', () => {
  async function called() {
    const event = await server.event(teamsNamed(4));
    await event.ok('PUT', 'table-limit', { limit: 1 });
    const roundIds = await event.publish();
    await enterWave(event, 1);
    await event.ok('POST', 'waves', { roundIds, wave: 2 });
    return event;
  }

  it('stands on its results, and holds those of wave 1', async () => {
    const event = await called();
    await expectBlocked(event, /^Entered/, /“Called wave 2/);
    await enterWave(event, 2);
    await expectBlocked(event, /^Called/, /“Entered Team \d against Team \d in round 1/);
    await undo(event, /^Entered/);
    await undo(event, /^Called/);
  });

  it('stands once a table has begun', async () => {
    const event = await called();
    await score(event, 'a');
    await expectBlocked(event, /^Called/, /begun that wave, table 1/);
  });
});

it.each(['before', 'after'])('keeps a round 1 excuse, made %s publishing, during round 3', async (when) => {
  const event = await server.event(teamsNamed(6));
  if (when === 'after') await event.publish();
  await event.ok('POST', `teams/${(await event.team('Team 1')).id}/excuse`, { round: 1 });
  if (when === 'before') await event.publish();
  for (const round of [2, 3]) await event.finishRound().then(() => event.publish());
  await expectBlocked(event, /^Excused/, when === 'before' ? /“Published round 1/ : /“Published round 2/);
});

describe('"Replay from there"', () => {
  it.each(['with the correction', 'after it'])(
    'chosen %s, stands once the replay is paired',
    async (when) => {
      const day = await StagedEvent.of(await server.event([...'ABCDEFGH']), [{ kind: 'single-elimination' }]);
      const { event } = day;
      await day.play(2);
      await day.enter('H 30–10 A', when === 'after it' ? {} : { bracket: 'replay' });
      const [{ id, clash }] = await day.stages();
      if (when === 'after it') {
        await event.ok('POST', `stages/${id}/clash`, { key: clash.key, choice: 'replay' });
        await expectBlocked(event, /^Corrected/, /“Replayed part of/);
      }
      expect((await actionOf(event, /Replayed part/)).state).toBe('undoable');
      await event.draft();
      await expectBlocked(event, /Replayed part/, /“Paired round 3/);
      await day.play(1);
      await expectBlocked(event, /Replayed part/, /“Published round 3/);
      expect([await day.pairs(2), await day.pairs(3)]).toEqual(['BC', 'DH']);
    },
  );
});

it('does not take back the publishing of a round that a replay has set aside', async () => {
  const day = await StagedEvent.of(await server.event([...'ABCD']), [{ kind: 'single-elimination' }]);
  await day.play(2);
  await day.enter('D 30–10 A', { bracket: 'replay' });
  await expectBlocked(day.event, /^Published round 2/, /Replayed part of/);
});

it('holds a result while a draft rests on it, and lets it go with the draft', async () => {
  const event = await server.event(FOUR);
  await event.publish();
  await event.finishRound();
  const [roundId] = await event.draft();
  await expectBlocked(event, /^Entered/, /“Paired round 2/);
  await event.ok('DELETE', `rounds/${roundId}`);
  await undo(event, /^Entered/);
});

it("leaves alone what nothing rests on: a name, an announcement and another division's result", async () => {
  const event = await server.event(
    [...FOUR, 'Elks', 'Foxes'].map((name, index) => ({ name, division: index < 4 ? 'Junior' : 'Senior' })),
  );
  await event.ok('PATCH', `teams/${(await event.team('Ants')).id}`, { name: 'Otters' });
  await event.ok('POST', 'announcements', { text: 'Lunch', audience: 'everyone' });
  await event.publish();
  await event.finishRound();
  const [junior] = (await event.nextRounds()).rounds;
  await event.ok('POST', 'rounds/publish', await event.ok('POST', 'rounds', { rounds: [junior] }));
  await expectBlocked(event, /^Entered .*Bees/, /“Published round 2 of Junior/);
  for (const step of [/^Entered .*Elks/, /^Renamed/, /^Made an announcement/]) await undo(event, step);
});

it('keeps the clock started once a table has played, but takes added time back', async () => {
  const event = await server.event(FOUR);
  await event.publish();
  await event.ok('POST', 'clock', { action: 'start' });
  await event.ok('POST', 'clock', { action: 'add-time', seconds: 60 });
  await score(event, 'a');
  await undo(event, /^Added 1 minute/);
  await expectBlocked(event, /^Started/, /table 1 has played on/);
});

it('keeps a match at the table where it was finished', async () => {
  const event = await server.event(FOUR);
  await event.publish();
  const [one, other] = (await event.floor()).matches;
  await event.ok('POST', `matches/${other.id}/move`, { tableId: one.tableId });
  await score(event, 'a', 'submit');
  await expectBlocked(event, /^Moved/, /table 1 has finished that match/);
});

it('keeps a team reinstated, and a table in use, once a late match has them', async () => {
  const event = await server.event(FOUR);
  const [ants, bees] = (await event.desk()).teams;
  const table = `tables/${(await event.desk()).tables[1].id}`;
  await event.ok('PATCH', table, { inUse: false });
  for (const { id } of [ants, bees]) await event.ok('PATCH', `teams/${id}`, { status: 'withdrawn' });
  const [roundId] = await event.publish();
  for (const { id } of [ants, bees]) await event.ok('PATCH', `teams/${id}`, { status: 'present' });
  await event.ok('PATCH', table, { inUse: true });
  await event.ok('POST', `rounds/${roundId}/matches`, { teamIds: [ants.id, bees.id] });
  for (const step of [/^Reinstated/, /^Put table 2/])
    await expectBlocked(event, step, /“Added Ants against Bees/);
});

it('keeps the results and the choice that a revealed award rests on', async () => {
  const day = await StagedEvent.of(await server.event(['A', 'B']), [{ kind: 'single-elimination' }]);
  const { event } = day;
  await day.play();
  const { awards } = await event.organizer.snapshot('desk/{eventId}/awards', { eventId: event.id });
  const [place, chosen] = [awards.find(({ place }) => place === 1), awards.find(({ place }) => !place)];
  await event.ok('PUT', `awards/${chosen.id}/winners`, { teamIds: [(await event.team('B')).id] });
  await event.ok('POST', 'awards/reveal', { awardIds: [place.id, chosen.id], revealed: true });
  for (const step of [/^Entered/, /^Chose/]) await expectBlocked(event, step, /“Revealed 2 awards/);
  for (const step of [/^Revealed/, /^Chose/, /^Entered/]) await undo(event, step);
});

it('does not redo what has lost its place: a table whose number is taken, or a draft whose teams have changed', async () => {
  const event = await server.event(FOUR);
  await event.ok('POST', 'tables', { count: 1 });
  await undo(event, /^Added a table/);
  await event.ok('POST', 'tables', { count: 2 });
  await expectBlocked(event, /^Undid: Added/, /place has been taken since: “Added 2 tables/);

  await event.publish();
  await undo(event, /^Published/);
  await event.ok('PATCH', `teams/${(await event.team('Ants')).id}`, { status: 'withdrawn' });
  await expectBlocked(event, /^Undid: Published/, /teams have changed/);
});

it('reads only a page of a long history and writes nothing, and sees later steps from an earlier page', async () => {
  const event = await server.event(FOUR);
  const { id } = await event.team('Ants');
  await event.ok('PATCH', `teams/${id}`, { status: 'present' });
  const by = { eventId: event.id, organizerId: (await event.ok('GET', 'organizers')).organizers[0].id };
  const database = server.server.app.get(Database);
  const rename = (number) =>
    database.act(by, (transaction) => {
      transaction.note('Renamed the event.');
      return transaction.updateEvent({ name: `Event ${number}` });
    });
  await Promise.all(Array.from({ length: 220 }, (_, number) => rename(number)));
  await event.publish();

  const [added, written] = [jest.spyOn(LaterSteps.prototype, 'add'), jest.spyOn(database, 'begin')];
  expect(await event.ok('GET', 'history?limit=1')).toMatchObject({
    actions: [{ state: 'undoable' }],
    more: true,
  });
  expect([added.mock.calls.length, written.mock.calls.length]).toEqual([1, 0]);
  jest.restoreAllMocks();

  const [first] = (await event.ok('GET', 'history?before=10')).actions.slice(-1);
  expect(first).toMatchObject({
    summary: 'Marked Ants as present.',
    obstacle: expect.stringMatching(/“Published/),
  });
});
