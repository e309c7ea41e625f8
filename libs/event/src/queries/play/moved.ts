import type { Facts } from '../../model/facts';
import { memoize } from '../../model/memoize';
import type { Match, Round } from '../../model/row-types';
import { isUnfinished } from './stage-record';

interface Moved {
  match: Match;
  round: Round;
  /** The number of its table now. */
  to: number;
  begunHere: boolean;
}

const movedAndUnfinished = memoize(({ all }: Facts['matches']) =>
  all.filter((match) => match.formerSeats.length > 0 && isUnfinished(match)),
);

/** The unfinished matches that a table has lost to another. */
export function movedFrom(facts: Facts, tableId: string): Moved[] {
  return movedAndUnfinished(facts.matches)
    .filter((match) => match.tableId !== tableId)
    .filter(({ formerSeats }) => formerSeats.some((seat) => seat.tableId === tableId))
    .flatMap((match) => {
      const round = facts.rounds.get(match.roundId);
      const to = facts.tables.get(match.tableId)?.number;
      const begunHere = facts.sheets.where('matchId', match.id).some((sheet) => sheet.tableId === tableId);
      return round?.publishedAt && to ? [{ match, round, to, begunHere }] : [];
    });
}
