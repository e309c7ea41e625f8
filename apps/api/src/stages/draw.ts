// Who goes from one stage into the next.
import {
  acrossPools,
  poolCount,
  seededRandom,
  shuffled,
  snakePools,
  standings,
  type Standing,
} from '@plunge/tournament';
import type { Draw, Stage } from '../events/stage.entity';
import { latestTableStage, seedOf, stageRecord, type Play } from '../rounds/stage-record';
import { oncePerStage } from './once-per-stage';
import { drawOf, followersOf, planOf, sourceOf, takesTheRest } from './stage-order';

/** A table stage's standings: one table, or one for each pool. */
export function tablesOf(play: Play, stage: Stage): Standing[][] {
  const record = stageRecord(play, stage);
  const pools = drawOf(play, stage)?.pools;
  if (!pools || pools.length === 1) return [standings(record)];
  const formerOpponents = [...(record.formerOpponents ?? []), ...standings(record)];
  return pools.map((pool) =>
    standings({ ...record, formerOpponents, teams: record.teams.filter(({ id }) => pool.includes(id)) }),
  );
}

/** The teams that the source's standings give a stage, best first, leaving some out. */
export function earnedSeeds(play: Play, stage: Stage, source: Stage, without: readonly string[]): string[] {
  const out = new Set(without);
  const tables = tablesOf(play, source).map((table) => table.filter(({ team }) => !out.has(team)));
  const { takes } = stage.settings;
  return acrossPools(tables, seedOf(play, source))
    .filter(({ position }) => takes?.kind !== 'top-of-pools' || position <= takes.count)
    .slice(0, takes?.kind === 'top' ? takes.count : undefined)
    .map(({ team }) => team);
}

/** A stage's seeds as things stand. No team is taken that the stage alongside has. */
export function seedsNow(play: Play, stage: Stage, passedOver: readonly string[]): string[] {
  const source = sourceOf(play, stage);
  const sibling = source && followersOf(play, source).find(({ id }) => id !== stage.id);
  const taken = sibling && (takesTheRest(stage) ? drawn(play, sibling) : sibling).draw?.seeds;
  const seeds = source
    ? earnedSeeds(play, stage, source, [...passedOver, ...(taken ?? [])])
    : shuffled(play.teams.where('divisionId', stage.divisionId), seededRandom(`${seedOf(play, stage)}/seeds`))
        .map(({ id }) => id)
        .filter((id) => !passedOver.includes(id));
  const chosen = (stage.settings.seeding ?? []).filter((id) => seeds.includes(id));
  return [...new Set([...chosen, ...seeds])];
}

function freshDraw(play: Play, stage: Stage): Draw {
  const passedOver = play.teams
    .where('divisionId', stage.divisionId)
    .filter(({ status }) => status === 'withdrawn')
    .map(({ id }) => id);
  const seeds = seedsNow(play, stage, passedOver);
  if (stage.kind !== 'round-robin') return { seeds, passedOver };

  const pools = snakePools(
    seeds.map((id) => ({ id, schools: play.teams.get(id)?.schools ?? [] })),
    poolCount(planOf(stage), seeds.length),
  );
  const met = stageRecord(play, stage).meetings.flatMap((meeting): [string, string][] =>
    meeting.kind === 'played' && pools.some((pool) => pool.includes(meeting.a) && pool.includes(meeting.b))
      ? [[meeting.a, meeting.b]]
      : [],
  );
  return { seeds, passedOver, pools, met };
}

/** The stage with its draw: the one that was fixed, or else the one that it would be given now. */
export const drawn = oncePerStage((play, stage): Stage => {
  if (stage.draw || (stage.kind === 'swiss' && !sourceOf(play, stage))) return stage;
  return { ...stage, draw: freshDraw(play, stage) };
});

/** The rows of a division's latest table stage, pool after pool. A division that is only a bracket has none. */
export function latestStandings(play: Play, divisionId: string): Standing[] {
  const stage = latestTableStage(play, divisionId);
  return stage ? tablesOf(play, stage).flat() : [];
}
