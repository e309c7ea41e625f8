import type { BracketMatch, BracketView } from '@plunge/contracts';
import { drawBracket } from '../../ui/bracket-drawing';

type Columns = BracketView['sections'][number]['columns'];

/** What fits a page at a size that can be read. Four columns never need more than eight rows for one winner. */
const [MAX_COLUMNS, MAX_ROWS] = [4, 8];

/** The matches of some columns, in groups that no line leaves and that each fit a page. */
function groupsOf(columns: Columns): Set<number>[] {
  const matches = drawBracket(columns).columns.flatMap((column) => column.matches);
  const byNumber = new Map(matches.map((match) => [match.number, match]));
  const feeders = (match: BracketMatch): BracketMatch[] =>
    match.sides.flatMap(({ after }) => byNumber.get(after ?? 0) ?? []);
  const treeOf = (match: BracketMatch): BracketMatch[] => [match, ...feeders(match).flatMap(treeOf)];
  const fed = new Set(matches.flatMap(feeders));

  const groups: Set<number>[] = [];
  let rows = Infinity;
  for (const root of matches.filter((match) => !fed.has(match)).sort((x, y) => x.row - y.row)) {
    const tree = treeOf(root);
    const height = tree.filter((match) => feeders(match).length === 0).length;
    if (rows + height > MAX_ROWS) {
      groups.push(new Set());
      rows = 0;
    }
    rows += height;
    for (const { number } of tree) groups.at(-1)?.add(number);
  }
  return groups;
}

/** Cuts a bracket into smaller ones that each fit a page. Match numbers lead from one to the next. */
export function bracketParts({ sections, champion }: BracketView): BracketView[] {
  const parts = sections.flatMap(({ columns, ...section }) => {
    const bands = Math.ceil(columns.length / MAX_COLUMNS);
    const width = Math.ceil(columns.length / bands);
    return Array.from({ length: bands }, (_, band) =>
      columns.slice(band * width, (band + 1) * width),
    ).flatMap((band) =>
      groupsOf(band).map((group) => ({
        ...section,
        columns: band.map((column) => ({
          ...column,
          matches: column.matches.filter(({ number }) => group.has(number)),
        })),
      })),
    );
  });
  return parts.map((section, index) => ({ sections: [section], champion: index === 0 ? champion : null }));
}
