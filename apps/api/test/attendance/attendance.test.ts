import type { DeskMatch } from '@plunge/contracts';
import { readResults } from '@plunge/spreadsheets';
import { tapped, type TestEvent } from '../support/test-event';
import { useServer } from '../support/test-server';

const server = useServer();
const late = (name: string) => ({ name, status: 'late' as const });
const ids = (event: TestEvent, ...names: string[]) =>
  Promise.all(names.map(async (name) => (await event.team(name)).id));
const statuses = async (event: TestEvent) => (await event.desk()).teams.map(({ status }) => status);
const matches = async (event: TestEvent) => (await event.floor()).matches;
const placed = (round: DeskMatch[]) => round.flatMap(({ a, b }) => (b ? [a, b] : [a])).sort();
const seat = (event: TestEvent, roundId: string, teamIds: unknown[], anyway?: boolean) =>
  event.send('POST', `rounds/${roundId}/matches`, { teamIds, anyway });

async function undo(event: TestEvent) {
  const [last] = (await event.ok('GET', 'history')).actions;
  await event.ok('POST', `history/${last.id}/undo`);
}

async function rowOf(event: TestEvent, id: string | null) {
  const { name } = (await event.desk()).teams.find((team) => team.id === id) ?? {};
  return (await event.standings()).find(({ team }: { team: string }) => team === name);
}

describe('check-in', () => {
  it('makes late only those who are still expected, and pairs the rest', async () => {
    const event = await server.event(['A', 'B', 'C', 'D', { name: 'E', status: 'withdrawn' }]);
    await event.ok('POST', 'check-in', { teamIds: await ids(event, 'A', 'B', 'E'), status: 'present' });
    await event.ok('POST', 'check-in/close');
    expect(await statuses(event)).toEqual(['present', 'present', 'late', 'late', 'withdrawn']);
    await undo(event);
    expect(await statuses(event)).toEqual(['present', 'present', 'expected', 'expected', 'withdrawn']);
    await event.ok('POST', 'check-in/close');
    await event.publish();
    expect(placed(await matches(event))).toEqual((await ids(event, 'A', 'B')).sort());
  });

  it("checks in nobody if one of the teams is another event's", async () => {
    const [event, other] = [await server.event(['A', 'B']), await server.event(['C'])];
    const teamIds = [...(await ids(event, 'A')), ...(await ids(other, 'C'))];
    expect((await event.send('POST', 'check-in', { teamIds, status: 'present' })).status).toBe(404);
    expect(await statuses(event)).toEqual(['expected', 'expected']);
  });
});

describe('a match whose only sheet breaks a rule', () => {
  it('has been played, so a team that leaves is neither excused from it nor forfeits it', async () => {
    const event = await server.event(['A', 'B']);
    await event.publish();
    const phone = await event.phone();
    // The second game cannot end in a tie.
    await phone.send(tapped(await phone.newSheet(), 'a', 'tie', 'submit'));
    const { id } = await event.team('A');
    expect((await event.send('POST', `teams/${id}/excuse`, { round: 1 })).status).toBe(409);
    await event.ok('PATCH', `teams/${id}`, { status: 'withdrawn' });
    expect(await matches(event)).toMatchObject([{ result: null, doubts: [{ kind: 'broken' }] }]);
  });
});

describe('a team that comes while a round is running', () => {
  it('leaves its tables untouched, and the next round places every team', async () => {
    const event = await server.event(['A', 'B', 'C', 'D']);
    await event.publish();
    const phone = await event.phone();
    await phone.send(tapped(await phone.newSheet(), 'a'));
    const before = await matches(event);
    await event.ok('POST', 'teams', { teams: [{ name: 'E' }] });
    expect(await matches(event)).toEqual(before);

    const [second] = await event.draft();
    const floor = await matches(event);
    expect(floor.filter(({ roundId }) => roundId !== second)).toEqual(before);
    expect(placed(floor.filter(({ roundId }) => roundId === second))).toEqual(
      (await ids(event, 'A', 'B', 'C', 'D', 'E')).sort(),
    );
  });

  it('can play the team with the bye, at a table of their own, and that can be undone', async () => {
    const event = await server.event(['A', 'B', 'C', 'D', 'E', late('F')]);
    const [roundId] = await event.publish();
    const before = await matches(event);
    const pair = [(await event.team('F')).id, before.find(({ b }) => b === null)?.a];
    const { table } = (await seat(event, roundId, pair)).body;

    const after = await matches(event);
    expect(after).toEqual(expect.arrayContaining(before.filter(({ b }) => b)));
    expect(new Set(after.map(({ tableId }) => tableId).filter(Boolean)).size).toBe(3);
    expect(after).toHaveLength(3);
    const [{ teams }] = (await (await event.phone(table)).view()).matches;
    expect([teams.a.id, teams.b.id]).toEqual(pair);
    expect((await event.team('F')).status).toBe('present');

    await undo(event);
    expect(await matches(event)).toEqual(before);
    expect((await event.team('F')).status).toBe('late');
  });

  it('goes to a table that has had no match this round, if there is one', async () => {
    const event = await server.event([...'ABCDEFGHIJKL', late('Y'), late('Z')]);
    const [roundId] = await event.publish();
    await event.finishRound();
    await seat(event, roundId, await ids(event, 'Y', 'Z'));
    expect(new Set((await matches(event)).map(({ tableId }) => tableId)).size).toBe(7);
  });

  it('can play another late team, and only once though two desks ask', async () => {
    const event = await server.event(['A', 'B', late('C'), late('D')]);
    const [roundId] = await event.publish();
    const pair = await ids(event, 'C', 'D');
    const answers = await Promise.all([seat(event, roundId, pair), seat(event, roundId, pair)]);
    expect(answers.map(({ status }) => status < 300).sort()).toEqual([false, true]);
    expect(await matches(event)).toHaveLength(2);
  });

  it('is refused a team that is playing, itself, and a past round; and is warned of a rematch', async () => {
    const event = await server.event(['A', 'B', 'C', 'D']);
    const [first] = await event.publish();
    const [{ a, b }, { a: playing }] = await matches(event);
    await event.finishRound();
    await event.ok('POST', 'check-in', { teamIds: [a, b], status: 'late' });
    const [second] = await event.publish();
    expect((await seat(event, second, [a, playing])).body.message).toContain('already has a match');
    expect((await seat(event, second, [a, a])).body.message).toContain('two different');
    expect((await seat(event, first, [a, b])).body.message).toContain('not the round');
    expect((await seat(event, second, [a, b])).body.message).toContain('already played');
    expect((await seat(event, second, [a, b], true)).body).toEqual({ table: expect.any(Number), wave: 1 });
  });
});

describe('an excused team', () => {
  it('sits out one round, and is then paired again by itself', async () => {
    const event = await server.event(['A', 'B', 'C', 'D', 'E']);
    const [id] = await ids(event, 'E');
    await event.ok('POST', `teams/${id}/excuse`, { round: 1 });
    await event.publish();
    expect(placed(await matches(event))).not.toContain(id);
    await event.finishRound();
    expect(await rowOf(event, id)).toMatchObject({ points: 20, wins: 0, losses: 0 });
    await event.publish();
    expect(placed(await matches(event))).toContain(id);
  });

  it('that was paired leaves its opponent a bye, until that is undone', async () => {
    const event = await server.event(['A', 'B', 'C', 'D']);
    await event.publish();
    const before = await matches(event);
    const [{ a, b }, other] = before;
    await event.ok('POST', `teams/${a}/excuse`, { round: 1 });
    expect(await matches(event)).toEqual([other, expect.objectContaining({ a: b, b: null })]);
    await undo(event);
    expect(await matches(event)).toEqual(before);

    await event.ok('POST', `teams/${a}/excuse`, { round: 1 });
    await event.finishRound();
    expect(await rowOf(event, a)).toMatchObject({ points: 20, wins: 0, losses: 0 });
    expect(await rowOf(event, b)).toMatchObject({ points: 30, wins: 1 });
  });

  it('cannot lose games that it has played that way', async () => {
    const event = await server.event(['A', 'B']);
    await event.publish();
    const phone = await event.phone();
    await phone.send(tapped(await phone.newSheet(), 'b'));
    const { body } = await event.send('POST', `teams/${(await event.team('A')).id}/excuse`, { round: 1 });
    expect(body.message).toContain('games scored');
  });

  async function staged(kind: string) {
    const event = await server.event(['A', 'B', 'C', 'D']);
    await event.ok('PUT', `divisions/${(await event.desk()).divisions[0].id}/stages`, { stages: [{ kind }] });
    await event.publish();
    return {
      event,
      excuse: async (round: number) =>
        event.send('POST', `teams/${(await event.team('A')).id}/excuse`, { round }),
    };
  }

  it('in a pool has its match called off, now or in the next round', async () => {
    const { event, excuse } = await staged('round-robin');
    const voids = async () => (await matches(event)).filter(({ result }) => result?.kind === 'void');
    await excuse(2);
    await excuse(1);
    expect(placed(await voids())).toContain((await event.team('A')).id);
    await event.finishRound();
    await event.publish();
    expect(placed(await voids())).toContain((await event.team('A')).id);
  });

  it('has no place in a bracket', async () => {
    expect((await (await staged('single-elimination')).excuse(1)).body.message).toContain('Enter a forfeit');
  });
});

describe('a team that withdraws', () => {
  it('forfeits a match that it has not begun, and is ranked again once reinstated', async () => {
    const event = await server.event(['A', 'B', 'C', 'D']);
    await event.publish();
    const [{ a, b }] = await matches(event);
    await event.ok('PATCH', `teams/${a}`, { status: 'withdrawn' });
    await undo(event);
    expect((await matches(event))[0].result).toBeNull();

    await event.ok('PATCH', `teams/${a}`, { status: 'withdrawn' });
    await event.finishRound();
    expect(await rowOf(event, a)).toMatchObject({ rank: null, points: 0 });
    expect(await rowOf(event, b)).toMatchObject({ wins: 1, points: 30 });
    await event.publish();
    await event.finishRound();
    await event.ok('PATCH', `teams/${a}`, { status: 'present' });
    expect(await rowOf(event, a)).toMatchObject({ rank: expect.any(Number), points: 20, losses: 1 });
  });

  it('leaves a match with games scored to be finished', async () => {
    const event = await server.event(['A', 'B']);
    await event.publish();
    const phone = await event.phone();
    await phone.send(tapped(await phone.newSheet(), 'a'));
    await event.ok('PATCH', `teams/${(await event.team('A')).id}`, { status: 'withdrawn' });
    expect((await matches(event))[0]).toMatchObject({ result: null, progress: { points: { a: 10, b: 0 } } });
  });
});

describe('two teams of one match that are both away', () => {
  const withdraw = (event: TestEvent, id: string) =>
    event.ok('PATCH', `teams/${id}`, { status: 'withdrawn' });
  const excuse = (event: TestEvent, id: string) => event.ok('POST', `teams/${id}/excuse`, { round: 1 });
  const LOSS = { points: 0, wins: 0, losses: 1 };
  const MISSED = { points: 0, wins: 0, losses: 0 };
  const EXCUSED = { ...MISSED, points: 20 };

  async function published() {
    const event = await server.event(['A', 'B', 'C', 'D']);
    await event.publish();
    const [match, other] = await matches(event);
    const enter = ({ id, revision }: DeskMatch, ending: object) =>
      event.ok('POST', `matches/${id}/results`, { revision, ending });
    const rows = async () => [await rowOf(event, match.a), await rowOf(event, match.b)];
    return { event, match, other, enter, rows };
  }

  it('each have a loss and no points for "Neither came", also by way of a results file', async () => {
    const { event, match, enter, rows } = await published();
    await enter(match, { kind: 'forfeit', absent: 'both' });
    await event.finishRound();
    expect(await rows()).toMatchObject([LOSS, LOSS]);
    const csv = await event.organizer.download(`public/events/${event.slug}/results.csv`);
    const teams = [...'ABCD'].map((name) => ({ name, division: '' }));
    expect((await readResults(csv, teams)).meetings.map(({ kind }) => kind).sort()).toEqual([
      'neither-came',
      'played',
    ]);
  });

  it.each([
    ['withdraw', withdraw, withdraw, [LOSS, LOSS]],
    ['are excused', excuse, excuse, [EXCUSED, EXCUSED]],
    ['withdraw and are excused', withdraw, excuse, [MISSED, EXCUSED]],
    ['are excused and withdraw', excuse, withdraw, [EXCUSED, MISSED]],
  ])(
    'get no win when they %s in turn, before or after the other tables finish',
    async (_, first, second, expected) => {
      for (const lastTable of [false, true]) {
        const { event, match, other, enter, rows } = await published();
        if (lastTable) await enter(other, { kind: 'played', points: { a: 30, b: 10 } });
        await first(event, match.a);
        await second(event, match.b);
        await event.finishRound();
        expect(await rows()).toMatchObject(expected);
      }
    },
  );

  it('get no win from a replay of an earlier round', async () => {
    const { event, match } = await published();
    await event.finishRound();
    await event.publish();
    await event.finishRound();
    await event.ok('POST', `matches/${match.id}/replay`, { revision: 1, reason: 'A card was missing' });
    await withdraw(event, match.a);
    await withdraw(event, match.b);
    const params = { eventId: event.id, roundId: match.roundId };
    const round = await event.organizer.snapshot('desk/{eventId}/rounds/{roundId}', params);
    expect(round.matches.find(({ a }) => a === match.a).result).toMatchObject({ absent: 'both' });
  });

  it('are told apart from a team that won by forfeit, and left after the round', async () => {
    const { event, match, rows } = await published();
    await withdraw(event, match.a);
    await event.finishRound();
    await withdraw(event, match.b);
    expect(await rows()).toMatchObject([LOSS, { points: 30, wins: 1 }]);
  });

  it('give no win to a late team whose opponent withdraws', async () => {
    const { event, match, rows } = await published();
    await event.ok('PATCH', `teams/${match.b}`, { status: 'late' });
    await withdraw(event, match.a);
    await event.finishRound();
    expect(await rows()).toMatchObject([MISSED, EXCUSED]);
  });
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
