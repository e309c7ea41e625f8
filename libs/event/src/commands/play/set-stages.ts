import type { StageList } from '@plunge/contracts';
import { joined, messageOf, msg } from '@plunge/i18n';
import { flawInStages, stageName, type StagePlan } from '@plunge/tournament';
import { dequal } from 'dequal';
import { found, Refusal } from '../../model/refusal';
import type { StageSettings } from '../../model/row-types';
import type { Transaction } from '../../model/transaction';
import { checkChange } from '../../queries/play/check-change';
import { nextRound } from '../../queries/play/fixtures';
import { hasBegun, nameOf } from '../../queries/play/stage-order';
import { freezeFinishedStages } from './freeze-stages';
import { removeDrafts } from './remove-drafts';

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

/** Throws away the division's drafts of rounds that are no longer next, and opens or closes what the change calls for. */
export async function tidyStages(transaction: Transaction, divisionId: string): Promise<void> {
  await freezeFinishedStages(transaction);
  const facts = await transaction.facts();
  const outdated = facts.stages.where('divisionId', divisionId).flatMap((stage) => {
    const next = nextRound(facts, stage);
    return facts.rounds
      .where('stageId', stage.id)
      .filter(({ publishedAt, number }) => publishedAt === null && number !== next?.number);
  });
  await removeDrafts(transaction, facts, outdated);
}

/** Makes the list a division's stages. Each keeps the id of the stage that had its place in the list. */
export async function setStages(
  transaction: Transaction,
  divisionId: string,
  { stages: plans }: StageList,
): Promise<void> {
  const facts = await transaction.facts();
  const division = found(facts.divisions.get(divisionId), 'division');
  const flaw = flawInStages(plans);
  if (flaw) throw new Refusal('bad-input', flaw);
  const stages = facts.stages.where('divisionId', divisionId);
  const dropped = stages.slice(plans.length);
  const begun = dropped.find((stage) => hasBegun(facts, stage));
  if (begun) throw new Refusal('conflict', msg('play-refusals.cannotRemoveStage', { stage: nameOf(begun) }));

  transaction.note(
    msg('play-history.setStages', {
      division: messageOf(division, 'name'),
      stages: joined(plans.map(stageName), ', '),
    }),
  );
  const redrawn = [...dropped];
  for (const [index, plan] of plans.entries()) {
    const [stage, { kind }] = [stages[index], plan];
    const settings = settingsOf({ seeding: stage?.settings.seeding, ...plan });
    // A stage that has begun keeps the length that it began with.
    const keepsPace = stage && hasBegun(facts, stage) ? stage.settings.keepsPace : true;
    if (keepsPace && kind === 'swiss' && plan.takes?.kind === 'rest') settings.keepsPace = true;
    if (!stage) {
      await transaction.insert('stages', [
        { id: transaction.newId(), divisionId, position: index + 1, kind, settings },
      ]);
      continue;
    }
    if (stage.settings.ended && settings.plannedRounds === stage.settings.plannedRounds)
      settings.ended = true;
    if (kind === stage.kind && dequal(settings, stage.settings)) continue;
    checkChange(facts, stage, kind, settings);
    if (kind !== stage.kind || !hasBegun(facts, stage)) redrawn.push(stage);
    await transaction.update('stages', stage.id, { kind, settings });
  }
  await removeDrafts(
    transaction,
    facts,
    redrawn.flatMap(({ id }) => facts.rounds.where('stageId', id)),
  );
  await transaction.remove('stages', dropped);
  await tidyStages(transaction, divisionId);
}
