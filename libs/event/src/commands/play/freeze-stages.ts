import type { Facts } from '../../model/facts';
import type { Stage } from '../../model/row-types';
import type { Transaction } from '../../model/transaction';
import { drawn } from '../../queries/play/draw';
import { stateOf } from '../../queries/play/progress';
import { drawOf, hasBegun } from '../../queries/play/stage-order';
import { stageRecord } from '../../queries/play/stage-record';

/**
 * Stores the roster of each finished stage, and clears that of a stage that is open again. It must run before a
 * team is added or its status changes, so that a finished stage's standings stay as they were.
 */
export async function freezeFinishedStages(transaction: Transaction): Promise<void> {
  const facts = await transaction.facts();
  for (const stage of facts.stages.all) {
    const finished = hasBegun(facts, stage) && stateOf(facts, stage) === 'finished';
    if (finished === Boolean(stage.roster)) continue;
    const roster = finished
      ? stageRecord(facts, stage).teams.map(({ id, status }) => ({ id, status }))
      : null;
    await transaction.update('stages', stage.id, { roster });
  }
}

/** Keeps the draw from which a round is being published, so that nothing later can move it. */
export async function fixDraw(transaction: Transaction, facts: Facts, stage: Stage): Promise<void> {
  const draw = drawOf(facts, drawn(facts, stage));
  if (!draw || draw.seeds.length === stage.draw?.seeds.length) return;
  await freezeFinishedStages(transaction);
  await transaction.update('stages', stage.id, { draw });
}
