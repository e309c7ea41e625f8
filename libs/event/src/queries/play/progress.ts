// How far a stage has got.
import type { StageState } from '@plunge/contracts';
import { isBracket } from '@plunge/tournament';
import type { Stage } from '../../model/row-types';
import { drawn } from './draw';
import { levelMatches } from './stage-bracket';
import {
  hasBegun,
  isSuperseded,
  publishedRounds,
  sourceOf,
  stageAlongside,
  takesTheRest,
} from './stage-order';
import { isUnfinished, plannedRounds, type Play } from './stage-record';
import { statusInRound } from './status-in-round';

export function stateOf(play: Play, stage: Stage): StageState {
  const rounds = publishedRounds(play, stage);
  if (rounds.length === 0) {
    const source = sourceOf(play, stage);
    if (source && stateOf(play, source) !== 'finished') return 'waiting';
    // A stage that is left fewer than two teams has nothing to play.
    return plannedRounds(play, drawn(play, stage)) === 0 || isLeftUnplayed(play, stage)
      ? 'finished'
      : 'ready';
  }
  if (isSuperseded(play, stage)) return 'finished';
  const open =
    rounds.length < plannedRounds(play, stage) ||
    rounds.some(({ id }) => play.matches.where('roundId', id).some(isUnfinished)) ||
    (isBracket(stage) && levelMatches(play, stage).length > 0);
  return open ? 'running' : 'finished';
}

/** Swiss rounds for the rest wait for two teams that can play, but no longer than the stage beside them lasts. */
function isLeftUnplayed(play: Play, stage: Stage): boolean {
  const beside = stage.kind === 'swiss' && takesTheRest(stage) && stageAlongside(play, stage);
  if (!beside || !hasBegun(play, beside) || stateOf(play, beside) !== 'finished') return false;
  const number = firstRound(play, stage);
  const able = (drawn(play, stage).draw?.seeds ?? [])
    .flatMap((id) => play.teams.get(id) ?? [])
    .filter((team) => ['expected', 'present'].includes(statusInRound(team, number)));
  return able.length < 2;
}

/** The number that a stage's first round has, or is expected to have. */
export function firstRound(play: Play, stage: Stage): number {
  const source = sourceOf(play, stage);
  return (
    publishedRounds(play, stage)[0]?.number ??
    (source ? firstRound(play, source) + plannedRounds(play, source) : 1)
  );
}
