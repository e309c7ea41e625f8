import type { Standing } from '../standings/tally';
import type { SwissInput } from '../swiss/field';
import type { Draft } from '../swiss/draft';
import {
  DEFAULT_SCORING,
  type Entrant,
  type Meeting,
  type StageRecord,
  type TeamStatus,
} from '../vocabulary';

/**
 * Teams read `A B@Oak C@Oak+Elm D:late`. A round reads `A 30-10 B, C forfeit D, E bye, F excused`,
 * and a running match `A 10~0 B`.
 */
export function stage(teams: string, rounds: string[] = [], more: Partial<StageRecord> = {}): StageRecord {
  return {
    teams: teams.split(' ').filter(Boolean).map(entrant),
    meetings: rounds.flatMap((text, index) => text.split(', ').map((part) => meeting(part, index + 1))),
    rounds: rounds.length,
    scoring: DEFAULT_SCORING,
    seed: 'seed',
    ...more,
  };
}

/** By default the round to be paired is the last. */
export function swiss(teams: string, rounds: string[] = [], more: Partial<SwissInput> = {}): SwissInput {
  return {
    record: stage(teams, rounds),
    plannedRounds: rounds.length + 1,
    keepSchoolsApart: 'always',
    ...more,
  };
}

/** From `AB CD E`, where E has the bye. */
export function draft(text: string): Draft {
  const parts = text.split(' ');
  return {
    matches: parts.filter((part) => part.length === 2).map(([a, b]) => ({ a, b })),
    bye: parts.find((part) => part.length === 1) ?? null,
  };
}

/** To `AB CD E`, in alphabetical order. */
export function written({ matches, bye }: Draft): string {
  return [...matches.map(({ a, b }) => [a, b].sort().join('')), ...(bye ?? [])].sort().join(' ');
}

/** Rank, team, points, wins-draws-losses and opponents' points. */
export function row({ rank, team, points, wins, draws, losses, opponentPoints }: Standing): string {
  return `${rank ?? '-'} ${team} ${points} ${wins}-${draws}-${losses} ${opponentPoints}`;
}

function entrant(text: string): Entrant {
  const [name, status = 'present'] = text.split(':');
  const [id, schools] = name.split('@');
  return { id, schools: schools?.split('+') ?? [], status: status as TeamStatus };
}

function meeting(text: string, round: number): Meeting {
  const [a, what, b] = text.split(' ');
  if (what === 'bye' || what === 'excused') return { round, kind: what, a };
  if (what === 'forfeit' || what === 'neither-came') return { round, kind: what, a, b };
  const [ours, theirs] = what.split(/[-~]/).map(Number);
  return { round, kind: what.includes('~') ? 'running' : 'played', a, b, points: { a: ours, b: theirs } };
}
