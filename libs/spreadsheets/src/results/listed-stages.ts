// Puts a division's rows into its stages, and checks that they fit there.
import { msg, type Message } from '@plunge/i18n';
import { DEFAULT_SCORING, MAX_POOLS, MAX_ROUNDS, type Meeting, type Scoring } from '@plunge/tournament';
import { quoted } from '../cell-text';
import type { Problems } from '../file-refusal';
import { type DivisionRows, Divisions, type KnownTeam } from './division-rows';
import type { ListedAdjustment } from './result-row';
import type { EntrySetting, StageSetting } from './settings';

export interface ListedStage extends StageSetting {
  firstRound: number;
  /** How many of its rounds are in the file. */
  played: number;
  finished: boolean;
  /** By team, in the file's order. */
  entrants: Map<string, EntrySetting>;
  /** None unless it is a round robin. */
  pools?: string[][];
  meetings: Meeting[];
  adjustments: ListedAdjustment[];
}

export interface ListedDivision {
  name: string;
  teams: string[];
  scoring: Scoring;
  /** In the order played. A file that describes none has one Swiss stage for every team. */
  stages: ListedStage[];
}

const SWISS: StageSetting = { kind: 'swiss', carryOver: false, takesTheRest: false };

/** The divisions of a list of teams that has no results yet. */
export function unplayedDivisions(teams: readonly KnownTeam[]): ListedDivision[] {
  return new Divisions(teams).all.map((rows) => listedDivision(rows, { add: () => undefined }));
}

export function listedDivision(rows: DivisionRows, problems: Pick<Problems, 'add'>): ListedDivision {
  const heads =
    rows.stages.length > 0
      ? rows.stages.toSorted((one, other) => one.round - other.round)
      : [{ ...SWISS, row: 0, round: 1 }];
  const lastRound = rows.meetings.reduce((last, { meeting }) => Math.max(last, meeting.round), 0);
  const stages = heads.map(({ row, round, ...setting }, index): ListedStage => {
    const next = heads[index + 1];
    const played = (next?.round ?? lastRound + 1) - round;
    const finished = next !== undefined || played === setting.plannedRounds;
    // Until it has finished, a Swiss stage that opens a division takes all comers.
    const own = rows.entries.filter((entry) => entry.round === round);
    const takesAll = index === 0 && setting.kind === 'swiss' && (!finished || own.length === 0);
    const entrants = takesAll
      ? new Map(rows.teams.map((team) => [team, {}]))
      : entrantsIn(own, setting, finished, problems);
    if (index === 0 && round > 1) problems.add(row, msg('reading.details.firstStage'));
    else if (row > 0 && played < 1) problems.add(row, msg('reading.details.noResults'));
    else if (entrants.size === 0) problems.add(row, msg('reading.details.noEntrants'));
    const pools = setting.kind === 'swiss' ? undefined : poolsOf(entrants);
    if (pools && (pools.length > MAX_POOLS || pools.some(({ length }) => length > MAX_ROUNDS)))
      problems.add(row, msg('reading.details.tooManyPools', { pools: MAX_POOLS, teams: MAX_ROUNDS }));
    return {
      ...setting,
      firstRound: round,
      played,
      finished,
      entrants,
      pools,
      meetings: [],
      adjustments: [],
    };
  });

  for (const { row, round } of rows.entries) {
    if (!rows.stages.some((stage) => stage.round === round))
      problems.add(row, msg('reading.details.noStage', { round }));
  }
  const stageOf = (round = Infinity): ListedStage | undefined =>
    stages.findLast(({ firstRound }) => firstRound <= round);
  for (const { row, meeting } of rows.meetings) {
    const stage = stageOf(meeting.round);
    const fault = stage && misfit(meeting, stage);
    if (fault) problems.add(row, fault);
    // Sitting out in a pool earns nothing.
    stage?.meetings.push(meeting.kind === 'bye' && stage.pools ? { ...meeting, idle: true } : meeting);
  }
  for (const { row, adjustment } of rows.adjustments) {
    const stage = stageOf(adjustment.round);
    if (stage?.entrants.has(adjustment.team) === false) problems.add(row, notEntered(adjustment.team, stage));
    stage?.adjustments.push(adjustment);
  }
  return { name: rows.name, teams: rows.teams, scoring: rows.scoring ?? DEFAULT_SCORING, stages };
}

function entrantsIn(
  entries: DivisionRows['entries'],
  { kind }: StageSetting,
  finished: boolean,
  problems: Pick<Problems, 'add'>,
): ListedStage['entrants'] {
  const entrants: ListedStage['entrants'] = new Map();
  for (const { row, team, pool, status } of entries) {
    if (entrants.has(team)) problems.add(row, msg('reading.details.entersTwice', { team: quoted(team) }));
    if (kind === 'swiss' && pool) problems.add(row, msg('reading.details.swissPools'));
    if (kind !== 'swiss' && !pool)
      problems.add(row, msg('reading.details.needsPool', { team: quoted(team) }));
    entrants.set(team, { pool, status: finished ? status : undefined });
  }
  return entrants;
}

/** Pool A comes first however the rows are sorted, and Pool 27 follows Pool Z. */
function poolsOf(entrants: ListedStage['entrants']): string[][] {
  const pools = new Map<string, string[]>();
  for (const [team, { pool = '' }] of entrants) {
    if (!pools.has(pool)) pools.set(pool, []);
    pools.get(pool)?.push(team);
  }
  return [...pools]
    .sort(([one], [other]) => one.length - other.length || one.localeCompare(other, 'en'))
    .map(([, teams]) => teams);
}

function misfit(meeting: Meeting, stage: ListedStage): Message | undefined {
  const { a } = meeting;
  const b = 'b' in meeting ? meeting.b : a;
  const [first, second] = [stage.entrants.get(a), stage.entrants.get(b)];
  if (!first || !second) return notEntered(first ? b : a, stage);
  if (first.pool !== second.pool)
    return msg('reading.results.differentPools', { a: quoted(a), b: quoted(b) });
  return undefined;
}

function notEntered(team: string, { firstRound }: ListedStage): Message {
  return msg('reading.results.notEntered', { team: quoted(team), round: firstRound });
}
