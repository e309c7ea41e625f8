import { chooseWinners, revealAwards } from '../../commands/awards/awards';
import { workClock } from '../../commands/clock/work-clock';
import { discardDraft, publishRounds, swapTeams } from '../../commands/play/rounds';
import { callWave, moveMatch } from '../../commands/play/seating';
import { settleSeenClash } from '../../commands/play/settle-clash';
import { addSpareTables } from '../../commands/play/tables';
import { changeTable, setTableLimit } from '../../commands/play/tables-in-use';
import { changeEvent } from '../../commands/settings/change-event';
import { announce } from '../../commands/show/announcements';
import { excuse } from '../../commands/teams/absences';
import { addLateMatch } from '../../commands/teams/late-match';
import { changeTeam } from '../../commands/teams/teams';
import { MemoryEvent } from '../../testing/memory-event';
import { expectRefusal } from '../../testing/refused';
import { enterWave, teamsNamed } from '../../testing/seated';
import { StagedEvent } from '../../testing/staged-event';
import { LaterSteps } from './later-steps';

const FOUR = ['Ants', 'Bees', 'Cranes', 'Doves'];

const actionOf = async (event, summary) =>
  (await event.history()).find((action) => summary.test(action.summary));

async function undo(event, summary) {
  const { id, state, obstacle } = await actionOf(event, summary);
  expect({ state, obstacle }).toEqual({ state: 'undoable', obstacle: null });
  await event.undo(id);
}

/** The history and the refusal both name what is in the way, and nothing changes. */
async function expectBlocked(event, summary, inTheWay) {
  const { id, state, obstacle } = await actionOf(event, summary);
  expect({ state, obstacle }).toEqual({ state: 'blocked', obstacle: expect.stringMatching(inTheWay) });
  const before = [event.desk(), event.floor()];
  await expectRefusal(event.undo(id), 'conflict', inTheWay);
  expect([event.desk(), event.floor()]).toEqual(before);
}

async function score(event, ...taps) {
  const phone = event.phone();
  await phone.send(event.tapped(phone.newSheet(), ...taps));
}

describe('an edit of a draft', () => {
  it.each([
    [
      /^Swapped/,
      (transaction, [one, other]) => swapTeams(transaction, one.roundId, { teamIds: [one.a, other.a] }),
    ],
    [/^Moved/, (transaction, [one, other]) => moveMatch(transaction, one.id, { tableId: other.tableId })],
  ])('%s stands while the round is published, and can be undone once that is', async (summary, edit) => {
    const event = await MemoryEvent.create(FOUR);
    await event.draft();
    const { matches } = event.floor();
    await event.run(edit, matches);
    await event.publish();
    await event.run(workClock, { action: 'start' });
    await expectBlocked(event, summary, /“Published round 1/);
    await expectBlocked(event, /^Published/, /“Started the clock/);

    for (const step of [/^Started/, /^Published/, summary]) await undo(event, step);
    expect(event.floor().matches).toEqual(matches);
  });
});

describe('the call of wave 2', () => {
  async function called() {
    const event = await MemoryEvent.create(teamsNamed(4));
    await event.run(setTableLimit, { limit: 1 });
    const roundIds = await event.publish();
    await enterWave(event, 1);
    await event.run(callWave, { roundIds, wave: 2 });
    return event;
  }

  it('stands on its results, and holds those of wave 1', async () => {
    const event = await called();
    await expectBlocked(event, /^Entered/, /“Called wave 2/);
    await enterWave(event, 2);
    await expectBlocked(event, /^Called/, /“Entered Team \d vs\. Team \d in round 1/);
    await undo(event, /^Entered/);
    await undo(event, /^Called/);
  });

  it('stands once a table has begun', async () => {
    const event = await called();
    await score(event, 'a');
    await expectBlocked(event, /^Called/, /started that wave, including table 1/);
  });
});

it.each(['before', 'after'])('keeps a round 1 excuse, made %s publishing, during round 3', async (when) => {
  const event = await MemoryEvent.create(teamsNamed(6));
  if (when === 'after') await event.publish();
  await event.run(excuse, event.team('Team 1').id, { round: 1 });
  if (when === 'before') await event.publish();
  for (let round = 2; round <= 3; round++) await event.finishRound().then(() => event.publish());
  await expectBlocked(event, /^Excused/, when === 'before' ? /“Published round 1/ : /“Published round 2/);
});

describe('"Replay from there"', () => {
  it.each(['with the correction', 'after it'])(
    'chosen %s, stands once the replay is paired',
    async (when) => {
      const day = await StagedEvent.create('ABCDEFGH', { kind: 'single-elimination' });
      const { event } = day;
      await day.play(2);
      await day.enter('H 30–10 A', when === 'after it' ? {} : { bracket: 'replay' });
      const [{ id, clash }] = day.stages();
      if (when === 'after it') {
        await event.run(settleSeenClash, id, { key: clash.key, choice: 'replay' });
        await expectBlocked(event, /^Corrected/, /“Replayed part of/);
      }
      expect((await actionOf(event, /Replayed part/)).state).toBe('undoable');
      await event.draft();
      await expectBlocked(event, /Replayed part/, /“Paired round 3/);
      await day.play(1);
      await expectBlocked(event, /Replayed part/, /“Published round 3/);
      expect([day.pairs(2), day.pairs(3)]).toEqual(['BC', 'DH']);
    },
  );
});

it('does not take back the publishing of a round that a replay has set aside', async () => {
  const day = await StagedEvent.create('ABCD', { kind: 'single-elimination' });
  await day.play(2);
  await day.enter('D 30–10 A', { bracket: 'replay' });
  await expectBlocked(day.event, /^Published round 2/, /Replayed part of/);
});

it('holds a result while a draft rests on it, and lets it go with the draft', async () => {
  const event = await MemoryEvent.create(FOUR);
  await event.publish();
  await event.finishRound();
  const [roundId] = await event.draft();
  await expectBlocked(event, /^Entered/, /“Paired round 2/);
  await event.run(discardDraft, roundId);
  await undo(event, /^Entered/);
});

it("leaves alone what nothing rests on: a name, an announcement and another division's result", async () => {
  const event = await MemoryEvent.create(
    [...FOUR, 'Elks', 'Foxes'].map((name, index) => ({ name, division: index < 4 ? 'Junior' : 'Senior' })),
  );
  await event.changeTeam('Ants', { name: 'Otters' });
  await event.run(announce, { text: 'Lunch', audience: 'everyone' });
  await event.publish();
  await event.finishRound();
  const [junior] = event.nextRounds().rounds;
  const roundIds = await event.draft({ rounds: [junior] });
  await event.run(publishRounds, { roundIds });
  await expectBlocked(event, /^Entered .*Bees/, /“Published round 2 of Junior/);
  for (const step of [/^Entered .*Elks/, /^Renamed/, /^Made an announcement/]) await undo(event, step);
});

it('keeps the clock started once a table has played, but takes added time back', async () => {
  const event = await MemoryEvent.create(FOUR);
  await event.publish();
  await event.run(workClock, { action: 'start' });
  await event.run(workClock, { action: 'add-time', seconds: 60 });
  await score(event, 'a');
  await undo(event, /^Added 1 minute/);
  await expectBlocked(event, /^Started/, /Table 1 has kept playing/);
});

it('keeps a match at the table where it was finished', async () => {
  const event = await MemoryEvent.create(FOUR);
  await event.publish();
  const [one, other] = event.floor().matches;
  await event.run(moveMatch, other.id, { tableId: one.tableId });
  await score(event, 'a', 'submit');
  await expectBlocked(event, /^Moved/, /Table 1 has finished that match/);
});

it('keeps a team reinstated, and a table in use, once a late match has them', async () => {
  const event = await MemoryEvent.create(FOUR);
  const [ants, bees] = event.desk().teams;
  const tableId = event.desk().tables[1].id;
  await event.run(changeTable, tableId, { inUse: false });
  for (const { id } of [ants, bees]) await event.run(changeTeam, id, { status: 'withdrawn' });
  const [roundId] = await event.publish();
  for (const { id } of [ants, bees]) await event.run(changeTeam, id, { status: 'present' });
  await event.run(changeTable, tableId, { inUse: true });
  await event.run(addLateMatch, roundId, { teamIds: [ants.id, bees.id] });
  for (const step of [/^Reinstated/, /^Put table 2/])
    await expectBlocked(event, step, /“Added Ants vs\. Bees/);
});

it('keeps the results and the choice that a revealed award rests on', async () => {
  const day = await StagedEvent.of(await MemoryEvent.create(['A', 'B']), [{ kind: 'single-elimination' }]);
  const { event } = day;
  await day.play();
  const { awards } = event.view('desk/{eventId}/awards');
  const [place, chosen] = [awards.find(({ place }) => place === 1), awards.find(({ place }) => !place)];
  await event.run(chooseWinners, chosen.id, { teamIds: [event.team('B').id] });
  await event.run(revealAwards, { awardIds: [place.id, chosen.id], revealed: true });
  for (const step of [/^Entered/, /^Chose/]) await expectBlocked(event, step, /“Revealed 2 awards/);
  for (const step of [/^Revealed/, /^Chose/, /^Entered/]) await undo(event, step);
});

it('does not redo what has lost its place: a table whose number is taken, or a draft whose teams have changed', async () => {
  const event = await MemoryEvent.create(FOUR);
  await event.run(addSpareTables, { count: 1 });
  await undo(event, /^Added a table/);
  await event.run(addSpareTables, { count: 2 });
  await expectBlocked(event, /^Undid: Added/, /place has been taken since then\. See “Added 2 tables/);

  await event.publish();
  await undo(event, /^Published/);
  await event.changeTeam('Ants', { status: 'withdrawn' });
  await expectBlocked(event, /^Undid: Published/, /teams have changed/);
});

it('reads only a page of a long history, and sees later steps from an earlier page', async () => {
  const event = await MemoryEvent.create(FOUR);
  await event.changeTeam('Ants', { status: 'present' });
  for (let number = 0; number < 220; number++) await event.run(changeEvent, { name: `Event ${number}` });
  await event.publish();

  const added = jest.spyOn(LaterSteps.prototype, 'add');
  expect(await event.history({ limit: 1 })).toMatchObject([{ state: 'undoable' }]);
  expect(added).toHaveBeenCalledTimes(1);
  added.mockRestore();

  expect((await event.history({ before: 10 })).at(-1)).toMatchObject({
    summary: 'Marked Ants as present.',
    obstacle: expect.stringMatching(/“Published/),
  });
});
