// What happens to a draft once it has been paired.
import type { Placings, Publication, Swap } from '@plunge/contracts';
import { msg } from '@plunge/i18n';
import { isBracket } from '@plunge/tournament';
import type { Facts } from '../../model/facts';
import { found, Refusal } from '../../model/refusal';
import type { Match, Round } from '../../model/row-types';
import { Transaction } from '../../model/transaction';
import { clockFor } from '../../queries/play/clock-for';
import { checkDraft } from '../../queries/play/drafts';
import { teamName } from '../../queries/play/named-team';
import { describeRound, divisionName } from '../../queries/play/stage-order';
import { nextCallTime } from '../../queries/play/waves';
import { checkPublishable } from './check-publishable';
import { acceptLots } from './cut-choices';
import { fixDraw } from './freeze-stages';
import { swapInBracket } from './lineup';
import { newMatch } from './new-match';
import { removeDrafts } from './remove-drafts';
import { placingOf } from './seat-drafts';

function findDraft(facts: Facts, roundId: string): Round {
  const round = found(facts.rounds.get(roundId), 'draft');
  if (round.publishedAt !== null)
    throw new Refusal('conflict', msg('play-refusals.alreadyPublished', { round: round.number }));
  return round;
}

/** Publishing a round a second time changes nothing. */
export async function publishRounds(
  transaction: Transaction,
  { roundIds, seen }: Publication,
): Promise<void> {
  const facts = await transaction.facts();
  for (const roundId of roundIds) {
    const round = found(facts.rounds.get(roundId), 'draft');
    if (round.publishedAt !== null) continue;
    const stage = found(facts.stages.get(round.stageId), 'stage');
    const { format } = found(facts.divisions.get(stage.divisionId), 'division');
    if (checkDraft(facts, stage, round).stale) {
      throw new Refusal(
        'conflict',
        msg('play-refusals.divisionChanged', { division: divisionName(facts, stage.divisionId) }),
      );
    }
    checkPublishable(facts, round, seen);
    transaction.note(msg('play-history.published', { round: describeRound(facts, stage, round.number) }));
    await acceptLots(transaction, stage);
    await fixDraw(transaction, facts, stage);
    await transaction.update('rounds', roundId, {
      publishedAt: transaction.now,
      calledAt: nextCallTime(facts, transaction.now),
      format: isBracket(stage) ? { ...format, needsWinner: true } : format,
      clock: clockFor(format),
    });
  }
}

export async function discardDraft(transaction: Transaction, roundId: string): Promise<void> {
  const facts = await transaction.facts();
  const draft = findDraft(facts, roundId);
  const stage = found(facts.stages.get(draft.stageId), 'stage');
  transaction.note(msg('play-history.discarded', { round: describeRound(facts, stage, draft.number) }));
  await removeDrafts(transaction, facts, [draft]);
}

export async function swapTeams(
  transaction: Transaction,
  roundId: string,
  { teamIds: [one, other] }: Swap,
): Promise<Placings> {
  const facts = await transaction.facts();
  const draft = findDraft(facts, roundId);
  transaction.note(msg('play-history.swapped', { one: teamName(facts, one), other: teamName(facts, other) }));
  if (facts.stages.get(draft.stageId)?.kind !== 'swiss')
    return { placings: (await swapInBracket(transaction, draft, [one, other])).map(placingOf) };
  const matches = facts.matches.where('roundId', draft.id);
  const holding = (teamId: string): Match =>
    found(
      matches.find(({ a, b }) => a === teamId || b === teamId),
      'team',
    );
  const swapped = (teamId: string): string => (teamId === one ? other : teamId === other ? one : teamId);
  const touched = [...new Set([holding(one), holding(other)])];
  // A match's id always stands for the same two teams.
  await transaction.remove('matches', touched);
  const made = touched.map(({ tableId, wave, monitorId, toss, a, b }) =>
    newMatch(transaction, {
      roundId,
      tableId,
      wave,
      monitorId,
      toss,
      a: swapped(a),
      b: b && swapped(b),
      byHand: true,
    }),
  );
  await transaction.insert('matches', made);
  return { placings: made.map(placingOf) };
}
