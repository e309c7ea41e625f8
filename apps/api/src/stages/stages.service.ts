import { isDeepStrictEqual } from 'node:util';
import { Injectable } from '@nestjs/common';
import type { ClashSettlement, StageChange } from '@plunge/contracts';
import { flawInStages, stageName, type StagePlan } from '@plunge/tournament';
import { Database } from '../database/database';
import { newId } from '../database/event-row';
import type { Facts } from '../database/facts';
import type { Transaction } from '../database/transaction';
import { Stage, type StageSettings } from '../events/stage.entity';
import type { Actor } from '../history/actor';
import { found, Refusal } from '../refusal';
import { removeDrafts } from '../rounds/remove-drafts';
import { plannedRounds } from '../rounds/stage-record';
import { clashIn } from './clash';
import { nextRound } from './fixtures';
import { sealFinishedStages } from './seal';
import { settleClash } from './settle-clash';
import { hasBegun, isSuperseded, nameOf, publishedRounds } from './stage-order';

/** A plan's settings with the defaults filled in, and without those of other kinds of stage. */
function settingsOf(plan: StagePlan): StageSettings {
  const { name, takes, seeding, carryOver, plannedRounds, keepSchoolsApart = 'always' } = plan;
  const own = {
    swiss: { plannedRounds, carryOver },
    'round-robin': { pools: plan.pools ?? 1, carryOver },
    'single-elimination': { thirdPlace: plan.thirdPlace },
    'double-elimination': { secondFinal: plan.secondFinal },
  }[plan.kind];
  const given = { name, takes: takes?.kind !== 'all' && takes, seeding: seeding?.length && seeding, ...own };
  return { keepSchoolsApart, ...Object.fromEntries(Object.entries(given).filter(([, value]) => value)) };
}

/** Refuses new settings that would undo what a stage has already published. */
export function checkChange(facts: Facts, stage: Stage, kind: Stage['kind'], settings: StageSettings): void {
  const published = publishedRounds(facts, stage);
  if (published.length === 0) return;
  const fixed = ({ takes, seeding, carryOver, pools }: StageSettings): unknown => [
    takes,
    seeding,
    carryOver,
    pools,
  ];
  const finals = ({ thirdPlace, secondFinal }: StageSettings): unknown => [thirdPlace, secondFinal];
  const finalIsOut = published.some(({ id }) =>
    facts.matches.where('roundId', id).some(({ slot }) => slot?.id.startsWith('final')),
  );
  if (kind !== stage.kind || !isDeepStrictEqual(fixed(settings), fixed(stage.settings)))
    throw new Refusal(
      'conflict',
      `${nameOf(stage)} has begun, so its kind, its teams and its seeding cannot change.`,
    );
  if (finalIsOut && !isDeepStrictEqual(finals(settings), finals(stage.settings)))
    throw new Refusal(
      'conflict',
      `The final of ${nameOf(stage)} has been published, so how it ends cannot change.`,
    );
  if ((settings.plannedRounds ?? Infinity) < published.length) {
    throw new Refusal(
      'conflict',
      `Round ${published.at(-1)?.number} has been published, so there must be at least ${published.length} rounds.`,
    );
  }
  if (isSuperseded(facts, stage) && plannedRounds(facts, { ...stage, settings }) > published.length)
    throw new Refusal(
      'conflict',
      `The stage after ${nameOf(stage)} has begun, so it can have no more rounds.`,
    );
}

/** Throws away the division's drafts of rounds that are no longer next, and opens or closes what the change calls for. */
async function tidy(transaction: Transaction, divisionId: string): Promise<void> {
  await sealFinishedStages(transaction);
  const facts = await transaction.facts();
  const outdated = facts.stages.where('divisionId', divisionId).flatMap((stage) => {
    const next = nextRound(facts, stage);
    return facts.rounds
      .where('stageId', stage.id)
      .filter(({ publishedAt, number }) => publishedAt === null && number !== next?.number);
  });
  await removeDrafts(transaction, facts, outdated);
}

function describeChange(facts: Facts, stage: Stage, { ended, plannedRounds: rounds }: StageChange): string {
  const which = `${nameOf(stage)} of ${facts.divisions.get(stage.divisionId)?.name}`;
  if (ended !== undefined) return ended ? `Ended ${which} early.` : `Opened ${which} again.`;
  return rounds
    ? `Set ${which} to ${rounds} ${rounds === 1 ? 'round' : 'rounds'}.`
    : `Changed the settings of ${which}.`;
}

@Injectable()
export class StagesService {
  constructor(private readonly database: Database) {}

  set(by: Actor, divisionId: string, plans: readonly StagePlan[]): Promise<void> {
    return this.database.act(by, (transaction) => setStages(transaction, divisionId, plans));
  }

  change(by: Actor, stageId: string, change: StageChange): Promise<void> {
    return this.database.act(by, async (transaction) => {
      const facts = await transaction.facts();
      const stage = found(facts.stages.get(stageId), 'stage');
      if (change.plannedRounds && stage.kind !== 'swiss')
        throw new Refusal(
          'conflict',
          `The rounds of ${nameOf(stage)} follow from its teams. You can end it early.`,
        );
      if (change.ended && !hasBegun(facts, stage))
        throw new Refusal(
          'conflict',
          `${nameOf(stage)} has not begun. To leave it out, remove it in Settings.`,
        );
      const settings = { ...stage.settings, ...(change.plannedRounds && { ended: false }), ...change };
      checkChange(facts, stage, stage.kind, settings);
      transaction.note(describeChange(facts, stage, change));
      await transaction.update(Stage, stageId, { settings });
      await tidy(transaction, stage.divisionId);
    });
  }

  settle(by: Actor, stageId: string, { key, choice }: ClashSettlement): Promise<void> {
    return this.database.act(by, async (transaction) => {
      const facts = await transaction.facts();
      const stage = found(facts.stages.get(stageId), 'stage');
      if (clashIn(facts, stage)?.key !== key)
        throw new Refusal(
          'conflict',
          'The bracket changed while you were looking at it. Check it, then choose again.',
        );
      await settleClash(transaction, stage, choice);
    });
  }
}

/** Makes the list a division's stages. Each keeps the id of the stage that had its place in the list. */
export async function setStages(
  transaction: Transaction,
  divisionId: string,
  plans: readonly StagePlan[],
): Promise<void> {
  const facts = await transaction.facts();
  const division = found(facts.divisions.get(divisionId), 'division');
  const flaw = flawInStages(plans);
  if (flaw) throw new Refusal('bad-input', flaw);
  const stages = facts.stages.where('divisionId', divisionId);
  const dropped = stages.slice(plans.length);
  const begun = dropped.find((stage) => hasBegun(facts, stage));
  if (begun)
    throw new Refusal(
      'conflict',
      `${nameOf(begun)} has begun, so it cannot be removed. You can end it early.`,
    );

  transaction.note(`Set the stages of ${division.name}: ${plans.map(stageName).join(', ')}.`);
  const redrawn = [...dropped];
  for (const [index, plan] of plans.entries()) {
    const [stage, { kind }] = [stages[index], plan];
    const settings = settingsOf({ seeding: stage?.settings.seeding, ...plan });
    if (!stage) {
      await transaction.insert(Stage, [{ id: newId(), divisionId, position: index + 1, kind, settings }]);
      continue;
    }
    if (stage.settings.ended && settings.plannedRounds === stage.settings.plannedRounds)
      settings.ended = true;
    if (kind === stage.kind && isDeepStrictEqual(settings, stage.settings)) continue;
    checkChange(facts, stage, kind, settings);
    if (kind !== stage.kind || !hasBegun(facts, stage)) redrawn.push(stage);
    await transaction.update(Stage, stage.id, { kind, settings });
  }
  await removeDrafts(
    transaction,
    facts,
    redrawn.flatMap(({ id }) => facts.rounds.where('stageId', id)),
  );
  await transaction.remove(Stage, dropped);
  await tidy(transaction, divisionId);
}
