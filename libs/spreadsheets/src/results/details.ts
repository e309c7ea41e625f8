// The Stage details column: what the standings need besides the rows, as in
// adjustment; round: 1; team: "Owls"; points: -5 | stage; round: 1; division: "Open"; format: pools
// It is a column, and not more rows, so that to a program that ignores it every row is still a match.
import { msg, type Message } from '@plunge/i18n';
import { quoted, tidy } from '../cell-text';
import { MEETING_NOTES, type ResultNote, SETUP_NOTES } from './notes';
import { blankCells, type ResultCells } from './result-row';

export interface Detail {
  /** None for a played match. */
  note?: ResultNote;
  round?: number;
  a?: string;
  b?: string;
  points?: { a: number; b?: number };
  division?: string;
  setting?: string;
}

/** Excel's cell holds 32,767 characters, and a row of text about 50,000 with its quotation marks doubled. */
const CELL_LENGTH = 20_000;
const KINDS: readonly string[] = ['match', ...MEETING_NOTES, 'adjustment', ...SETUP_NOTES];
const FIELDS = new Map<string, keyof ResultCells>([
  ['round', 'round'],
  ['team', 'a'],
  ['against', 'b'],
  ['points', 'score'],
  ['division', 'division'],
]);
const DETAIL = /(?:"[^"]*"|[^|"])+/g;
const PART = /(?:"[^"]*"|[^;"])+/g;

function detailText({ note, round, a, b, points, division, setting }: Detail): string {
  const named = (name?: string): string | undefined => name && `"${name.replaceAll('"', '""')}"`;
  const score = points && (points.b === undefined ? `${points.a}` : `${points.a}-${points.b}`);
  const values = { round, division: named(division), team: named(a), against: named(b), points: score };
  const parts = Object.entries(values).flatMap(([key, value]) => (value ? `${key}: ${value}` : []));
  return [note ?? 'match', ...parts, ...(setting ? [setting] : [])].join('; ');
}

/** The column from the top, in as few cells as will hold it. */
export function detailCells(details: readonly Detail[]): string[] {
  const cells: string[] = [];
  for (const text of details.map(detailText)) {
    const last = cells.at(-1);
    if (last && last.length + text.length < CELL_LENGTH) cells[cells.length - 1] = `${last} | ${text}`;
    else cells.push(text);
  }
  return cells;
}

/** Each detail in a cell, as the cells of a row, or what is wrong with it. */
export function detailsIn(cell = ''): (ResultCells | Message)[] {
  if (cell === '') return [];
  if (cell.length > 2 * CELL_LENGTH) return [msg('reading.details.tooLong')];
  if (cell.split('"').length % 2 === 0) return [msg('reading.details.openQuote')];
  return (cell.match(DETAIL) ?? []).filter((text) => text.trim() !== '').map(detailIn);
}

function detailIn(text: string): ResultCells | Message {
  const [first = '', ...parts] = text.match(PART) ?? [];
  const kind = first.trim().toLowerCase();
  if (!KINDS.includes(kind))
    return msg('reading.details.unknown', { text: quoted(first), kinds: KINDS.join(', ') });
  const isSetup = SETUP_NOTES.some((note) => note === kind);
  const cells = blankCells('');
  if (kind !== 'match') cells.note = kind;
  for (const part of parts) {
    if (part.trim() === '') continue;
    const colon = part.indexOf(':');
    const key = colon === -1 ? part : part.slice(0, colon);
    const field = FIELDS.get(key.trim().toLowerCase());
    const value = part.slice(key.length + 1).trim();
    if (!field && !isSetup) return msg('reading.details.unknownPart', { text: quoted(part), kind });
    if (!field) cells.setting += `${part};`;
    else if (cells[field]) return msg('reading.details.partTwice', { text: quoted(key), kind });
    else cells[field] = /^".*"$/.test(value) ? tidy(value.slice(1, -1).replaceAll('""', '"')) : tidy(value);
  }
  return cells;
}
