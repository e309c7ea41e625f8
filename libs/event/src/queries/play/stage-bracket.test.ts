import { swapTeams } from '../../commands/play/rounds';
import { settleSeenClash } from '../../commands/play/settle-clash';
import { changeStage } from '../../commands/play/stages';
import { enterResult } from '../../commands/results/corrections';
import { settleReview, settleStray } from '../../commands/results/rulings';
import { changeDivision } from '../../commands/teams/divisions';
import { removeChosenTeams } from '../../commands/teams/teams';
import { expectRefusal } from '../../testing/refused';
import { StagedEvent } from '../../testing/staged-event';

const SINGLE = { kind: 'single-elimination', thirdPlace: true };
const DOUBLE = { kind: 'double-elimination', secondFinal: true };

function phoneAt(day: StagedEvent, one: string, other: string) {
  const { tableId, sideOf } = day.match(one, other);
  const phone = day.event.phone(day.event.desk().tables.find(({ id }) => id === tableId).number);
  return { phone, sheet: phone.newSheet(), sideOf };
}

describe('a bracket of five', () => {
  it.each([
    [{ kind: 'single-elimination' }, 4, '1 A, 2 B, 3 C, 3 D, 5 E'],
    [DOUBLE, 8, '1 A, 2 B, 3 C, 4 D, 5 E'],
  ])('as %j has %i matches, and no bye for a monitor', async (plan, count, places) => {
    const day = await StagedEvent.create('ABCDE', plan);
    await day.play();
    const matches = day.matches();
    expect(matches).toHaveLength(count);
    expect(matches.every(({ b, tableId, result }) => b && tableId && result.kind === 'played')).toBe(true);
    expect(day.places()).toBe(places);
  });

  it('has a second final, and no champion yet, if the unbeaten team loses the first', async () => {
    const day = await StagedEvent.create('ABCDE', DOUBLE);
    await day.play(5);
    await day.event.publish();
    await day.enter('B 30–10 A');
    expect(day.view().stages[0]).toMatchObject({ state: 'running', bracket: { champion: null } });
    expect(day.stages()[0].nextRound).toEqual({
      number: 7,
      name: 'Second final',
      nameMessage: { key: 'names.secondFinal' },
    });
    await day.event.publish();
    await day.enter('B 30–10 A');
    expect(day.matches()).toHaveLength(9);
    expect(day.places()).toBe('1 B, 2 A, 3 C, 4 D, 5 E');
  });

  it('does not let go of a top seed that has yet to play', async () => {
    const day = await StagedEvent.create('ABCDE', SINGLE);
    await day.event.publish();
    await expectRefusal(day.event.run(removeChosenTeams, { teamIds: [day.event.team('A').id] }), 'conflict');
  });
});

it('counts a third-place match entered before the final, and gives the awards by the places', async () => {
  const day = await StagedEvent.create('ABCDEFGH', SINGLE);
  await day.play(2);
  await day.event.publish();
  await day.enter('D 30–10 C');
  await day.enter('B 25–15 A');
  expect(day.places()).toBe('1 B, 2 A, 3 D, 4 C, 5 E, 5 F, 5 G, 5 H');
  const { awards } = day.event.view('desk/{eventId}/awards');
  const winners = awards.filter(({ place }) => place).map(({ teamIds }) => teamIds);
  expect(winners).toEqual([...'BAD'].map((name) => [day.event.team(name).id]));
});

describe('a semi-final corrected from A 25–15 D to A 15–25 D', () => {
  async function afterSemis() {
    const day = await StagedEvent.create('ABCD', SINGLE);
    await day.event.publish();
    await day.enter('A 25–15 D');
    await day.enter('B 25–15 C');
    return day;
  }

  it('re-routes a drafted final by itself, and back again on undo', async () => {
    const day = await afterSemis();
    await day.event.draft();
    expect(await day.preview('A 15–25 D')).toMatchObject({
      needsChoice: false,
      brackets: ['Third-place match: A will play in place of D.', 'Final: D will play in place of A.'],
    });
    await day.enter('A 15–25 D');
    expect(day.pairs(2)).toBe('AC BD');
    await day.event.undo();
    expect(day.pairs(2)).toBe('AB CD');
    await day.event.publish();
  });

  it('asks once the final is published, and changes nothing until it is answered', async () => {
    const day = await afterSemis();
    await day.event.publish();
    expect((await day.preview('A 30–10 D')).needsChoice).toBe(false);
    expect((await day.preview('A 15–25 D')).needsChoice).toBe(true);
    await day.enter('A 15–25 D');
    expect(day.pairs(2)).toBe('AB CD');
    const [{ id, clash }] = day.stages();
    expect(clash.what).toContain('Semifinals: D now advances from the match between A and D.');
    await expectRefusal(day.event.run(settleSeenClash, id, { key: 'old', choice: 'replay' }), 'conflict');
    await day.event.run(settleSeenClash, id, { key: clash.key, choice: 'stand' });
    await day.event.finishRound();
    expect(day.stages()[0].clash).toBeNull();
    expect(day.places()).toBe('1 A, 2 B, 3 C, 4 D');
  });

  it("replays with new matches, so that A's games never become D's, and can be undone", async () => {
    const day = await afterSemis();
    await day.event.publish();
    const { phone, sheet, sideOf } = phoneAt(day, 'A', 'B');
    await phone.send(day.event.tapped(sheet, sideOf('A'), 'submit'));
    await day.enter('A 15–25 D', { bracket: 'replay' });
    await day.event.undo();
    expect(day.match('A', 'B')).toMatchObject({ id: sheet.matchId, result: { source: 'phone' } });

    await day.enter('A 15–25 D', { bracket: 'replay' });
    await day.event.publish();
    expect(day.pairs(2)).toBe('AC BD');
    await phone.send({ ...day.event.tapped(sheet, 'a', 'a'), id: 'offline-phone' });
    const final = day.match('B', 'D');
    expect([final.id === sheet.matchId, final.progress, final.result]).toEqual([false, null, null]);
    const { sheets } = day.event.facts;
    expect(sheets.all.map(({ id }) => id)).toEqual([sheet.id, 'offline-phone']);
    await day.event.finishRound();
    expect(day.places()).toBe('1 B, 2 D, 3 A, 4 C');
  });

  it('waits in review when it comes from a phone, and shows the same clash once it is counted', async () => {
    const day = await StagedEvent.create('ABCDEFGH', SINGLE);
    await day.play(1);
    await day.event.publish();
    const { phone, sheet, sideOf } = phoneAt(day, 'A', 'D');
    const first = day.event.tapped(sheet, sideOf('A'), 'submit');
    await phone.send(first);
    await day.event.finishRound();
    await day.event.publish();
    await phone.send(day.event.tapped(first, 'undo', 'undo', sideOf('D'), 'submit'));
    expect(day.stages()[0].clash).toBeNull();
    await day.event.correct(settleReview(sheet.matchId, { sheetId: sheet.id }));
    expect(day.stages()[0].clash.replay).toMatch(/Third-place match \(.*\); Final/);
    expect(day.pairs(3)).toBe('AB CD');
  });
});

it('replays only the half of the bracket that a corrected quarter-final reaches', async () => {
  const day = await StagedEvent.create('ABCDEFGH', SINGLE);
  await day.play();
  await day.enter('H 30–10 A', { bracket: 'replay' });
  await day.play();
  expect([2, 3, 4].map((round) => day.pairs(round))).toEqual(['BC', 'DH', 'BD CH']);
  expect(day.places()).toBe('1 B, 2 D, 3 C, 4 H, 5 A, 5 E, 5 F, 5 G');
});

describe('a level match', () => {
  it('goes by the deciding game on the phone, which adds no points', async () => {
    const day = await StagedEvent.create('AB', SINGLE);
    await day.event.publish();
    const { phone, sheet, sideOf } = phoneAt(day, 'A', 'B');
    expect(phone.view().matches[0].title).toBe('Final');
    await phone.send(day.event.tapped(sheet, 'a', 'b', { kind: 'decide' }, sideOf('B'), 'submit'));
    expect(day.match('A', 'B')).toMatchObject({ doubts: [], result: { points: { a: 10, b: 10 } } });
    expect(day.places()).toBe('1 B, 2 A');
  });

  it('goes by the deciding game of a sheet whose match the desk had lost', async () => {
    const day = await StagedEvent.create('AB', SINGLE);
    await day.event.publish();
    const { phone, sheet, sideOf } = phoneAt(day, 'A', 'B');
    const turned = { ...sheet, matchId: 'gone', teams: { a: sheet.teams.b, b: sheet.teams.a } };
    await phone.send(day.event.tapped(turned, 'a', 'b', { kind: 'decide' }, sideOf('A'), 'submit'));
    await day.event.correct(settleStray(sheet.id, { matchId: sheet.matchId }));
    expect(day.places()).toBe('1 B, 2 A');
  });

  it('waits for the desk to say who won it', async () => {
    const day = await StagedEvent.create('ABC', SINGLE);
    await day.event.publish();
    await day.enter('B 20–20 C');
    const [{ nextRound, levelMatches }] = day.stages();
    expect([nextRound, levelMatches.length]).toEqual([null, 1]);
    const { id, revision, sideOf } = day.match('B', 'C');
    const enter = (b) =>
      day.event.correct(
        enterResult(id, {
          revision,
          reason: 'Level',
          ending: { kind: 'played', points: { a: 20, b }, decider: sideOf('C') },
        }),
      );
    await expectRefusal(enter(10), 'bad-input');
    await enter(20);
    const [{ summary }] = await day.event.history();
    expect(summary).toMatch(/^Gave the deciding game of . vs\. . in round 1 to C\./);
    await day.play();
    expect(day.places()).toBe('1 A, 2 C, 3 B');
  });

  it('goes to the higher seed where that is the house rule', async () => {
    const day = await StagedEvent.create('AB', SINGLE);
    const { format } = day.event.desk().divisions[0];
    await day.event.run(changeDivision, day.divisionId, {
      format: { ...format, rulings: { ...format.rulings, levelMatch: 'higher-seed' } },
    });
    await day.event.publish();
    await day.enter('A 20–20 B');
    expect(day.places()).toBe('1 A, 2 B');
  });
});

it.each([
  [SINGLE, 'A', '1 B, 2 A, 3 C, 4 D'],
  [SINGLE, 'AB', '1 A, 2 B, 3 C, 4 D'],
  [DOUBLE, 'A', '1 B, 2 C, 3 A, 4 D'],
])('plays %j out although %s withdrew after the first round', async (plan, gone, places) => {
  const day = await StagedEvent.create('ABCD', plan);
  await day.play(1);
  for (const name of gone) await day.mark(name, 'withdrawn');
  await day.play();
  const walkovers = day.matches().filter(({ round, pair }) => round > 1 && pair.includes('A'));
  expect(new Set(walkovers.map(({ tableId }) => tableId))).toEqual(new Set([null]));
  expect(day.places()).toBe(places);
});

it('lets the teams still in share the place when a bracket is ended now', async () => {
  const day = await StagedEvent.create('ABCD', { kind: 'single-elimination' });
  await day.play(1);
  await day.event.run(changeStage, day.stages()[0].id, { ended: true });
  expect(day.places()).toBe('1 A, 1 B, 3 C, 3 D');
});

describe('swapping two teams of a draft', () => {
  async function swap({ event }: StagedEvent, ...names: string[]) {
    const [roundId] = await event.draft();
    const teamIds = names.map((name) => event.team(name).id);
    return event.run(swapTeams, roundId, { teamIds });
  }

  it("changes a bracket's first round, and the bracket follows", async () => {
    const day = await StagedEvent.create('ABCD', SINGLE);
    await swap(day, 'B', 'D');
    expect(day.pairs(1)).toBe('AB CD');
    await day.event.undo();
    expect(day.pairs(1)).toBe('AD BC');
    await swap(day, 'B', 'D');
    await day.play();
    expect(day.places()).toBe('1 A, 2 C, 3 B, 4 D');
    const { sides } = day.view().stages[0].bracket.sections[0].columns[0].matches[0];
    expect(sides.map(({ team }) => `${team.name} ${team.seed}`)).toEqual(['A 1', 'B 2']);
  });

  it('can give a bye to another team', async () => {
    const day = await StagedEvent.create('ABC', SINGLE);
    await swap(day, 'A', 'C');
    await day.play();
    expect([day.pairs(1), day.pairs(2)]).toEqual(['AB', 'AC']);
  });

  it('is forgotten when the round is paired again', async () => {
    const day = await StagedEvent.create('ABCD', SINGLE);
    await swap(day, 'B', 'D');
    await day.event.draft({ ...day.event.nextRounds(), again: true });
    await day.event.publish();
    expect(day.pairs(1)).toBe('AD BC');
  });

  it("is refused in a bracket's later rounds, and in a pool", async () => {
    const [bracket, pool] = [
      await StagedEvent.create('ABCD', SINGLE),
      await StagedEvent.create('ABCD', { kind: 'round-robin' }),
    ];
    await bracket.play(1);
    await expectRefusal(swap(bracket, 'A', 'C'), 'conflict', /the results decide/);
    await expectRefusal(swap(pool, 'A', 'C'), 'conflict', /the seeding decides/);
  });
});

it('keeps a replayed final on the floor beside a stage that has gone further', async () => {
  const day = await StagedEvent.create(
    'ABCDEFGH',
    { kind: 'round-robin', pools: 4 },
    { kind: 'single-elimination', takes: { kind: 'top-of-pools', count: 1 } },
    { kind: 'swiss', takes: { kind: 'rest' }, plannedRounds: 3 },
  );
  const finals = () => day.event.floor().matches.filter(({ title }) => title === 'Final');
  await day.play();
  expect(finals()).toEqual([]);
  const { pair } = day.matches().find(({ title }) => title === 'Semifinal');
  await day.enter(`${pair[1]} 30–10 ${pair[0]}`, { bracket: 'replay' });
  await day.play();
  expect(finals()).toMatchObject([{ result: { kind: 'played' } }]);
});

it('keeps a draft that an earlier release named in other words, and brings it into line', async () => {
  const day = await StagedEvent.create('ABCDEFGH', SINGLE);
  await day.play(1);
  await day.event.draft();
  const draftOf = () => day.stages()[0].rounds.find(({ number }) => number === 2);
  const { id } = draftOf();
  await day.event.run(
    (transaction) => transaction.update('rounds', id, { name: 'Semi-finals', nameMessage: null }),
    {},
  );
  await day.enter('H 30–10 A');
  expect(draftOf()).toMatchObject({ id, stale: false });
});
