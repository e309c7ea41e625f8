// Who goes on to a final.
import { groupedBy } from './grouped-by';

export interface Ranked {
  /** The same in every list. */
  id: string;
  rank: number;
}

export type Qualification = 'qualified' | 'tied' | 'already' | 'declined' | 'next';

export interface QualifyingList<Team extends Ranked> {
  /** Best first, down to the next in line. */
  teams: { team: Team; status: Qualification; atCut: boolean }[];
  /** The places that the teams tied at the cut have between them, and how many of those are still to be given. */
  tiedPlaces: number;
  openPlaces: number;
}

export interface QualifyingRules {
  top: number;
  declined: ReadonlySet<string>;
  /** It counts only in a tie at a cut. Choosing more teams than there are places takes them all. */
  chosen: ReadonlySet<string>;
}

/** Takes the top of each list in turn. The place of a team that has one already, or declines, passes down its list. */
export function qualify<Team extends Ranked>(
  lists: readonly (readonly Team[])[],
  { top, declined, chosen }: QualifyingRules,
): QualifyingList<Team>[] {
  const placed = new Set<string>();
  const passedOver = ({ id }: Team): Qualification | undefined =>
    declined.has(id) ? 'declined' : placed.has(id) ? 'already' : undefined;
  return lists.map((list) => {
    const result: QualifyingList<Team> = { teams: [], tiedPlaces: 0, openPlaces: 0 };
    let left = top;
    for (const level of groupedBy(
      list.toSorted((x, y) => x.rank - y.rank),
      ({ rank }) => rank,
    ).values()) {
      const able = level.filter((team) => !passedOver(team));
      const isTied = left > 0 && able.length > left;
      const going = left <= 0 ? [] : able.filter(({ id }) => !isTied || chosen.has(id));
      for (const team of level) {
        const status = passedOver(team) ?? (going.includes(team) ? 'qualified' : isTied ? 'tied' : 'next');
        result.teams.push({ team, status, atCut: isTied && able.includes(team) });
      }
      if (isTied) [result.tiedPlaces, result.openPlaces] = [left, Math.max(0, left - going.length)];
      for (const { id } of going) placed.add(id);
      if (able.length > Math.max(0, left)) break;
      left -= able.length;
    }
    return result;
  });
}
