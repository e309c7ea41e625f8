import type { Placing } from '@plunge/contracts';
import { msg } from '@plunge/i18n';
import type { Facts } from '../../model/facts';
import { Refusal } from '../../model/refusal';
import type { Round } from '../../model/row-types';
import { isUnfinished } from '../../queries/play/stage-record';
import { isCalled } from '../../queries/play/waves';
import { placingOf } from './seat-drafts';

function keyOf({ matchId, tableId, wave }: Placing): string {
  return `${matchId} ${tableId} ${wave}`;
}

/** Refuses a draft that is not as the organizer saw it, or that would strand a wave of the round before. */
export function checkPublishable(facts: Facts, draft: Round, seen: readonly Placing[] | undefined): void {
  const known = new Set(seen?.map(keyOf));
  if (seen && facts.matches.where('roundId', draft.id).some((match) => !known.has(keyOf(placingOf(match))))) {
    throw new Refusal('conflict', msg('play-refusals.draftChanged'));
  }
  for (const round of facts.rounds.where('stageId', draft.stageId)) {
    const waiting = facts.matches
      .where('roundId', round.id)
      .some((match) => isUnfinished(match) && !isCalled(match, round));
    if (waiting && round.publishedAt !== null)
      throw new Refusal('conflict', msg('play-refusals.waveLeft', { round: round.number }));
  }
}
