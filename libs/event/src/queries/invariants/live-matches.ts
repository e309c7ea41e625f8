import { msg, type Message } from '@plunge/i18n';
import type { Facts } from '../../model/facts';
import type { Match } from '../../model/row-types';
import { queues } from '../play/live-matches';
import { teamName } from '../play/named-team';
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

function describe(facts: Facts, id: string, other: Match): Message {
  const round = facts.rounds.get(other.roundId)?.number ?? 0;
  const table = facts.tables.get(other.tableId)?.number ?? 0;
  if (id === other.tableId)
    return msg('play-refusals.tableHasTwo', {
      table,
      one: teamName(facts, other.a),
      other: teamName(facts, other.b),
      round,
    });
  return msg('play-refusals.teamHasTwo', { team: teamName(facts, id), round, table });
}
