import type { DeskDivision, DeskMatch, DeskRound, DeskTeam } from '@plunge/contracts';
import { messageOf, type Message } from '@plunge/i18n';

/** Those who are here come first. */
const REASONS = ['arrived', 'bye', 'late', 'excused'] as const;
type Reason = (typeof REASONS)[number];

export interface Unseated {
  round: DeskRound;
  division: Message;
  teams: { id: string; name: string; reason: Reason }[];
}

/** For each running Swiss round, the teams that could still be given a match. A lone bye is as it should be, and is left out. */
export function unseatedIn(
  division: DeskDivision,
  teams: readonly DeskTeam[],
  floor: readonly DeskMatch[],
): Unseated[] {
  return division.stages.flatMap(({ kind, rounds, teamIds }) => {
    const round = rounds.findLast(({ published }) => published);
    const matches = floor.filter(({ roundId }) => roundId === round?.id);
    if (kind !== 'swiss' || !round || matches.every(({ b, result }) => b === null || result)) return [];
    const playing = new Set(matches.flatMap(({ a, b }) => (b === null ? [] : [a, b])));
    const members = teamIds && new Set(teamIds);
    const byes = new Set(matches.filter(({ b }) => b === null).map(({ a }) => a));
    const reasonOf = ({ id, status, excusedRound }: DeskTeam): Reason => {
      if (excusedRound === round.number) return 'excused';
      if (status === 'late') return 'late';
      return byes.has(id) ? 'bye' : 'arrived';
    };
    const free = teams
      .filter(
        ({ id, divisionId, status }) =>
          divisionId === division.id && status !== 'withdrawn' && !playing.has(id),
      )
      .filter(({ id }) => members?.has(id) ?? true)
      .map((team) => ({ id: team.id, name: team.name, reason: reasonOf(team) }))
      .sort((one, other) => REASONS.indexOf(one.reason) - REASONS.indexOf(other.reason));
    return free.length > 1 || free[0]?.reason === 'arrived'
      ? { round, division: messageOf(division, 'name'), teams: free }
      : [];
  });
}
