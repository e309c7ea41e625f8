import type { DeskStage } from '@plunge/contracts';
import { isBracket } from '@plunge/tournament';
import { dequal } from 'dequal';
import type { Round } from '../../model/row-types';
import type { Transaction } from '../../model/transaction';
import { fixturesOf, nextRound } from '../../queries/play/fixtures';
import { sourceOf } from '../../queries/play/stage-order';
import { removeDrafts } from './remove-drafts';

/** It goes by the name's key, since the English may be reworded between releases. */
function isDraftOf(next: DeskStage['nextRound'], { number, name, nameMessage }: Round): boolean {
  if (next?.number !== number) return false;
  if (nameMessage) return dequal(nameMessage, next.nameMessage);
  // A draft from before there were keys says "Semi-finals" or "Quarter-finals".
  return next.name === (name?.replace('-finals', 'finals') ?? null);
}

/** Brings drafts into line with the results: a bracket's takes the teams that now go on, and one that cannot be played goes. */
export async function rerouteDrafts(transaction: Transaction): Promise<void> {
  // Every submitted sheet comes through here, and there is seldom a draft.
  const rounds = await transaction.reader.lookUp('rounds', 'eventId', [transaction.eventId]);
  if (rounds.every(({ publishedAt }) => publishedAt !== null)) return;
  const facts = await transaction.facts();
  for (const draft of facts.rounds.where('publishedAt', null)) {
    const stage = facts.stages.get(draft.stageId);
    if (!stage || !(isBracket(stage) || sourceOf(facts, stage))) continue;
    if (!isDraftOf(nextRound(facts, stage), draft)) {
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
