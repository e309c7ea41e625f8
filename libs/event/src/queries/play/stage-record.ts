// Turns stored rows into what the tournament library works from. It serves the desk's facts and the public's alike.
import {
  isBracket,
  poolSchedule,
  roundsNeeded,
  stageSizes,
  standings,
  type Entrant,
  type Meeting,
  type StageRecord,
} from '@plunge/tournament';
import { found } from '../../model/refusal';
import type { Adjustment, Division, Match, Round, Stage, Team } from '../../model/row-types';
import type { Rows } from '../../model/rows';
import { memoizePerStage } from './memoize-per-stage';
import { bracketOf } from './stage-bracket';
import {
  drawOf,
  hasBegun,
  isSuperseded,
  planOf,
  publishedRounds,
  sourceOf,
  stageAlongside,
} from './stage-order';
import { latestCall } from './waves';

export type PlayedMatch = Pick<
  Match,
  'id' | 'roundId' | 'tableId' | 'wave' | 'a' | 'b' | 'toss' | 'result' | 'slot' | 'extraSeconds' | 'ownClock'
> & {
  progress: Pick<NonNullable<Match['progress']>, 'points' | 'games'> | null;
};

export interface Play {
  event: { seed: string };
  divisions: Rows<Division>;
  stages: Rows<Stage>;
  rounds: Rows<Round>;
  teams: Rows<Omit<Team, 'players' | 'eventId' | 'version'>>;
  matches: Rows<PlayedMatch>;
  adjustments: Rows<Pick<Adjustment, 'id' | 'stageId' | 'round' | 'teamId' | 'points' | 'at'>>;
}

/** Each division's latest published round: two, where stages play side by side. */
export function currentRounds(play: Play): Round[] {
  return play.divisions.all.flatMap(({ id }) => {
    const rounds = play.stages
      .where('divisionId', id)
      .filter((stage) => !isSuperseded(play, stage))
      .flatMap((stage) => publishedRounds(play, stage).slice(-1));
    const latest = Math.max(...rounds.map(({ number }) => number));
    // A bracket that is replayed falls behind the stage beside it, so a lower number may be the newer round.
    const since = Math.min(...rounds.filter(({ number }) => number === latest).map(latestCall));
    return rounds.filter(
      (round) => latestCall(round) >= since || play.matches.where('roundId', round.id).some(isUnfinished),
    );
  });
}

/** The latest Swiss or round robin to have begun or, before any has, the division's first stage if it is one. */
export function latestTableStage(play: Play, divisionId: string): Stage | undefined {
  return play.stages
    .where('divisionId', found(play.divisions.get(divisionId), 'division').id)
    .findLast((stage, index) => !isBracket(stage) && (index === 0 || hasBegun(play, stage)));
}

export function teamsOf({ a, b }: Pick<Match, 'a' | 'b'>): string[] {
  return b === null ? [a] : [a, b];
}

export function isUnfinished({ b, result }: PlayedMatch): boolean {
  return b !== null && result === null;
}

/** How many teams a stage has or, before its draw, is expected to have. */
export function teamCount(play: Play, stage: Stage): number {
  const known = drawOf(play, stage)?.seeds ?? stage.roster;
  if (known) return known.length;
  const teams = play.teams.where('divisionId', stage.divisionId);
  const stages = play.stages.where('divisionId', stage.divisionId);
  const index = stages.findIndex(({ id }) => id === stage.id);
  if (index === 0 && stage.kind === 'swiss') return teams.length;
  return (
    stageSizes(stages.map(planOf), teams.filter(({ status }) => status !== 'withdrawn').length)[index] ?? 0
  );
}

/** How many rounds the stage has in all. A bracket gains one with a second final or a replay. */
export function plannedRounds(play: Play, stage: Stage): number {
  const published = publishedRounds(play, stage).length;
  if (published > 0 && stage.settings.ended) return published;
  const draw = drawOf(play, stage);
  if (isBracket(stage) && published > 0) {
    const open = bracketOf(play, stage).slots.filter(({ bout, due }) => due && !bout);
    return published + new Set(open.map(({ round }) => round)).size;
  }
  const planned = draw?.met?.length
    ? poolSchedule(draw.pools ?? [], draw.met).length
    : roundsNeeded(planOf(stage), teamCount(play, stage), roundsAlongside(play, stage));
  return Math.max(planned, published, sourceOf(play, stage) ? 0 : (stage.settings.plannedRounds ?? 1));
}

function roundsAlongside(play: Play, stage: Stage): number | undefined {
  const beside = stage.settings.keepsPace ? stageAlongside(play, stage) : undefined;
  return (beside && roundsNeeded(planOf(beside), teamCount(play, beside))) || undefined;
}

export function seedOf(play: Play, stage: Stage): string {
  return `${play.event.seed}/${play.divisions.get(stage.divisionId)?.position}/${stage.position}`;
}

/** A finished stage has its teams as they were then. One that is fed by another has none before its draw. */
function entrantsOf(play: Play, stage: Stage): Entrant[] {
  const frozen = stage.roster && new Map(stage.roster.map(({ id, status }) => [id, status]));
  const seeds = drawOf(play, stage)?.seeds ?? (sourceOf(play, stage) ? [] : undefined);
  const members = frozen ?? (seeds && new Set(seeds));
  return play.teams
    .where('divisionId', stage.divisionId)
    .filter(({ id }) => members?.has(id) ?? true)
    .map(({ id, schools, status }) => ({ id, schools, status: frozen?.get(id) ?? status }));
}

/** The record counts its rounds from 1, beginning with any that were carried over. */
export const stageRecord: (play: Play, stage: Stage) => StageRecord = memoizePerStage(recordOf);

function recordOf(play: Play, stage: Stage): StageRecord {
  const rounds = publishedRounds(play, stage);
  const source = stage.settings.carryOver ? sourceOf(play, stage) : undefined;
  const carried = source && stageRecord(play, source);
  const before = carried?.rounds ?? 0;
  const meetings = rounds
    .flatMap(({ id }, index) =>
      play.matches.where('roundId', id).flatMap((match) => meetingsOf(match, before + index + 1)),
    )
    .map((meeting) =>
      meeting.kind === 'bye' && stage.kind !== 'swiss' ? { ...meeting, idle: true } : meeting,
    );
  return {
    teams: entrantsOf(play, stage),
    meetings: [...(carried?.meetings ?? []), ...meetings],
    rounds: before + rounds.length,
    adjustments: [
      ...(carried?.adjustments ?? []),
      ...play.adjustments.where('stageId', stage.id).map(({ teamId, points }) => ({ team: teamId, points })),
    ],
    formerOpponents: carried && [...(carried.formerOpponents ?? []), ...standings(carried)],
    scoring: found(play.divisions.get(stage.divisionId), 'division').scoring,
    seed: seedOf(play, stage),
  };
}

export function meetingsOf({ a, b, result, progress }: PlayedMatch, round: number): Meeting[] {
  if (b === null) return [{ round, kind: 'bye', a }];
  if (result === null) return [{ round, kind: 'running', a, b, points: progress?.points ?? { a: 0, b: 0 } }];
  switch (result.kind) {
    case 'played':
      return [{ round, kind: 'played', a, b, points: result.points }];
    case 'forfeit':
      if (result.absent === 'both') return [{ round, kind: 'neither-came', a, b }];
      return [
        result.absent === 'b' ? { round, kind: 'forfeit', a, b } : { round, kind: 'forfeit', a: b, b: a },
      ];
    case 'void':
      return [a, b].map((team) => ({ round, kind: 'excused', a: team }));
  }
}
