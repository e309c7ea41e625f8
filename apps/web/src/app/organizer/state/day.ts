import type { DeskDivision, DeskMatch, DeskRound, DeskStage, DeskTeam } from '@plunge/contracts';
import { messageOf, msg, type Message } from '@plunge/i18n';
import { clockPhase, isBracket, tableClock, type Clock } from '@plunge/tournament';
import { waitingMatches } from './waves';

/** An unfinished match that is played against the clock, with the clock that its table shows. */
export interface TimedTable {
  match: DeskMatch;
  round: DeskRound;
  clock: Clock;
}

/** Where the day stands, across all divisions. */
export interface Day {
  drafts: DeskRound[];
  /** Each division's latest published round: two where stages play side by side, and none once it has ended before the others. */
  current: DeskRound[];
  /** Those of them that are still being played against the clock or, failing any, the earlier rounds that are. */
  timed: DeskRound[];
  /** Every table that is on a clock, whatever its wave or round. */
  tables: TimedTable[];
  /** Published matches, byes among them. */
  matches: DeskMatch[];
  /** Those at the tables now. */
  unfinished: DeskMatch[];
  /** Those of waves that have yet to be called. */
  waiting: DeskMatch[];
  /** Those whose sheets are in doubt, whether or not they have a result meanwhile. */
  inReview: DeskMatch[];
  /** The next round of each stage that can be paired now, and has two teams to play it. */
  toPair: { stageId: string; number: number; name: string | null; nameMessage?: Message | null }[];
  /** Those of brackets that have fallen behind, as after a replay, and need not wait for the other tables. */
  behind: (Day['toPair'][number] & { division: Message })[];
  /** Those stages that would be beginning, after another. */
  beginning: DeskStage[];
  /** A bracket waits for the organizer to settle a clash or a level match. */
  undecided: boolean;
  /** Only a lot would say who goes on to the next stage, and the organizer has not answered yet. */
  tied: boolean;
  plannedRounds: number;
  /** The names of the divisions, or of their stages, that have rounds left and too few teams for them. */
  shortOfTeams: Message[];
}

export type Step =
  | 'add-teams'
  | 'pair'
  | 'pair-again'
  | 'publish'
  | 'start'
  | 'resume'
  | 'wait'
  | 'next-wave'
  | 'decide'
  | 'break-tie'
  | 'awards';

export function dayOf(
  divisions: readonly DeskDivision[],
  teams: readonly DeskTeam[],
  floor: readonly DeskMatch[],
): Day {
  const stages = divisions.flatMap((division) => division.stages.map((stage) => ({ ...stage, division })));
  const drafts = stages.flatMap(({ rounds }) => rounds.filter(({ published }) => !published));
  const latest = divisions.flatMap((division) =>
    currentRounds(division, floor).map((round) => ({
      round,
      isLast: round.number >= lastRound(division.stages),
    })),
  );
  const reached = Math.max(...latest.map(({ round }) => round.number));
  const since = furthestCall(latest.map(({ round }) => round));
  // A division that has ended has given up its tables to those that play on.
  const ended = latest.flatMap(({ round, isLast }) =>
    isLast && round.calledAt < since && !isUnfinished(round, floor) ? round.id : [],
  );
  const current = latest.flatMap(({ round }) => (ended.includes(round.id) ? [] : round));
  const published = new Set(
    stages.flatMap(({ rounds }) => rounds.filter((round) => round.published).map(({ id }) => id)),
  );
  const matches = floor.filter(
    ({ roundId, doubts }) => published.has(roundId) && (!ended.includes(roundId) || doubts.length > 0),
  );
  const toPlay = matches.filter(({ b, result }) => b !== null && result === null);
  const rounds = stages.flatMap((stage) => stage.rounds);
  const waiting = waitingMatches(rounds, toPlay);
  const unfinished = toPlay.filter((match) => !waiting.includes(match));
  const tables = unfinished.flatMap((match) => {
    const round = rounds.find(({ id }) => id === match.roundId);
    return round?.target === null ? { match, round, clock: tableClock(match, round) } : [];
  });
  const timed = [...new Set(tables.map(({ round }) => round))];

  const open = stages.filter(
    ({ rounds, state, nextRound }) =>
      (nextRound ?? state === 'ready') && rounds.every((round) => round.published),
  );
  const playing = ({ division, teamIds, nextRound }: (typeof stages)[number]): number => {
    const members = teamIds && new Set(teamIds);
    return teams.filter(
      ({ id, divisionId, status, excusedRound }) =>
        (members ? members.has(id) : divisionId === division.id) &&
        !(nextRound && excusedRound === nextRound.number) &&
        (status === 'expected' || status === 'present'),
    ).length;
  };

  // A pool or a bracket plays on however few are left, by forfeits.
  const pairable = open.filter((stage) => stage.nextRound && (stage.kind !== 'swiss' || playing(stage) >= 2));

  return {
    drafts,
    current,
    timed: timed.some((round) => current.includes(round))
      ? current.filter((round) => timed.includes(round))
      : timed,
    tables,
    matches,
    unfinished,
    waiting,
    inReview: matches.filter(({ doubts }) => doubts.length > 0),
    toPair: pairable.flatMap(({ id, nextRound }) => (nextRound ? { stageId: id, ...nextRound } : [])),
    behind: pairable.flatMap(({ id, kind, rounds, nextRound, division }) =>
      isBracket({ kind }) &&
      nextRound &&
      rounds.length > 0 &&
      (nextRound.number <= reached || rounds.some((round) => isUnfinished(round, floor)))
        ? { stageId: id, ...nextRound, division: messageOf(division, 'name') }
        : [],
    ),
    beginning: pairable.filter(({ state, firstRound }) => state === 'ready' && firstRound > 1),
    undecided: stages.some(({ clash, levelMatches }) => clash ?? levelMatches.length > 0),
    tied: stages.some(({ cut }) => cut?.ties.some(({ method }) => method === null)),
    plannedRounds: lastRound(stages),
    shortOfTeams: open
      .filter((stage) => !pairable.includes(stage) && playing(stage) < 2)
      .filter(({ division }) => teams.some(({ divisionId }) => divisionId === division.id))
      .map((stage) => {
        const division = messageOf(stage.division, 'name');
        return stage.division.stages.length > 1
          ? msg('frame.stageOfDivision', { stage: messageOf(stage, 'name'), division })
          : division;
      }),
  };
}

/** The one thing for the organizer to do now. */
export function nextStep(day: Day, now: number): Step {
  const { drafts, current, tables, unfinished, waiting, toPair, undecided } = day;
  if (drafts.length > 0 && waiting.length === 0) {
    if (day.tied) return 'break-tie';
    return drafts.some(({ stale }) => stale) ? 'pair-again' : 'publish';
  }
  const phases = tables.map(({ clock }) => clockPhase(clock, now));
  if (phases.includes('paused')) return 'resume';
  if (phases.includes('ready')) return 'start';
  if (unfinished.length > 0) return 'wait';
  if (waiting.length > 0) return 'next-wave';
  if (undecided) return 'decide';
  if (toPair.length > 0) return 'pair';
  return current.length > 0 ? 'awards' : 'add-teams';
}

function currentRounds({ stages }: DeskDivision, floor: readonly DeskMatch[]): DeskRound[] {
  const rounds = stages.flatMap((stage) => stage.rounds.filter(({ published }) => published).slice(-1));
  return rounds.filter((round) => round.calledAt >= furthestCall(rounds) || isUnfinished(round, floor));
}

/** When the highest-numbered round was called. A replayed bracket may have called a lower one since. */
function furthestCall(rounds: readonly DeskRound[]): number {
  const furthest = Math.max(...rounds.map(({ number }) => number));
  return Math.min(...rounds.filter(({ number }) => number === furthest).map(({ calledAt }) => calledAt));
}

function isUnfinished({ id }: DeskRound, floor: readonly DeskMatch[]): boolean {
  return floor.some(({ roundId, b, result }) => roundId === id && b !== null && !result);
}

/** The number of the last round that these stages are expected to play. */
export function lastRound(stages: readonly DeskStage[]): number {
  return Math.max(0, ...stages.map(({ firstRound, plannedRounds }) => firstRound + plannedRounds - 1));
}
