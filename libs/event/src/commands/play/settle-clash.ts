import type { BracketChoice, ClashSettlement } from '@plunge/contracts';
import { joined, messageOf, msg } from '@plunge/i18n';
import type { Facts } from '../../model/facts';
import { found, Refusal } from '../../model/refusal';
import type { Stage } from '../../model/row-types';
import type { Transaction } from '../../model/transaction';
import { basisOf, clashIn, conflictIn, type Conflict } from '../../queries/play/clash';
import { reseeded } from '../../queries/play/draw';
import { reopenedIn, type BracketQuestion } from '../../queries/play/reopened';
import { bracketOf, sentOn } from '../../queries/play/stage-bracket';
import { divisionName, nameOf } from '../../queries/play/stage-order';
import type { PlayedMatch } from '../../queries/play/stage-record';
import { freezeFinishedStages } from './freeze-stages';
import { removeDrafts } from './remove-drafts';
import { retireMatches } from './retire';

export async function settleSeenClash(
  transaction: Transaction,
  stageId: string,
  { key, choice }: ClashSettlement,
): Promise<void> {
  const facts = await transaction.facts();
  const stage = found(facts.stages.get(stageId), 'stage');
  const [conflict, clash] = [conflictIn(facts, stage), clashIn(facts, stage)];
  if (!conflict || clash?.key !== key) throw new Refusal('conflict', msg('play-refusals.bracketChanged'));
  await carryOut(transaction, stage, conflict, clash, choice);
}

/** Gives the questions that a correction raises about published matches, by stage, and applies the choice that came with it. */
export async function settleBrackets(
  transaction: Transaction,
  before: Facts,
  reopened: readonly PlayedMatch[],
  choice: BracketChoice | undefined,
): Promise<Map<string, BracketQuestion>> {
  const facts = await transaction.facts();
  const questions = new Map<string, BracketQuestion>();
  for (const stage of facts.stages.all) {
    const own = reopened.find(({ roundId }) => facts.rounds.get(roundId)?.stageId === stage.id);
    const raised = (own && reopenedIn(facts, stage, own)) ?? newClashIn(before, facts, stage);
    if (!raised) continue;
    questions.set(stage.id, raised.question);
    if (choice) await carryOut(transaction, stage, raised.conflict, raised.question, choice);
  }
  return questions;
}

function newClashIn(
  before: Facts,
  after: Facts,
  stage: Stage,
): { conflict: Conflict; question: BracketQuestion } | undefined {
  const [conflict, question] = [conflictIn(after, stage), clashIn(after, stage)];
  if (!conflict || !question) return undefined;
  const earlier = conflictIn(before, before.stages.get(stage.id) ?? stage);
  return earlier && basisOf(earlier) === basisOf(conflict) ? undefined : { conflict, question };
}

async function carryOut(
  transaction: Transaction,
  stage: Stage,
  conflict: Conflict,
  words: BracketQuestion,
  choice: BracketChoice,
): Promise<void> {
  const facts = await transaction.facts();
  const which = { stage: nameOf(stage), division: divisionName(facts, stage.divisionId) };
  transaction.note(
    joined(
      choice === 'stand'
        ? [msg('play-history.keptBracket', which), ...(words.standMessage ? [words.standMessage] : [])]
        : [msg('play-history.replayedBracket', which), messageOf(words, 'replay')],
    ),
  );
  await (choice === 'stand' ? stand : replay)(transaction, facts, stage, conflict);
  await freezeFinishedStages(transaction);
}

async function stand(
  transaction: Transaction,
  facts: Facts,
  stage: Stage,
  { overturned, seeds }: Conflict,
): Promise<void> {
  if (seeds && stage.draw)
    await transaction.update('stages', stage.id, { draw: { ...stage.draw, declined: seeds } });
  for (const { match } of overturned) {
    const slot = match.slot && { ...match.slot, standsDespite: sentOn(facts, stage, match) };
    await transaction.update('matches', match.id, { slot });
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
  if (bracketOf(after, stage).matches.size === 0)
    await transaction.update('stages', stage.id, { draw: null });
  else if (seeds && stage.draw)
    await transaction.update('stages', stage.id, { draw: reseeded(facts, stage, stage.draw, seeds) });
}
