// Who goes from one stage into the next.
import {
  crossover,
  isBracket,
  makeCut,
  poolCount,
  poolStandings,
  seededRandom,
  shuffled,
  snakePools,
  type Cut,
  type Standing,
  type TeamRound,
} from '@plunge/tournament';
import type { Draw, Stage } from '../../model/row-types';
import { memoizePerStage } from './memoize-per-stage';
import { stateOf } from './progress';
import { drawOf, isOpenToAll, planOf, sourceOf, stageAlongside, takesTheRest } from './stage-order';
import { latestTableStage, seedOf, stageRecord, type Play } from './stage-record';

/** A table stage's standings: one table, or one for each pool. */
export function tablesOf(play: Play, stage: Stage): Standing[][] {
  return poolStandings(stageRecord(play, stage), drawOf(play, stage)?.pools);
}

export interface Intake extends Cut {
  /** Teams that have played no match, and that their points would send on. They go on only if they were chosen. */
  unplayed: string[];
}

/** Teams that are taken only if chosen, because all their points are for rounds that they did not play. */
function unplayedIn(tables: readonly Standing[][], stage: Stage): Set<string> {
  const { draw, settings } = stage;
  const mustQualify = isBracket(stage) || (settings.takes !== undefined && 'count' in settings.takes);
  if (!mustQualify || (draw && !draw.playedOnly)) return new Set();
  const played = ({ kind }: TeamRound): boolean => kind === 'played' || kind === 'running';
  return new Set(
    tables.flat().flatMap(({ team, rounds }) => (rounds.length === 0 || rounds.some(played) ? [] : team)),
  );
}

/** Who the source's standings and the organizer's choices send to a stage, leaving some teams out. */
function intakeOf(play: Play, stage: Stage, source: Stage, without: readonly string[]): Intake {
  const tables = tablesOf(play, source);
  const { ties = [], admitted = [] } = stage.choices ?? {};
  const cutWithout = (teams: readonly string[]): Cut => {
    const out = new Set(teams);
    const rows = tables.map((table) => table.filter(({ team }) => !out.has(team)));
    return makeCut(rows, stage.settings.takes, seedOf(play, source), ties);
  };
  const unplayed = unplayedIn(tables, stage);
  const cut = cutWithout([...without, ...[...unplayed].filter((team) => !admitted.includes(team))]);
  const onPoints = unplayed.size > 0 ? cutWithout(without) : cut;
  const inReach = new Set([
    ...onPoints.qualifiers.map(({ team }) => team),
    ...onPoints.ties.flatMap(({ teams }) => teams),
    ...admitted.filter((team) => !without.includes(team)),
  ]);
  return { ...cut, unplayed: [...unplayed].filter((team) => inReach.has(team)) };
}

/** The teams that the source's standings give a stage, best first, leaving some out. */
export function earnedSeeds(play: Play, stage: Stage, source: Stage, without: readonly string[]): string[] {
  return intakeOf(play, stage, source, without).qualifiers.map(({ team }) => team);
}

/** A later stage's intake as things stand. No team is taken that the stage alongside has. */
export function intakeNow(play: Play, stage: Stage, passedOver: readonly string[]): Intake | undefined {
  const source = sourceOf(play, stage);
  const beside = stageAlongside(play, stage);
  const taken = beside && (takesTheRest(stage) ? drawn(play, beside) : beside).draw?.seeds;
  return source && intakeOf(play, stage, source, [...passedOver, ...(taken ?? [])]);
}

/** Teams that signed up too late for the stage before, and that the organizer has added to this one. */
function newcomersTo(play: Play, stage: Stage): string[] {
  const source = sourceOf(play, stage);
  if (!source || !stage.choices || !isOpenToAll(stage)) return [];
  const earlier = new Set(stageRecord(play, source).teams.map(({ id }) => id));
  return stage.choices.admitted.filter(
    (id) => !earlier.has(id) && play.teams.get(id)?.divisionId === stage.divisionId,
  );
}

/** A stage's seeds as things stand. */
export function seedsNow(play: Play, stage: Stage, passedOver: readonly string[]): string[] {
  const earned = intakeNow(play, stage, passedOver)?.qualifiers.map(({ team }) => team);
  const seeds = (
    earned
      ? [...earned, ...newcomersTo(play, stage)]
      : shuffled(
          play.teams.where('divisionId', stage.divisionId),
          seededRandom(`${seedOf(play, stage)}/seeds`),
        ).map(({ id }) => id)
  ).filter((id) => !passedOver.includes(id));
  const chosen = (stage.settings.seeding ?? []).filter((id) => seeds.includes(id));
  return [...new Set([...chosen, ...seeds])];
}

/** A bracket's seeds after the crossover. A team that the organizer has seeded keeps its slot. */
function crossed(play: Play, stage: Stage, { seeds, passedOver }: Draw): string[] {
  const source = sourceOf(play, stage);
  // The views ask for the draw after every tap, but show no slots until the pools are over.
  if (source?.kind !== 'round-robin' || stateOf(play, source) !== 'finished') return seeds;
  const qualifiers = new Map(intakeNow(play, stage, passedOver)?.qualifiers.map((each) => [each.team, each]));
  return crossover(
    seeds.map((team, index) => {
      const { pool = 0, place = 0 } = qualifiers.get(team) ?? {};
      return { team, pool, place: stage.settings.seeding?.includes(team) ? -1 - index : place };
    }),
  );
}

/** A bracket's fixed draw with the seeds that a correction gives it. */
export function reseeded(play: Play, stage: Stage, draw: Draw, seeds: string[]): Draw {
  const { passedOver, playedOnly } = draw;
  const next = { seeds, passedOver };
  return draw.lineup ? { ...next, playedOnly, lineup: crossed(play, stage, next) } : next;
}

/** A draft keeps its own lineup for as long as the seeds hold. One that has none was drafted with no crossover. */
function lineupOf(play: Play, stage: Stage, draw: Draw): string[] {
  const [draft] = play.rounds.where('stageId', stage.id);
  if (draft && !draft.lineup) return draw.seeds;
  return draft?.lineup?.seeds.join() === draw.seeds.join() ? draft.lineup.teams : crossed(play, stage, draw);
}

function freshDraw(play: Play, stage: Stage): Draw {
  const passedOver = play.teams
    .where('divisionId', stage.divisionId)
    .filter(({ status }) => status === 'withdrawn')
    .map(({ id }) => id);
  const seeds = seedsNow(play, stage, passedOver);
  const draw = { seeds, passedOver, playedOnly: true };
  if (isBracket(stage)) return { ...draw, lineup: lineupOf(play, stage, draw) };
  if (stage.kind !== 'round-robin') return draw;

  const pools = snakePools(
    seeds.map((id) => ({ id, schools: play.teams.get(id)?.schools ?? [] })),
    poolCount(planOf(stage), seeds.length),
  );
  const met = stageRecord(play, stage).meetings.flatMap((meeting): [string, string][] =>
    meeting.kind === 'played' && pools.some((pool) => pool.includes(meeting.a) && pool.includes(meeting.b))
      ? [[meeting.a, meeting.b]]
      : [],
  );
  return { ...draw, pools, met };
}

/** The stage with its draw: the one that was fixed, or else the one that it would be given now. */
export const drawn = memoizePerStage((play, stage): Stage => {
  if (stage.draw || (stage.kind === 'swiss' && !sourceOf(play, stage))) return stage;
  return { ...stage, draw: freshDraw(play, stage) };
});

/** The rows of a division's latest table stage, pool after pool. A division that is only a bracket has none. */
export function latestStandings(play: Play, divisionId: string): Standing[] {
  const stage = latestTableStage(play, divisionId);
  return stage ? tablesOf(play, stage).flat() : [];
}
