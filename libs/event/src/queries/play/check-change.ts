import { msg } from '@plunge/i18n';
import { dequal } from 'dequal';
import type { Facts } from '../../model/facts';
import { Refusal } from '../../model/refusal';
import type { Stage, StageSettings } from '../../model/row-types';
import { isSuperseded, nameOf, publishedRounds } from './stage-order';
import { plannedRounds } from './stage-record';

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
  if (kind !== stage.kind || !dequal(fixed(settings), fixed(stage.settings)))
    throw new Refusal('conflict', msg('play-refusals.stageFixed', { stage: nameOf(stage) }));
  if (finalIsOut && !dequal(finals(settings), finals(stage.settings)))
    throw new Refusal('conflict', msg('play-refusals.finalPublished', { stage: nameOf(stage) }));
  if ((settings.plannedRounds ?? Infinity) < published.length) {
    throw new Refusal(
      'conflict',
      msg('play-refusals.tooFewRounds', { round: published.at(-1)?.number ?? 0, count: published.length }),
    );
  }
  if (isSuperseded(facts, stage) && plannedRounds(facts, { ...stage, settings }) > published.length)
    throw new Refusal('conflict', msg('play-refusals.nextStageBegun', { stage: nameOf(stage) }));
}
