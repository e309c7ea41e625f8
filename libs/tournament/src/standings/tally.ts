import type { StageRecord, Tiebreak } from '../vocabulary';
import { type TeamRound, teamRounds } from './team-rounds';

export interface Standing {
  team: string;
  /** Shared by level teams. Null for a withdrawn team. */
  rank: number | null;
  /** Finished rounds and adjustments. */
  points: number;
  /** Points so far in a match that is still running, otherwise 0. */
  livePoints: number;
  /** The part of `points` that the organizer added or took. */
  adjustment: number;
  wins: number;
  draws: number;
  losses: number;
  opponentPoints: number;
  /** From 0 to 1, and ½ for a team that has not finished a match. */
  shareOfPoints: number;
  /** What puts it below the row above. Null for the first ranked and the first withdrawn team. */
  separatedBy: Tiebreak | 'lot' | null;
  rounds: TeamRound[];
}

/**
 * Shares are added as whole parts of this, so that equal shares come out exactly equal in any order.
 * It is twice the least common multiple of 1 to 22, which divides evenly for a match of up to 220 points.
 */
const SHARE_PARTS = 465_585_120;

/** Every team's figures, in the record's order and not yet ranked. */
export function tally(record: StageRecord): Standing[] {
  const rows = new Map<string, Standing>();
  for (const [team, rounds] of teamRounds(record)) rows.set(team, ownFigures(team, rounds));

  for (const { team, points } of record.adjustments ?? []) {
    const row = rows.get(team);
    if (!row) continue;
    row.adjustment += points;
    row.points += points;
  }

  const totals = new Map(
    [...(record.formerOpponents ?? []), ...rows.values()].map(({ team, points }) => [team, points]),
  );
  for (const row of rows.values()) {
    for (const { kind, opponent, result } of row.rounds) {
      if (kind === 'played' && opponent !== null) row.opponentPoints += totals.get(opponent) ?? 0;
      else if (result === 'win') row.opponentPoints += row.points;
    }
  }
  return [...rows.values()];
}

function ownFigures(team: string, rounds: TeamRound[]): Standing {
  const row: Standing = {
    team,
    rank: null,
    points: 0,
    livePoints: 0,
    adjustment: 0,
    wins: 0,
    draws: 0,
    losses: 0,
    opponentPoints: 0,
    shareOfPoints: shareOfPoints(rounds),
    separatedBy: null,
    rounds,
  };
  for (const { kind, points, result } of rounds) {
    if (kind === 'running') row.livePoints += points;
    else row.points += points;
    if (result === 'win') row.wins++;
    else if (result === 'draw') row.draws++;
    else if (result === 'loss') row.losses++;
  }
  return row;
}

function shareOfPoints(rounds: readonly TeamRound[]): number {
  let parts = 0;
  let played = 0;
  for (const { kind, points, against } of rounds) {
    if (kind !== 'played' || against === null) continue;
    parts += points === against ? SHARE_PARTS / 2 : Math.round((SHARE_PARTS * points) / (points + against));
    played++;
  }
  return played === 0 ? 0.5 : parts / (played * SHARE_PARTS);
}
