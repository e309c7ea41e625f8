import type { BracketChoice } from '@plunge/contracts';
import type { Facts } from '../database/facts';
import type { Transaction } from '../database/transaction';
import { Stage } from '../events/stage.entity';
import { retireMatches } from '../results/retire';
import { Match } from '../rounds/match.entity';
import { removeDrafts } from '../rounds/remove-drafts';
import { clashIn, conflictIn, type Conflict } from './clash';
import { sealFinishedStages } from './seal';
import { bracketOf, sentOn } from './stage-bracket';
import { nameOf } from './stage-order';

export async function settleClash(
  transaction: Transaction,
  stage: Stage,
  choice: BracketChoice,
): Promise<void> {
  const facts = await transaction.facts();
  const [conflict, clash] = [conflictIn(facts, stage), clashIn(facts, stage)];
  if (!conflict || !clash) return;
  const which = `${nameOf(stage)} of ${facts.divisions.get(stage.divisionId)?.name}`;
  transaction.note(
    choice === 'stand' ? `Let ${which} stand. ${clash.stand}` : `Replayed part of ${which}. ${clash.replay}`,
  );
  await (choice === 'stand' ? stand : replay)(transaction, facts, stage, conflict);
  await sealFinishedStages(transaction);
}

/** Applies the choice that came with a correction to each clash that the correction has brought. */
export async function settleNewClashes(
  transaction: Transaction,
  before: Facts,
  choice: BracketChoice | undefined,
): Promise<void> {
  if (!choice) return;
  for (const stage of newlyClashing(before, await transaction.facts()))
    await settleClash(transaction, stage, choice);
}

export function newlyClashing(before: Facts, after: Facts): Stage[] {
  return after.stages.all.filter((stage) => {
    const [was, key] = [before.stages.get(stage.id), clashIn(after, stage)?.key];
    return key !== undefined && key !== (was && clashIn(before, was)?.key);
  });
}

async function stand(
  transaction: Transaction,
  facts: Facts,
  stage: Stage,
  { overturned, seeds }: Conflict,
): Promise<void> {
  if (seeds && stage.draw)
    await transaction.update(Stage, stage.id, { draw: { ...stage.draw, declined: seeds } });
  for (const { match } of overturned) {
    const slot = match.slot && { ...match.slot, standsDespite: sentOn(facts, stage, match) };
    await transaction.update(Match, match.id, { slot });
  }
}

/** The slots are left open, so they come up as the next round to pair, with new matches and a clock of their own. */
async function replay(
  transaction: Transaction,
  facts: Facts,
  stage: Stage,
  { affected, seeds }: Conflict,
): Promise<void> {
  await retireMatches(
    transaction,
    facts,
    affected.flatMap(({ match }) => facts.matches.get(match.id) ?? []),
  );
  const after = await transaction.facts();
  const rounds = after.rounds.where('stageId', stage.id);
  const last = rounds.findLastIndex(
    ({ id, publishedAt }) => publishedAt !== null && after.matches.where('roundId', id).length > 0,
  );
  await removeDrafts(transaction, after, rounds.slice(last + 1));
  if (bracketOf(after, stage).matches.size === 0) await transaction.update(Stage, stage.id, { draw: null });
  else if (seeds && stage.draw)
    await transaction.update(Stage, stage.id, { draw: { seeds, passedOver: stage.draw.passedOver } });
}
