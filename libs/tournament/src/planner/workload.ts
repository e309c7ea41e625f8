import { bracketLayout } from '../brackets/layout';
import { isBracket, poolCount, type StagePlan } from '../stages/stage-plan';
import { roundsNeeded, stageSizes } from './stage-sizes';

export interface Workload {
  /** How many matches each round has. A second final is counted, since the day must have room for it. */
  rounds: number[];
  /** The fewest that any team can get. A bye is no match. */
  sureMatches: number;
}

function sideBySide(lists: readonly (readonly number[])[]): number[] {
  const length = Math.max(0, ...lists.map((list) => list.length));
  return Array.from({ length }, (_, round) => lists.reduce((sum, list) => sum + (list[round] ?? 0), 0));
}

/** The fewest matches that any team can get, from a first stage and the stages that share out its teams. */
export function sureMatchesOf(stages: readonly StagePlan[], teams: number): number {
  const sizes = stageSizes(stages, teams);
  const [first = 0, ...later] = stages.map(
    (stage, index) => stageWorkload(stage, sizes[index] ?? 0).sureMatches,
  );
  const everyoneGoesOn = sizes.slice(1).reduce((sum, size) => sum + size, 0) === teams;
  return first + (everyoneGoesOn ? Math.min(...later) : 0);
}

export function stageWorkload(stage: StagePlan, teams: number): Workload {
  if (isBracket(stage)) {
    const rounds: number[] = [];
    for (const { round } of bracketLayout(stage, teams)) rounds[round - 1] = (rounds[round - 1] ?? 0) + 1;
    const twice = stage.kind === 'double-elimination' || (stage.thirdPlace && teams === 4);
    return { rounds, sureMatches: twice ? 2 : 1 };
  }
  const alike = (size: number): number[] =>
    Array<number>(roundsNeeded({ ...stage, pools: 1 }, size)).fill(Math.floor(size / 2));
  if (stage.kind === 'swiss') {
    const rounds = alike(teams);
    return { rounds, sureMatches: rounds.length - (teams % 2) * Math.ceil(rounds.length / teams) };
  }
  const count = poolCount(stage, teams);
  const pools = Array.from({ length: count }, (_, pool) => Math.floor((teams + pool) / count));
  return { rounds: sideBySide(pools.map(alike)), sureMatches: Math.min(...pools) - 1 };
}
