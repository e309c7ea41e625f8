import type { BracketMatch, BracketView } from '@plunge/contracts';

type Column = BracketView['sections'][number]['columns'][number];

export interface Drawing {
  /** In rows, each the height of one match. */
  height: number;
  columns: (Omit<Column, 'matches'> & { matches: (BracketMatch & { row: number })[] })[];
  /** From the middle of one match to the middle of the next, in columns and rows. */
  lines: { from: { column: number; row: number }; to: { column: number; row: number } }[];
}

/** Gives each match a row: one of its own if no line leads to it, or else midway between those that do. */
export function drawBracket(columns: readonly Column[]): Drawing {
  const matches = new Map(
    columns.flatMap(({ matches }, column) =>
      matches.map((match) => [match.number, { match, column }] as const),
    ),
  );
  const rows = new Map<number, number>();
  const lines: Drawing['lines'] = [];
  let height = 0;

  const place = ({ match, column }: { match: BracketMatch; column: number }): number => {
    const feeders = match.sides
      .flatMap(({ after }) => matches.get(after ?? 0) ?? [])
      .map((feeder) => ({ column: feeder.column, row: place(feeder) }));
    const row =
      feeders.length === 0 ? height++ : feeders.reduce((sum, from) => sum + from.row, 0) / feeders.length;
    lines.push(...feeders.map((from) => ({ from, to: { column, row } })));
    rows.set(match.number, row);
    return row;
  };
  for (const each of [...matches.values()].sort((x, y) => y.column - x.column)) {
    if (!rows.has(each.match.number)) place(each);
  }

  return {
    height,
    lines,
    columns: columns.map(({ matches, ...column }) => ({
      ...column,
      matches: matches.map((match) => ({ ...match, row: rows.get(match.number) ?? 0 })),
    })),
  };
}
