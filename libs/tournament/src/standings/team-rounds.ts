import type { Meeting, StageRecord } from '../vocabulary';
import { roundWorths } from './round-worth';

/** What one round gave one team. */
export interface TeamRound {
  round: number;
  kind: Meeting['kind'];
  opponent: string | null;
  /** While the match is running, its live points, which are not in the total. */
  points: number;
  /** The opponent's points, in a played or running match. */
  against: number | null;
  /** Tells a forfeit won from one lost. Null while running, when excused, and for a bye that does not count yet. */
  result: 'win' | 'draw' | 'loss' | null;
}

const MISSED_ROUNDS_CREDITED = 2;

/** Each team's published rounds, in order and with no gaps. */
export function teamRounds(record: StageRecord): Map<string, TeamRound[]> {
  const worths = roundWorths(record);
  const unplayed = unplayedRounds(record.meetings);
  const met = new Map(record.teams.map(({ id }) => [id, new Array<TeamRound | undefined>(worths.length)]));
  const note = (team: string, entry: TeamRound): void => {
    const rounds = met.get(team);
    if (rounds) rounds[entry.round - 1] = entry;
  };

  for (const meeting of record.meetings) {
    const { round, kind, a } = meeting;
    const worth = worths[round - 1];
    if (!worth) continue;
    if (meeting.kind === 'played' || meeting.kind === 'running') {
      note(a, match(meeting, meeting.b, meeting.points.a, meeting.points.b));
      note(meeting.b, match(meeting, a, meeting.points.b, meeting.points.a));
    } else if (meeting.kind === 'forfeit' || meeting.kind === 'neither-came') {
      const [points, result] = kind === 'forfeit' ? [worth.bye, 'win' as const] : [0, 'loss' as const];
      note(a, { round, kind, opponent: meeting.b, points, against: null, result });
      note(meeting.b, { round, kind, opponent: a, points: 0, against: null, result: 'loss' });
    } else if ('idle' in meeting && meeting.idle) {
      note(a, { round, kind, opponent: null, points: 0, against: null, result: null });
    } else if (kind === 'bye') {
      const earned = unplayed.has(round)
        ? { points: 0, result: null }
        : { points: worth.bye, result: 'win' as const };
      note(a, { round, kind, opponent: null, against: null, ...earned });
    }
  }

  return new Map(
    record.teams.map(({ id, status }) => {
      const known = met.get(id);
      let credits = status === 'withdrawn' ? 0 : MISSED_ROUNDS_CREDITED;
      return [id, worths.map(({ missed }, at) => known?.[at] ?? excused(at + 1, credits-- > 0 ? missed : 0))];
    }),
  );
}

/** Rounds whose matches are all still running. A bye waits for the first to finish, so publishing a round moves nobody. */
function unplayedRounds(meetings: readonly Meeting[]): Set<number> {
  const rounds = new Set(meetings.filter(({ kind }) => kind === 'running').map(({ round }) => round));
  for (const { kind, round } of meetings) if (kind === 'played' || kind === 'forfeit') rounds.delete(round);
  return rounds;
}

function match({ round, kind }: Meeting, opponent: string, points: number, against: number): TeamRound {
  const outcome = points === against ? 'draw' : points > against ? 'win' : 'loss';
  return { round, kind, opponent, points, against, result: kind === 'played' ? outcome : null };
}

function excused(round: number, points: number): TeamRound {
  return { round, kind: 'excused', opponent: null, points, against: null, result: null };
}
