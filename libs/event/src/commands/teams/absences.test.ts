import type { DeskMatch } from '@plunge/contracts';
import { MemoryEvent } from '../../testing/memory-event';
import { expectRefusal } from '../../testing/refused';
import { setStages } from '../play/set-stages';
import { enterResult, replayMatch } from '../results/corrections';
import { excuse } from './absences';
import { checkIn, closeCheckIn } from './check-in';
import { addLateMatch } from './late-match';
import { changeTeam } from './teams';

const late = (name: string) => ({ name, status: 'late' as const });
const ids = (event: MemoryEvent, ...names: string[]) => names.map((name) => event.team(name).id);
const statuses = (event: MemoryEvent) => event.desk().teams.map(({ status }) => status);
const matches = (event: MemoryEvent) => event.floor().matches;
const placed = (round: DeskMatch[]) => round.flatMap(({ a, b }) => (b ? [a, b] : [a])).sort();
const seat = (event: MemoryEvent, roundId: string, teamIds: unknown[], anyway?: boolean) =>
  event.run(addLateMatch, roundId, { teamIds, anyway });

function rowOf(event: MemoryEvent, id: string | null) {
  const { name } = event.desk().teams.find((team) => team.id === id) ?? {};
  return event.standings().find(({ team }: { team: string }) => team === name);
}

describe('check-in', () => {
  it('makes late only those who are still expected, and pairs the rest', async () => {
    const event = await MemoryEvent.create(['A', 'B', 'C', 'D', { name: 'E', status: 'withdrawn' }]);
    await event.run(checkIn, { teamIds: ids(event, 'A', 'B', 'E'), status: 'present' });
    await event.run(closeCheckIn);
    expect(statuses(event)).toEqual(['present', 'present', 'late', 'late', 'withdrawn']);
    await event.undo();
    expect(statuses(event)).toEqual(['present', 'present', 'expected', 'expected', 'withdrawn']);
    await event.run(closeCheckIn);
    await event.publish();
    expect(placed(matches(event))).toEqual(ids(event, 'A', 'B').sort());
  });

  it("checks in nobody if one of the teams is another event's", async () => {
    const [event, other] = [await MemoryEvent.create(['A', 'B']), await MemoryEvent.create(['C'])];
    const teamIds = [...ids(event, 'A'), ...ids(other, 'C')];
    await expectRefusal(event.run(checkIn, { teamIds, status: 'present' }), 'not-found');
    expect(statuses(event)).toEqual(['expected', 'expected']);
  });
});

describe('a match whose only sheet breaks a rule', () => {
  it('has been played, so a team that leaves is neither excused from it nor forfeits it', async () => {
    const event = await MemoryEvent.create(['A', 'B']);
    await event.publish();
    const phone = event.phone();
    // The second game cannot end in a tie.
    await phone.send(event.tapped(phone.newSheet(), 'a', 'tie', 'submit'));
    const { id } = event.team('A');
    await expectRefusal(event.run(excuse, id, { round: 1 }), 'conflict');
    await event.run(changeTeam, id, { status: 'withdrawn' });
    expect(matches(event)).toMatchObject([{ result: null, doubts: [{ kind: 'broken' }] }]);
  });
});

describe('a team that comes while a round is running', () => {
  it('leaves its tables untouched, and the next round places every team', async () => {
    const event = await MemoryEvent.create(['A', 'B', 'C', 'D']);
    await event.publish();
    const phone = event.phone();
    await phone.send(event.tapped(phone.newSheet(), 'a'));
    const before = matches(event);
    await event.addTeams([{ name: 'E' }]);
    expect(matches(event)).toEqual(before);

    const [second] = await event.draft();
    const floor = matches(event);
    expect(floor.filter(({ roundId }) => roundId !== second)).toEqual(before);
    expect(placed(floor.filter(({ roundId }) => roundId === second))).toEqual(
      ids(event, 'A', 'B', 'C', 'D', 'E').sort(),
    );
  });

  it('can play the team with the bye, at a table of their own, and that can be undone', async () => {
    const event = await MemoryEvent.create(['A', 'B', 'C', 'D', 'E', late('F')]);
    const [roundId] = await event.publish();
    const before = matches(event);
    const pair = [event.team('F').id, before.find(({ b }) => b === null)?.a];
    const { table } = await seat(event, roundId, pair);

    const after = matches(event);
    expect(after).toEqual(expect.arrayContaining(before.filter(({ b }) => b)));
    expect(new Set(after.map(({ tableId }) => tableId).filter(Boolean)).size).toBe(3);
    expect(after).toHaveLength(3);
    const [{ teams }] = event.phone(table).view().matches;
    expect([teams.a.id, teams.b.id]).toEqual(pair);
    expect(event.team('F').status).toBe('present');

    await event.undo();
    expect(matches(event)).toEqual(before);
    expect(event.team('F').status).toBe('late');
  });

  it('goes to a table that has had no match this round, if there is one', async () => {
    const event = await MemoryEvent.create([...'ABCDEFGHIJKL', late('Y'), late('Z')]);
    const [roundId] = await event.publish();
    await event.finishRound();
    await seat(event, roundId, ids(event, 'Y', 'Z'));
    expect(new Set(matches(event).map(({ tableId }) => tableId)).size).toBe(7);
  });

  it('can play another late team, and only once', async () => {
    const event = await MemoryEvent.create(['A', 'B', late('C'), late('D')]);
    const [roundId] = await event.publish();
    const pair = ids(event, 'C', 'D');
    await seat(event, roundId, pair);
    await expectRefusal(seat(event, roundId, pair), 'conflict');
    expect(matches(event)).toHaveLength(2);
  });

  it('is refused a team that is playing, itself, and a past round; and is warned of a rematch', async () => {
    const event = await MemoryEvent.create(['A', 'B', 'C', 'D']);
    const [first] = await event.publish();
    const [{ a, b }, { a: playing }] = matches(event);
    await event.finishRound();
    await event.run(checkIn, { teamIds: [a, b], status: 'late' });
    const [second] = await event.publish();
    await expectRefusal(seat(event, second, [a, playing]), 'conflict', /already has a match/);
    await expectRefusal(seat(event, second, [a, a]), 'bad-input', /two different/);
    await expectRefusal(seat(event, first, [a, b]), 'conflict', /not the round/);
    await expectRefusal(seat(event, second, [a, b]), 'conflict', /already played/);
    expect(await seat(event, second, [a, b], true)).toEqual({ table: expect.any(Number), wave: 1 });
  });
});

describe('an excused team', () => {
  it('sits out one round, and is then paired again by itself', async () => {
    const event = await MemoryEvent.create(['A', 'B', 'C', 'D', 'E']);
    const [id] = ids(event, 'E');
    await event.run(excuse, id, { round: 1 });
    await event.publish();
    expect(placed(matches(event))).not.toContain(id);
    await event.finishRound();
    expect(rowOf(event, id)).toMatchObject({ points: 20, wins: 0, losses: 0 });
    await event.publish();
    expect(placed(matches(event))).toContain(id);
  });

  it('that was paired leaves its opponent a bye, until that is undone', async () => {
    const event = await MemoryEvent.create(['A', 'B', 'C', 'D']);
    await event.publish();
    const before = matches(event);
    const [{ a, b }, other] = before;
    await event.run(excuse, a, { round: 1 });
    expect(matches(event)).toEqual([other, expect.objectContaining({ a: b, b: null })]);
    await event.undo();
    expect(matches(event)).toEqual(before);

    await event.run(excuse, a, { round: 1 });
    await event.finishRound();
    expect(rowOf(event, a)).toMatchObject({ points: 20, wins: 0, losses: 0 });
    expect(rowOf(event, b)).toMatchObject({ points: 30, wins: 1 });
  });

  it('cannot lose games that it has played that way', async () => {
    const event = await MemoryEvent.create(['A', 'B']);
    await event.publish();
    const phone = event.phone();
    await phone.send(event.tapped(phone.newSheet(), 'b'));
    await expectRefusal(event.run(excuse, event.team('A').id, { round: 1 }), 'conflict', /games scored/);
  });

  async function staged(kind: string) {
    const event = await MemoryEvent.create(['A', 'B', 'C', 'D']);
    await event.run(setStages, event.desk().divisions[0].id, { stages: [{ kind }] });
    await event.publish();
    return {
      event,
      excuseA: (round: number) => event.run(excuse, event.team('A').id, { round }),
    };
  }

  it('in a pool has its match called off, now or in the next round', async () => {
    const { event, excuseA } = await staged('round-robin');
    const voids = () => matches(event).filter(({ result }) => result?.kind === 'void');
    await excuseA(2);
    await excuseA(1);
    expect(placed(voids())).toContain(event.team('A').id);
    await event.finishRound();
    await event.publish();
    expect(placed(voids())).toContain(event.team('A').id);
  });

  it('has no place in a bracket', async () => {
    await expectRefusal((await staged('single-elimination')).excuseA(1), 'conflict', /Enter a forfeit/);
  });
});

describe('a team that withdraws', () => {
  it('forfeits a match that it has not begun, and is ranked again once reinstated', async () => {
    const event = await MemoryEvent.create(['A', 'B', 'C', 'D']);
    await event.publish();
    const [{ a, b }] = matches(event);
    await event.run(changeTeam, a, { status: 'withdrawn' });
    await event.undo();
    expect(matches(event)[0].result).toBeNull();

    await event.run(changeTeam, a, { status: 'withdrawn' });
    await event.finishRound();
    expect(rowOf(event, a)).toMatchObject({ rank: null, points: 0 });
    expect(rowOf(event, b)).toMatchObject({ wins: 1, points: 30 });
    await event.publish();
    await event.finishRound();
    await event.run(changeTeam, a, { status: 'present' });
    expect(rowOf(event, a)).toMatchObject({ rank: expect.any(Number), points: 20, losses: 1 });
  });

  it('leaves a match with games scored to be finished', async () => {
    const event = await MemoryEvent.create(['A', 'B']);
    await event.publish();
    const phone = event.phone();
    await phone.send(event.tapped(phone.newSheet(), 'a'));
    await event.run(changeTeam, event.team('A').id, { status: 'withdrawn' });
    expect(matches(event)[0]).toMatchObject({ result: null, progress: { points: { a: 10, b: 0 } } });
  });
});

describe('two teams of one match that are both away', () => {
  const withdraw = (event: MemoryEvent, id: string) => event.run(changeTeam, id, { status: 'withdrawn' });
  const sitOut = (event: MemoryEvent, id: string) => event.run(excuse, id, { round: 1 });
  const LOSS = { points: 0, wins: 0, losses: 1 };
  const MISSED = { points: 0, wins: 0, losses: 0 };
  const EXCUSED = { ...MISSED, points: 20 };

  async function published() {
    const event = await MemoryEvent.create(['A', 'B', 'C', 'D']);
    await event.publish();
    const [match, other] = matches(event);
    const enter = ({ id, revision }: DeskMatch, ending: object) =>
      event.correct(enterResult(id, { revision, ending }));
    const rows = () => [rowOf(event, match.a), rowOf(event, match.b)];
    return { event, match, other, enter, rows };
  }

  it('each have a loss and no points for "Neither came"', async () => {
    const { event, match, enter, rows } = await published();
    await enter(match, { kind: 'forfeit', absent: 'both' });
    await event.finishRound();
    expect(rows()).toMatchObject([LOSS, LOSS]);
  });

  it.each([
    ['withdraw', withdraw, withdraw, [LOSS, LOSS]],
    ['are excused', sitOut, sitOut, [EXCUSED, EXCUSED]],
    ['withdraw and are excused', withdraw, sitOut, [MISSED, EXCUSED]],
    ['are excused and withdraw', sitOut, withdraw, [EXCUSED, MISSED]],
  ])(
    'get no win when they %s in turn, before or after the other tables finish',
    async (_, first, second, expected) => {
      for (const lastTable of [false, true]) {
        const { event, match, other, enter, rows } = await published();
        if (lastTable) await enter(other, { kind: 'played', points: { a: 30, b: 10 } });
        await first(event, match.a);
        await second(event, match.b);
        await event.finishRound();
        expect(rows()).toMatchObject(expected);
      }
    },
  );

  it('get no win from a replay of an earlier round', async () => {
    const { event, match } = await published();
    await event.finishRound();
    await event.publish();
    await event.finishRound();
    await event.correct(replayMatch(match.id, { revision: 1, reason: 'A card was missing' }));
    await withdraw(event, match.a);
    await withdraw(event, match.b);
    const params = { eventId: event.id, roundId: match.roundId };
    const round = event.view('desk/{eventId}/rounds/{roundId}', { ...params });
    expect(round.matches.find(({ a }) => a === match.a).result).toMatchObject({ absent: 'both' });
  });

  it('are told apart from a team that won by forfeit, and left after the round', async () => {
    const { event, match, rows } = await published();
    await withdraw(event, match.a);
    await event.finishRound();
    await withdraw(event, match.b);
    expect(rows()).toMatchObject([LOSS, { points: 30, wins: 1 }]);
  });

  it('give no win to a late team whose opponent withdraws', async () => {
    const { event, match, rows } = await published();
    await event.run(changeTeam, match.b, { status: 'late' });
    await withdraw(event, match.a);
    await event.finishRound();
    expect(rows()).toMatchObject([MISSED, EXCUSED]);
  });
});
