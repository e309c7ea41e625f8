import { isBracket } from '@plunge/tournament';
import type { Transaction } from '../../model/transaction';
import { fixturesOf, nextRound } from '../../queries/play/fixtures';
import { sourceOf } from '../../queries/play/stage-order';
import { removeDrafts } from './remove-drafts';

/** Brings drafts into line with the results: a bracket's takes the teams that now go on, and one that cannot be played goes. */
export async function rerouteDrafts(transaction: Transaction): Promise<void> {
  // Every submitted sheet comes through here, and there is seldom a draft.
  const rounds = await transaction.reader.lookUp('rounds', 'eventId', [transaction.eventId]);
  if (rounds.every(({ publishedAt }) => publishedAt !== null)) return;
  const facts = await transaction.facts();
  for (const draft of facts.rounds.where('publishedAt', null)) {
    const stage = facts.stages.get(draft.stageId);
    if (!stage || !(isBracket(stage) || sourceOf(facts, stage))) continue;
    const next = nextRound(facts, stage);
    if (next?.number !== draft.number || next.name !== (draft.name ?? null)) {
      await removeDrafts(transaction, facts, [draft]);
    } else if (isBracket(stage)) {
      const fixtures = fixturesOf(facts, stage);
      for (const match of facts.matches.where('roundId', draft.id)) {
        const now = fixtures.find(({ slot }) => slot?.id === match.slot?.id);
        // A match that would gain or lose the need for a table is not changed, so its draft shows as out of date.
        if (
          now &&
          (now.result === null) === (match.result === null) &&
          (now.a !== match.a || now.b !== match.b)
        )
          await transaction.update('matches', match.id, now);
      }
    }
  }
}
