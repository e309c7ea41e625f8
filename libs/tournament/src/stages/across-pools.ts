import { seededRandom, shuffled } from '../random';
import type { Standing } from '../standings/tally';

export interface Finisher {
  team: string;
  /** The index of its table. */
  pool: number;
  /** Its rank in that table, which level teams share. */
  rank: number;
  /** Where it stands in its own table, from 1, with the lot parting level teams. */
  position: number;
  /** Its points a match. */
  rate: number;
  /** Nothing but a lot parts it from the team before. */
  level: boolean;
}

function pointsAMatch({ points, rounds }: Standing): number {
  // A round that was sat out for nothing is no match. One that was credited counts, as its points do.
  const matches = rounds.filter(({ result, kind, points }) => result ?? (kind === 'excused' && points > 0));
  return matches.length === 0 ? 0 : points / matches.length;
}

/** The ranked teams of one or several tables in one order: by place, then points a match, then lot. */
export function acrossPools(tables: readonly (readonly Standing[])[], seed: string): Finisher[] {
  const rows = tables.flatMap((table, pool) =>
    table.flatMap((row, index) =>
      row.rank === null
        ? []
        : [{ team: row.team, pool, rank: row.rank, position: index + 1, rate: pointsAMatch(row) }],
    ),
  );
  const ordered =
    tables.length === 1
      ? rows
      : shuffled(rows, seededRandom(`${seed}/pools`)).sort(
          (x, y) => x.position - y.position || y.rate - x.rate,
        );
  return ordered.map((row, index) => {
    const before = ordered[index - 1];
    return { ...row, level: before?.rank === row.rank && (tables.length === 1 || before.rate === row.rate) };
  });
}
