import type { BracketMatch, BracketView } from '@plunge/contracts';
import { drawBracket } from '../../ui/bracket-drawing';

type Section = BracketView['sections'][number];

/** As much as can be read from the back of a gym: quarterfinals to final. */
const COLUMNS = 3;
const ROWS = 4;
/** A bracket of more pages than this leaves out those where nobody is playing. */
const FEW_PAGES = 3;

/** Cuts a bracket into small ones: the rounds that are being played or come next, a few branches to a page. */
export function bracketPages({ sections }: BracketView): Section[] {
  const pages = sections.flatMap(branchesOf);
  const having = (test: (match: BracketMatch) => boolean): Section[] =>
    pages.filter(({ columns }) => columns.some(({ matches }) => matches.some(test)));
  const inPlay = having(({ state }) => state === 'playing');
  if (pages.length > FEW_PAGES && inPlay.length > 0) return inPlay;
  // A page that no team has reached is skipped, unless there is no other.
  const reached = having(({ state, sides }) => state !== 'ahead' || sides.some(({ team }) => team));
  return reached.length > 0 ? reached : pages;
}

function branchesOf({ columns, ...named }: Section): Section[] {
  const open = columns.findIndex(({ matches }) => matches.some(({ state }) => state !== 'finished'));
  const unplayed = columns[open]?.matches.every(({ state }) => state === 'ahead');
  // Between rounds, the room wants to see how the last one ended.
  const wanted = open === -1 ? columns.length : open - (unplayed ? 1 : 0);
  const first = Math.max(0, Math.min(wanted, columns.length - COLUMNS));
  const shown = columns.slice(first, first + COLUMNS);

  const byNumber = new Map(shown.flatMap(({ matches }) => matches.map((match) => [match.number, match])));
  const feeders = ({ sides }: BracketMatch): BracketMatch[] =>
    sides.flatMap(({ after }) => byNumber.get(after ?? 0) ?? []);
  const branch = (match: BracketMatch): BracketMatch[] => [match, ...feeders(match).flatMap(branch)];
  const feeding = new Set([...byNumber.values()].flatMap(feeders));
  const only = (page: BracketMatch[]): Section['columns'] =>
    shown
      .map((column) => ({ ...column, matches: column.matches.filter((match) => page.includes(match)) }))
      .filter(({ matches }) => matches.length > 0);

  const pages: BracketMatch[][] = [];
  for (const root of [...byNumber.values()].filter((match) => !feeding.has(match))) {
    const last = pages.at(-1);
    if (last && drawBracket(only([...last, ...branch(root)])).height <= ROWS) last.push(...branch(root));
    else pages.push(branch(root));
  }
  return pages.map((page) => ({ ...named, columns: only(page) }));
}
