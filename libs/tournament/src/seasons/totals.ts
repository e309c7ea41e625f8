/** The `count` results that are worth the most, or all of them for null. Of two that are equal, the earlier counts. */
export function bestOf<Result extends { points: number | null }>(
  results: readonly Result[],
  count: number | null,
): Result[] {
  return results
    .filter(({ points }) => points !== null)
    .sort((x, y) => (y.points ?? 0) - (x.points ?? 0))
    .slice(0, count ?? undefined);
}

export function totalOf(results: readonly { points: number | null }[]): number {
  return results.reduce((sum, { points }) => sum + (points ?? 0), 0);
}

/** Best first. Equal totals share a rank, and stay in the order given. */
export function rankedByPoints<Row extends { points: number }>(
  rows: readonly Row[],
): (Row & { rank: number })[] {
  let rank = 0;
  return rows
    .toSorted((x, y) => y.points - x.points)
    .map((row, index, all) => {
      if (row.points !== all[index - 1]?.points) rank = index + 1;
      return { ...row, rank };
    });
}
