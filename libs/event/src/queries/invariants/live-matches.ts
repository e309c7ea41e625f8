import type { Facts } from '../../model/facts';
import type { Match } from '../../model/row-types';
import { queues } from '../play/live-matches';
import { isCalled } from '../play/waves';
import type { Invariant } from './invariant';

/**
 * A team is in one live match, and a table has one. Publishing a round or calling a wave may put one match in line
 * behind those that are still out. No other write gives a busy team or table a further match.
 */
export const oneLiveMatch: Invariant = (before, after) => {
  for (const [id, line] of queues(after)) {
    if (line.length === 1) continue;
    const known = new Set(
      queues(before)
        .get(id)
        ?.map((match) => match.id),
    );
    const added = line.find(
      (match) => !known.has(match.id) && !(match === line.at(-1) && isJustCalled(before, match)),
    );
    const other = line.find((match) => match !== added);
    if (added && other) return describe(after, id, other);
  }
  return undefined;
};

function isJustCalled(before: Facts, match: Match): boolean {
  const round = before.rounds.get(match.roundId);
  return round !== undefined && !isCalled(match, round);
}

function describe(facts: Facts, id: string, other: Match): string {
  const nameOf = (teamId: string | null): string | undefined => facts.teams.get(teamId)?.name;
  const round = `round ${facts.rounds.get(other.roundId)?.number}`;
  const table = facts.tables.get(other.tableId)?.number;
  return id === other.tableId
    ? `Table ${table} would have two matches at once. Finish or move the match of ${nameOf(other.a)} and ${nameOf(other.b)} in ${round} first.`
    : `${nameOf(id)} would be in two matches at once. Its match in ${round}${table ? `, at table ${table},` : ''} needs a result first.`;
}
