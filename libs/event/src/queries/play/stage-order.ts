// How a division's stages stand to one another, and who is in each.
import { messageOf, msg, type Message } from '@plunge/i18n';
import { sourceIndex, stageName, type StagePlan } from '@plunge/tournament';
import type { Draw, Round, Stage } from '../../model/row-types';
import { memoizePerStage } from './memoize-per-stage';
import type { Play } from './stage-record';

export function planOf({ kind, settings }: Stage): StagePlan {
  const plan = { kind, ...settings };
  delete plan.ended;
  delete plan.keepsPace;
  return plan;
}

export function nameOf(stage: Stage): Message {
  return stageName(planOf(stage));
}

export function divisionName(play: Play, divisionId: string | undefined): Message {
  return messageOf(play.divisions.get(divisionId) ?? { name: '' }, 'name');
}

export function takesTheRest({ settings }: Stage): boolean {
  return settings.takes?.kind === 'rest';
}

export function publishedRounds(play: Play, stage: Stage): Round[] {
  return play.rounds.where('stageId', stage.id).filter(({ publishedAt }) => publishedAt !== null);
}

export function hasBegun(play: Play, stage: Stage): boolean {
  return publishedRounds(play, stage).length > 0;
}

/** The stage whose standings feed this one. */
export function sourceOf(play: Play, stage: Stage): Stage | undefined {
  const stages = play.stages.where('divisionId', stage.divisionId);
  const index = stages.findIndex(({ id }) => id === stage.id);
  return stages[sourceIndex(stages.map(planOf), index)];
}

/** The stages that this one feeds: one, and perhaps another for the rest. */
export function followersOf(play: Play, stage: Stage): Stage[] {
  return play.stages
    .where('divisionId', stage.divisionId)
    .filter((other) => sourceOf(play, other)?.id === stage.id);
}

/** The stage that plays at the same time as this one: that for the rest, or that for the top teams. */
export function stageAlongside(play: Play, stage: Stage): Stage | undefined {
  const source = sourceOf(play, stage);
  return source && followersOf(play, source).find(({ id }) => id !== stage.id);
}

/** Such as "round 3 of Open". It names the stage too where another plays rounds of the same numbers. */
export function describeRound(play: Play, stage: Stage, number: number): Message {
  const division = divisionName(play, stage.divisionId);
  return stageAlongside(play, stage)
    ? msg('stages.roundOfStage', { number, division, stage: nameOf(stage) })
    : msg('stages.roundOfDivision', { number, division });
}

/** A Swiss stage that no team has to qualify for, so that one which comes late can join it. */
export function isOpenToAll({ kind, settings: { takes } }: Stage): boolean {
  return kind === 'swiss' && !(takes && 'count' in takes);
}

export function isSuperseded(play: Play, stage: Stage): boolean {
  return followersOf(play, stage).some((follower) => hasBegun(play, follower));
}

/** Whether no round has been published after this one, in its stage or the next. */
export function isLatestRound(play: Play, roundId: string): boolean {
  const stage = play.stages.get(play.rounds.get(roundId)?.stageId);
  return !!stage && publishedRounds(play, stage).at(-1)?.id === roundId && !isSuperseded(play, stage);
}

/** The stage's draw. In a division's first stage, a team that turns up later takes over the byes of an odd pool. */
export const drawOf = memoizePerStage((play, stage): Draw | undefined => {
  const { draw, roster } = stage;
  if (!draw?.pools || sourceOf(play, stage)) return draw ?? undefined;
  const drawn = new Set(draw.seeds);
  const newcomers = (roster ?? play.teams.where('divisionId', stage.divisionId))
    .filter(({ id, status }) => status !== 'withdrawn' && !drawn.has(id))
    .map(({ id }) => id);
  const seeds = [...draw.seeds];
  const pools = draw.pools.map((pool) => {
    const newcomer = pool.length % 2 === 1 ? newcomers.splice(0, 1) : [];
    seeds.push(...newcomer);
    return [...pool, ...newcomer];
  });
  return { ...draw, seeds, pools };
});
