import { cellLines, cellText, guardFormula } from '../cell-text';
import { peopleIn } from './player-names';

/** What people type for "nothing". A bare "Na" is a name. */
const PLACEHOLDER = /^([-–—]+|[Nn] ?\/ ?[Aa]\.?|[Nn]\.[Aa]\.?|NA|n\/?a)$/;
const PLACEHOLDER_WORD = /^\(?(none|not applicable|ningun[oa]|no aplica)\.?\)?$/i;
/** These might be a team's name, but are no player and no school. */
const NOT_KNOWN = /^\(?(tb[ad]|\?+|[._]+|blank|null|unknown|none yet|no school|no one|nobody)\)?$/i;
/** A name wholly in quotation marks, or else everything up to the next semicolon. */
const ITEM = /"((?:[^"]|""){1,500})" ?(?=;|$)|[^; ][^;]*/g;
/** Around any other name, quotation marks are part of it. */
const NEEDS_QUOTES = /^"|[;,&+/]| (and|y) /i;
/** More than this is refused anyway, and is not worth splitting. */
const [MAX_ITEMS, MAX_ITEM_LENGTH] = [51, 3_000];

export function isPlaceholder(text: string): boolean {
  return text.length < 20 && (PLACEHOLDER.test(text) || PLACEHOLDER_WORD.test(text));
}

function isNoName(text: string): boolean {
  return isPlaceholder(text) || (text.length < 20 && NOT_KNOWN.test(text));
}

function isQuotedPlaceholder(text: string): boolean {
  return /^".*"$/.test(text) && (isPlaceholder(text.slice(1, -1)) || isQuotedPlaceholder(text.slice(1, -1)));
}

/** The one name in a cell. A team that really is called None has quotation marks around it. */
export function nameIn(cell = ''): string {
  const text = cellText(cell);
  if (isPlaceholder(text)) return '';
  return isQuotedPlaceholder(text) ? text.slice(1, -1) : text;
}

export function nameCell(name: string): string {
  return isPlaceholder(name) || isQuotedPlaceholder(name) ? `"${name}"` : name;
}

function namesIn(cell: string, split: (text: string, alone: boolean) => string[]): string[] {
  if (cell === '') return [];
  const items: RegExpExecArray[] = [];
  for (const item of cellLines(cell).matchAll(ITEM)) {
    if (!isNoName(item[0].trim()) && items.push(item) === MAX_ITEMS) break;
  }
  return items.flatMap(([whole, inQuotes]) => {
    if (
      inQuotes &&
      (NEEDS_QUOTES.test(inQuotes) || isNoName(inQuotes) || split(inQuotes, true)[0] !== inQuotes)
    ) {
      return inQuotes.replaceAll('""', '"').trim().normalize('NFC');
    }
    if (whole.length > MAX_ITEM_LENGTH) return whole;
    const names = split(whole.trim().normalize('NFC'), items.length === 1);
    return names.filter((name) => !isNoName(name));
  });
}

/** Separated by semicolons or line breaks. A name in quotation marks is taken as it is. */
export function schoolsIn(cell = ''): string[] {
  return namesIn(cell, (text) => [text]);
}

/** As schools are, and also by commas and "and". `several` says that the column is meant for a list. */
export function playersIn(cell = '', several = true): string[] {
  return namesIn(cell, (text, alone) => peopleIn(text, several && alone));
}

/** A cell that `read` turns back into the same names. */
export function namesCell(names: readonly string[], read: (cell: string) => string[]): string {
  const isSafe = (name: string): boolean => !name.startsWith('"') && read(guardFormula(name))[0] === name;
  return names.map((name) => (isSafe(name) ? name : `"${name.replaceAll('"', '""')}"`)).join('; ');
}
