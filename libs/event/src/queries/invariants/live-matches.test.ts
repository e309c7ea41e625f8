import { clockPhase, timeLeft } from '@plunge/tournament';
import { workClock } from '../../commands/clock/work-clock';
import { publishRounds } from '../../commands/play/rounds';
import { callWave, moveMatch } from '../../commands/play/seating';
import { setTableLimit } from '../../commands/play/tables-in-use';
import { enterResult, replayMatch } from '../../commands/results/corrections';
import { addLateMatch } from '../../commands/teams/late-match';
import { MemoryEvent } from '../../testing/memory-event';
import { expectRefusal } from '../../testing/refused';
import { enterWave, places, teamsNamed } from '../../testing/seated';
import { liveMatches } from '../play/live-matches';

const MINUTE = 60_000;

async function published(teams: Parameters<typeof MemoryEvent.create>[0], limit: number | null = null) {
  const event = await MemoryEvent.create(teams);
  event.freezeTime();
  await event.run(setTableLimit, { limit });
  const roundIds = await event.publish();
  await event.run(workClock, { action: 'start' });
  return { event, roundIds, matches: event.floor().matches };
}

const replay = (event: MemoryEvent, { id }: { id: string }, revision = 1) =>
  event.correct(replayMatch(id, { revision, reason: 'A card was missing' }));

function clockAt(event: MemoryEvent, table: number) {
  const { clock } = event.phone(table).view().matches.at(-1) ?? {};
  return clock && `${clockPhase(clock, event.now)} ${timeLeft(clock, event.now) / MINUTE}`;
}

/** `round.wave` for each live match. */
function live({ facts }: MemoryEvent) {
  return liveMatches(facts).map(({ roundId, wave }) => `${facts.rounds.get(roundId)?.number}.${wave}`);
}

describe('a replay', () => {
  it.each([5, 20])('gets a whole clock of its own %i minutes into the round', async (minutes) => {
    const { event, matches } = await published(teamsNamed(4));
    event.pass(minutes);
    await replay(event, matches[0], 0);
    event.pass(1);
    expect(clockAt(event, 1)).toBe('ready 18');
    await event.run(workClock, { action: 'start' });
    event.pass(2);
    await event.run(workClock, { action: 'pause-all', secondsAgo: 60 });
    expect(clockAt(event, 1)).toBe('paused 17');
    expect(clockAt(event, 2)).toBe(minutes === 5 ? 'paused 11' : 'over -4');
  });

  it('gives the public its clock once it is the only match left', async () => {
    const { event, matches } = await published(teamsNamed(4));
    event.pass(20);
    await event.finishRound();
    await replay(event, matches[0]);
    const params = { slug: event.slug, divisionId: event.desk().divisions[0].id };
    const round = event.view('public/{slug}/{divisionId}/round', { ...params });
    expect(round?.clock).toEqual({ duration: 18 * MINUTE, spent: 0, runningSince: null });
  });

  it.each([
    ['a free table', 6, ['2:1', '2:2']],
    ['a later wave, with no table free', 8, ['2:1', '2:2', '3:1']],
  ])('of wave 1 goes to %s while wave 2 plays', async (_where, teams, expected) => {
    const { event, roundIds, matches } = await published(teamsNamed(teams), 2);
    await enterWave(event, 1);
    await event.run(callWave, { roundIds, wave: 2 });
    const { tableId } = event.floor().matches.find(({ wave }) => wave === 2) ?? {};
    await replay(event, matches.find((match) => match.tableId === tableId) ?? matches[0]);
    expect(places(event).map((place) => place.replace(/^3:./, '3:1'))).toEqual(expected);
    expect(live(event)).toEqual(['1.2', '1.2']);
  });

  it('of an earlier round waits until its teams have finished the next', async () => {
    const { event, matches } = await published(teamsNamed(4));
    await event.finishRound();
    await event.publish();
    await expectRefusal(
      replay(event, matches[0]),
      'conflict',
      /^Team \d would be in two matches at once\. Its match in round 2, at table \d, needs a result first\.$/,
    );
    await event.finishRound();
    await replay(event, matches[0]);
    expect(live(event)).toEqual(['1.1']);
  });

  it('is undone whole', async () => {
    const { event, matches } = await published(teamsNamed(4));
    event.pass(5);
    await replay(event, matches[0], 0);
    await event.undo();
    expect(event.floor().matches).toEqual(matches);
  });
});

it('gives a late match its own clock only when time is up', async () => {
  for (const [minutes, expected] of [
    [5, 'running 13'],
    [19, 'ready 18'],
  ] as const) {
    const { event, roundIds } = await published(teamsNamed(2));
    event.pass(minutes);
    await event.addTeams([{ name: 'Late' }, { name: 'Later' }]);
    const teamIds = [event.team('Late').id, event.team('Later').id];
    await event.run(addLateMatch, roundIds[0], { teamIds });
    expect(clockAt(event, 2)).toBe(expected);
  }
});

it('moves a match whose result is removed off a table that the next wave has', async () => {
  const { event, roundIds, matches } = await published(teamsNamed(4), 1);
  await enterWave(event, 1);
  await event.run(callWave, { roundIds, wave: 2 });
  await event.correct(
    enterResult(matches[0].id, {
      revision: 1,
      ending: null,
      reason: 'Wrong table',
    }),
  );
  expect(places(event)).toEqual(['2:1', '3:1']);
});

it('leaves a match that has no result at its table when its result is removed', async () => {
  const { event, roundIds, matches } = await published(teamsNamed(4), 1);
  await event.run(callWave, { roundIds, wave: 2 });
  const before = event.floor().matches;
  for (const { id } of matches) await event.correct(enterResult(id, { revision: 0, ending: null }));
  expect(event.floor().matches).toEqual(before);
  expect((await event.history())[0].summary).toBe('Called wave 2.');
});

it('keeps a wave or a round that is called early in line behind the match that is still out', async () => {
  const { event, roundIds } = await published(teamsNamed(4), 1);
  await event.run(callWave, { roundIds, wave: 2 });
  expect(live(event)).toEqual(['1.1']);
  expect(event.floor().matches.map(({ inLine }) => inLine)).toEqual([false, true]);
  await enterWave(event, 1);
  await event.publish();
  expect(live(event)).toEqual(['1.2']);
});

it('refuses an undo or a move that would give a table a second match', async () => {
  const { event, roundIds, matches } = await published(teamsNamed(8), 2);
  await event.run(callWave, { roundIds, wave: 2 });
  const move = event.run(moveMatch, matches[0].id, { tableId: matches[1].tableId });
  await expectRefusal(move, 'conflict', /^Table \d would have two matches at once\./);
  await enterWave(event, 1);
  await expectRefusal(event.undo(), 'conflict');
  expect(live(event)).toEqual(['1.2', '1.2']);
});

it('puts off a match that two rounds seated at one table in the wave that is called', async () => {
  const event = await MemoryEvent.create(
    teamsNamed(8).map((name, index) => ({ name, division: index < 4 ? 'Junior' : 'Senior' })),
  );
  event.freezeTime();
  await event.run(setTableLimit, { limit: 1 });
  const roundIds: string[] = [];
  for (const round of event.nextRounds().rounds) {
    const drafted = await event.draft({ rounds: [round] });
    await event.run(publishRounds, { roundIds: drafted });
    roundIds.push(...drafted);
  }
  await enterWave(event, 1);
  await event.run(callWave, { roundIds, wave: 2 });
  expect(places(event)).toEqual(['2:1', '3:1']);
});
