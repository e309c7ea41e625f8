import type { StageChange } from '@plunge/contracts';
import type { Facts } from '../../model/facts';
import { found, Refusal } from '../../model/refusal';
import type { Stage } from '../../model/row-types';
import { Transaction } from '../../model/transaction';
import { checkChange } from '../../queries/play/check-change';
import { hasBegun, nameOf } from '../../queries/play/stage-order';
import { tidyStages } from './set-stages';

function describeChange(facts: Facts, stage: Stage, { ended, plannedRounds: rounds }: StageChange): string {
  const which = `${nameOf(stage)} of ${facts.divisions.get(stage.divisionId)?.name}`;
  if (ended !== undefined) return ended ? `Ended ${which} early.` : `Opened ${which} again.`;
  return rounds
    ? `Set ${which} to ${rounds} ${rounds === 1 ? 'round' : 'rounds'}.`
    : `Changed the settings of ${which}.`;
}

export async function changeStage(
  transaction: Transaction,
  stageId: string,
  change: StageChange,
): Promise<void> {
  const facts = await transaction.facts();
  const stage = found(facts.stages.get(stageId), 'stage');
  if (change.plannedRounds && stage.kind !== 'swiss')
    throw new Refusal(
      'conflict',
      `The rounds of ${nameOf(stage)} follow from its teams. You can end it early.`,
    );
  if (change.ended && !hasBegun(facts, stage))
    throw new Refusal('conflict', `${nameOf(stage)} has not begun. To leave it out, remove it in Settings.`);
  const settings = { ...stage.settings, ...(change.plannedRounds && { ended: false }), ...change };
  checkChange(facts, stage, stage.kind, settings);
  transaction.note(describeChange(facts, stage, change));
  await transaction.update('stages', stageId, { settings });
  await tidyStages(transaction, stage.divisionId);
}
