import type { Facts } from '../../model/facts';
import type { Match } from '../../model/row-types';
import type { StoredSheet } from '../../model/stored-sheet';
import { needsOf, queues } from '../play/live-matches';
import { memoizePerStage } from '../play/memoize-per-stage';
import { stateOf } from '../play/progress';
import { publishedRounds } from '../play/stage-order';

const openRoundId = memoizePerStage((play, stage): string | undefined =>
  stateOf(play, stage) === 'finished' ? undefined : publishedRounds(play, stage).at(-1)?.id,
);

/**
 * Whether the phone that submitted a result may still change it: until the organizer rules on it, the next round is
 * published or the stage ends. A sheet without a secret cannot show that a change comes from that phone.
 */
export function mayMend(facts: Facts, match: Match, sheet: StoredSheet | undefined): boolean {
  const { result, submission, settled, roundId } = match;
  if (result?.source !== 'phone' || !sheet?.secretHash || submission?.sheetId !== sheet.id) return false;
  if ((settled?.lengths[sheet.id] ?? 0) >= submission.length) return false;
  const stage = facts.stages.get(facts.rounds.get(roundId)?.stageId);
  return stage !== undefined && openRoundId(facts, stage) === roundId;
}

/** Whether a match can be open again. Once its table has gone on to another wave, the result stands until it is submitted anew. */
export function mayReopen(facts: Facts, match: Match): boolean {
  return needsOf(match).every((id) => (queues(facts).get(id) ?? []).every((other) => other.id === match.id));
}
