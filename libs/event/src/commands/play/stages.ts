import type { StageChange } from '@plunge/contracts';
import { msg, type Message } from '@plunge/i18n';
import type { Facts } from '../../model/facts';
import { found, Refusal } from '../../model/refusal';
import type { Stage } from '../../model/row-types';
import { Transaction } from '../../model/transaction';
import { checkChange } from '../../queries/play/check-change';
import { divisionName, hasBegun, nameOf } from '../../queries/play/stage-order';
import { tidyStages } from './set-stages';

function describeChange(facts: Facts, stage: Stage, { ended, plannedRounds: rounds }: StageChange): Message {
  const which = { stage: nameOf(stage), division: divisionName(facts, stage.divisionId) };
  if (ended !== undefined)
    return ended ? msg('play-history.endedStage', which) : msg('play-history.reopenedStage', which);
  return rounds
    ? msg('play-history.setRounds', { ...which, rounds })
    : msg('play-history.changedStage', which);
}

export async function changeStage(
  transaction: Transaction,
  stageId: string,
  change: StageChange,
): Promise<void> {
  const facts = await transaction.facts();
  const stage = found(facts.stages.get(stageId), 'stage');
  if (change.plannedRounds && stage.kind !== 'swiss')
    throw new Refusal('conflict', msg('play-refusals.roundsFollowTeams', { stage: nameOf(stage) }));
  if (change.ended && !hasBegun(facts, stage))
    throw new Refusal('conflict', msg('play-refusals.stageNotBegun', { stage: nameOf(stage) }));
  const settings = { ...stage.settings, ...(change.plannedRounds && { ended: false }), ...change };
  checkChange(facts, stage, stage.kind, settings);
  transaction.note(describeChange(facts, stage, change));
  await transaction.update('stages', stageId, { settings });
  await tidyStages(transaction, stage.divisionId);
}
