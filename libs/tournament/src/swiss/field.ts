import type { Pair } from '../matching/cost';
import { standings } from '../standings/standings';
import type { KeepSchoolsApart, StageRecord } from '../vocabulary';

export interface SwissInput {
  record: StageRecord;
  /** In the whole stage, those already published included. */
  plannedRounds: number;
  keepSchoolsApart: KeepSchoolsApart;
  forbidden?: readonly (readonly [string, string])[];
  /** Team ids, best first, for round 1. Teams left out follow in the order of the lot. */
  seeding?: readonly string[];
  /** Two teams that played at earlier meetings, and how much that weighs: a whole number up to `MAX_EARLIER_WEIGHT`. */
  earlier?: readonly (readonly [string, string, number])[];
}

export interface Contender {
  id: string;
  schools: readonly string[];
  /** With those of a running match. */
  points: number;
  /** With forfeits won. */
  byes: number;
  /** `opponent` is a position in the field. */
  met: { opponent: number; round: number }[];
}

/**
 * The teams to be paired, best first. From here on a team is its position, so the spelling of ids cannot matter.
 * In an odd field, the position after the last team stands for the bye.
 */
export interface Field {
  teams: Contender[];
  positions: Map<string, number>;
  forbidden: Pair[];
  earlier: { pair: Pair; weight: number }[];
  round: number;
  laterRounds: number;
  schoolsApart: boolean;
  /** The seeding decides this round, since points cannot. */
  seeded: boolean;
  seed: string;
}

export function fieldOf({
  record,
  plannedRounds,
  keepSchoolsApart,
  forbidden = [],
  seeding = [],
  earlier = [],
}: SwissInput): Field {
  const round = record.rounds + 1;
  const playing = new Map(
    record.teams
      .filter(({ status }) => status === 'expected' || status === 'present')
      .map(({ id, schools }) => [id, schools]),
  );
  const seeds = new Map(round === 1 ? seeding.map((id, index) => [id, index]) : []);
  const seedOf = (id: string): number => seeds.get(id) ?? seeding.length;
  const rows = standings(record)
    .filter(({ team }) => playing.has(team))
    .sort((x, y) => y.points + y.livePoints - x.points - x.livePoints || seedOf(x.team) - seedOf(y.team));
  const positions = new Map(rows.map(({ team }, index) => [team, index]));

  const teams = rows.map(({ team, points, livePoints, rounds }) => {
    const contender: Contender = {
      id: team,
      schools: playing.get(team) ?? [],
      points: points + livePoints,
      byes: 0,
      met: [],
    };
    for (const { kind, opponent, result, round } of rounds) {
      if (kind === 'played' || kind === 'running') {
        const position = opponent === null ? undefined : positions.get(opponent);
        if (position !== undefined) contender.met.push({ opponent: position, round });
      } else if (kind === 'bye' || result === 'win') contender.byes++;
    }
    return contender;
  });

  return {
    teams,
    positions,
    forbidden: forbidden.flatMap(([a, b]) => pairOf(positions, a, b)),
    earlier: earlier.flatMap(([a, b, weight]) => pairOf(positions, a, b).map((pair) => ({ pair, weight }))),
    round,
    laterRounds: Math.max(0, plannedRounds - round),
    schoolsApart:
      typeof keepSchoolsApart === 'number' ? round <= keepSchoolsApart : keepSchoolsApart === 'always',
    seeded: seeds.size > 0 && teams[0]?.points === teams.at(-1)?.points,
    seed: `${record.seed}/round ${round}`,
  };
}

/** Empty unless these are two teams of the field. */
export function pairOf(positions: Field['positions'], a: string, b: string): Pair[] {
  const [u, v] = [positions.get(a), positions.get(b)];
  return u === undefined || v === undefined || u === v ? [] : [[Math.min(u, v), Math.max(u, v)]];
}

export function fewestByes(teams: readonly Contender[]): number {
  return teams.reduce((fewest, { byes }) => Math.min(fewest, byes), Infinity);
}
