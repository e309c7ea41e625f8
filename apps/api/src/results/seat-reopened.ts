import type { Transaction } from '../database/transaction';
import { found } from '../refusal';
import { Match } from '../rounds/match.entity';
import { placeLateMatch } from '../seating/places';

/** A match that was forfeited before it was published never had a table, and needs one if it is to be played after all. */
export async function seatReopened(transaction: Transaction, matchId: string): Promise<void> {
  const facts = await transaction.facts();
  const { a, b, tableId, roundId } = found(facts.matches.get(matchId), 'match');
  if (tableId !== null || b === null) return;
  const seat = await placeLateMatch(transaction, found(facts.rounds.get(roundId), 'round'), { a, b });
  await transaction.update(Match, matchId, seat);
}
