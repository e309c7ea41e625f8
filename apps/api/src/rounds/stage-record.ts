// Turns stored rows into what the tournament library works from. It serves the desk's facts and the public's alike.
import type { Meeting, StageRecord } from '@plunge/tournament';
import type { Rows } from '../database/rows';
import type { Division } from '../events/division.entity';
import type { Stage } from '../events/stage.entity';
import { found } from '../refusal';
import type { Adjustment } from '../results/adjustment.entity';
import type { Team } from '../teams/team.entity';
import type { Match } from './match.entity';
import type { Round } from './round.entity';

const USUAL_ROUNDS = 6;

export type PlayedMatch = Pick<Match, 'id' | 'roundId' | 'tableId' | 'wave' | 'a' | 'b' | 'result'> & {
  progress: Pick<NonNullable<Match['progress']>, 'points' | 'games'> | null;
};

export interface Play {
  event: { seed: string };
  divisions: Rows<Division>;
  stages: Rows<Stage>;
  rounds: Rows<Round>;
  teams: Rows<Omit<Team, 'players' | 'eventId' | 'version'>>;
  matches: Rows<PlayedMatch>;
  adjustments: Rows<Pick<Adjustment, 'id' | 'stageId' | 'round' | 'teamId' | 'points'>>;
}

export function publishedRounds(play: Play, stage: Stage): Round[] {
  return play.rounds.where('stageId', stage.id).filter(({ publishedAt }) => publishedAt !== null);
}

/** The latest published round of each stage. */
export function currentRounds(play: Play): Round[] {
  return play.stages.all.flatMap((stage) => publishedRounds(play, stage).slice(-1));
}

export function latestStage(play: Play, divisionId: string): Stage {
  return found(play.stages.where('divisionId', divisionId).at(-1), 'division');
}

export function isUnfinished({ b, result }: PlayedMatch): boolean {
  return b !== null && result === null;
}

/** The organizer's number or, failing that, the usual six, but no more than the teams can play without a rematch. */
export function plannedRounds(play: Play, stage: Stage): number {
  const teams = play.teams.where('divisionId', stage.divisionId).length;
  const withoutRematch = teams % 2 === 0 ? teams - 1 : teams;
  const planned = stage.settings.plannedRounds ?? Math.min(USUAL_ROUNDS, withoutRematch);
  return Math.max(1, planned, publishedRounds(play, stage).length);
}

export function stageRecord(play: Play, stage: Stage): StageRecord {
  const rounds = publishedRounds(play, stage);
  const division = found(play.divisions.get(stage.divisionId), 'division');
  return {
    teams: play.teams
      .where('divisionId', division.id)
      .map(({ id, schools, status }) => ({ id, schools, status })),
    meetings: rounds.flatMap(({ id, number }) =>
      play.matches.where('roundId', id).flatMap((match) => meetingsOf(match, number)),
    ),
    rounds: rounds.length,
    adjustments: play.adjustments
      .where('stageId', stage.id)
      .map(({ teamId, points }) => ({ team: teamId, points })),
    scoring: division.scoring,
    seed: `${play.event.seed}/${division.position}/${stage.position}`,
  };
}

export function meetingsOf({ a, b, result, progress }: PlayedMatch, round: number): Meeting[] {
  if (b === null) return [{ round, kind: 'bye', a }];
  if (result === null) return [{ round, kind: 'running', a, b, points: progress?.points ?? { a: 0, b: 0 } }];
  switch (result.kind) {
    case 'played':
      return [{ round, kind: 'played', a, b, points: result.points }];
    case 'forfeit':
      return [
        result.absent === 'b' ? { round, kind: 'forfeit', a, b } : { round, kind: 'forfeit', a: b, b: a },
      ];
    case 'void':
      return [a, b].map((team) => ({ round, kind: 'excused', a: team }));
  }
}
