import { other, type Side } from '@plunge/rules';
import { bracketLayout, fillBracket, type Bout, type FilledSlot } from '@plunge/tournament';
import type { Stage } from '../../model/row-types';
import { memoizePerStage } from './memoize-per-stage';
import { planOf, publishedRounds } from './stage-order';
import type { Play, PlayedMatch } from './stage-record';

export interface StageBracket {
  slots: FilledSlot[];
  /** The published match of each slot that has one. */
  matches: Map<string, PlayedMatch>;
}

/** The side that a match's result sends on. It is `level` while a deciding game is owed, and undefined with no result. */
export function sentOn(play: Play, stage: Stage, match: PlayedMatch): Side | 'level' | undefined {
  const { a, b, result, roundId } = match;
  if (!result) return undefined;
  if (result.kind === 'forfeit' && result.absent !== 'both') return other(result.absent);
  if (result.kind === 'played') {
    if (result.points.a !== result.points.b) return result.points.a > result.points.b ? 'a' : 'b';
    if (result.decider) return result.decider;
    if (play.rounds.get(roundId)?.format.rulings.levelMatch === 'extra-game') return 'level';
  }
  return stage.draw?.seeds.find((team) => team === a || team === b) === a ? 'a' : 'b';
}

/** A bracket as its draw and its published matches make it. It is empty without a draw. */
export const bracketOf = memoizePerStage(workOut);

function workOut(play: Play, stage: Stage): StageBracket {
  const seeds = stage.draw?.seeds ?? [];
  const lineup = stage.draw?.lineup ?? seeds;
  const matches = new Map<string, PlayedMatch>();
  const bouts: Bout[] = [];
  for (const match of publishedRounds(play, stage).flatMap(({ id }) => play.matches.where('roundId', id))) {
    const { slot, a, b } = match;
    if (!slot || b === null) continue;
    const [teams, side] = [{ a, b }, sentOn(play, stage, match)];
    matches.set(slot.id, match);
    bouts.push({
      slot: slot.id,
      teams: [teams[slot.upper], teams[other(slot.upper)]],
      winner: side === 'a' || side === 'b' ? teams[side] : undefined,
    });
  }
  return { slots: fillBracket(bracketLayout(planOf(stage), seeds.length), lineup, bouts), matches };
}

/** The matches that ended level, and that nothing can follow until their deciding game is known. */
export function levelMatches(play: Play, stage: Stage): PlayedMatch[] {
  const { slots, matches } = bracketOf(play, stage);
  return slots
    .filter(({ through }) => through === undefined)
    .flatMap(({ id }) => matches.get(id) ?? [])
    .filter(({ result }) => result !== null);
}
