import type { Transaction } from '../database/transaction';
import { enterResult } from '../results/corrections';
import { isUnfinished } from '../rounds/stage-record';

/** A pool or a bracket cannot pair round a team that has left, so it forfeits any published match that has not begun. */
export async function forfeitFixtures(
  transaction: Transaction,
  organizerId: string,
  teamId: string,
): Promise<void> {
  const facts = await transaction.facts();
  for (const absent of ['a', 'b'] as const) {
    for (const match of facts.matches.where(absent, teamId)) {
      const round = facts.rounds.get(match.roundId);
      const fixed = round?.publishedAt && facts.stages.get(round.stageId)?.kind !== 'swiss';
      if (!fixed || !isUnfinished(match) || match.progress?.games.length) continue;
      await enterResult(match.id, { revision: match.revision, ending: { kind: 'forfeit', absent } })(
        transaction,
        organizerId,
      );
    }
  }
}
