// Which teams of a finished stage go on, and where only a lot would decide it.
import type { Standing } from '../standings/tally';
import { acrossPools, type Finisher } from './across-pools';
import type { Intake } from './stage-plan';

export const TIE_METHODS = ['lot', 'pick', 'deciding-game'] as const;
export type TieMethod = (typeof TIE_METHODS)[number];

/** The organizer's answer to a tie. It holds for as long as the same teams are level for as many places. */
export interface TieAnswer {
  teams: string[];
  goOn: string[];
  method: TieMethod;
}

/** Level teams of which only some can go on. With no `method` it has no answer yet, and `goOn` is the lot's. */
export interface Tie extends Omit<TieAnswer, 'method'> {
  method: TieMethod | null;
  byLot: string[];
}

export interface Qualifier {
  team: string;
  pool: number;
  /** The place in its pool that it goes on with, from 1. */
  place: number;
}

export interface Cut {
  /** Best first. */
  qualifiers: Qualifier[];
  ties: Tie[];
}

export function sameTeams(one: readonly string[], other: readonly string[]): boolean {
  const teams = new Set(one);
  return one.length === other.length && other.every((team) => teams.has(team));
}

export function makeCut(
  tables: readonly (readonly Standing[])[],
  takes: Intake | undefined,
  seed: string,
  answers: readonly TieAnswer[] = [],
): Cut {
  const order = acrossPools(tables, seed);
  const taken = order
    .filter(({ position }) => takes?.kind !== 'top-of-pools' || position <= takes.count)
    .slice(0, takes?.kind === 'top' ? takes.count : undefined);
  const inside = new Set(taken);
  const replacements = new Map<Finisher, Finisher | undefined>();
  const ties = levelGroups(order, takes?.kind === 'top' ? taken.length : 0).flatMap((group): Tie[] => {
    const drawn = group.filter((row) => inside.has(row));
    if (drawn.length === 0 || drawn.length === group.length) return [];
    const [teams, byLot] = [group.map(({ team }) => team), drawn.map(({ team }) => team)];
    const answer = answers.find((each) => sameTeams(each.teams, teams) && each.goOn.length === byLot.length);
    const chosen = answer ? group.filter(({ team }) => answer.goOn.includes(team)) : drawn;
    drawn.forEach((row, index) => replacements.set(row, chosen[index]));
    return [{ teams, byLot, goOn: chosen.map(({ team }) => team), method: answer?.method ?? null }];
  });
  const qualifiers = taken.map((row) => {
    const { team, pool } = replacements.get(row) ?? row;
    return { team, pool, place: row.position };
  });
  return { qualifiers, ties };
}

/** The teams that share a rank in a pool. Where the first `count` end between level teams of two pools, those are one group. */
function levelGroups(order: readonly Finisher[], count: number): Finisher[][] {
  const rankOf = ({ pool, rank }: Finisher): string => `${pool} ${rank}`;
  const last = order[count - 1];
  const besideLast = (row: Finisher | undefined): boolean =>
    last !== undefined && row?.position === last.position && row.rate === last.rate;
  const joined = new Set(besideLast(order[count]) ? order.filter(besideLast).map(rankOf) : []);
  const groups = new Map<string, Finisher[]>();
  for (const row of order) {
    const key = joined.has(rankOf(row)) ? 'joined' : rankOf(row);
    const group = groups.get(key);
    if (group) group.push(row);
    else groups.set(key, [row]);
  }
  return [...groups.values()];
}
