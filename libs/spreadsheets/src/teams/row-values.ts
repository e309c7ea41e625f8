import { msg, type Message } from '@plunge/i18n';
import {
  DEFAULT_DIVISION,
  MAX_NAME_LENGTH,
  MAX_TEAMS,
  nameKey,
  TEAM_STATUSES,
  type TeamStatus,
} from '@plunge/tournament';
import { FileRefusal } from '../file-refusal';
import type { Row } from '../grid';
import { headerKey } from '../header';
import type { Layout } from './layout';
import { nameIn, playersIn } from './name-cells';
import type { PersonColumns } from './team-columns';

export const MAX_ROWS = 10 * MAX_TEAMS;

const STATUS_WORDS: Record<TeamStatus, RegExp> = {
  expected:
    /^(|expected|registered|confirmed|active|accepted|approved|attending|enrolled|pending|(un)?paid|new|pendiente|(confirmad|inscrit|registrad|esperad|activ|aceptad|pagad)[oa])$/,
  present: /^(presente?|checkedin|here|arrived|llego)$/,
  late: /^(late|(llega|llego)?tarde|conretraso)$/,
  withdrawn:
    /^(withdrawn|withdrew|dropped|droppedout|cancell?ed.*|refunded|inactive|notattending|baja|seretiro|(cancelad|retirad|anulad)[oa])$/,
};
const WAITLISTED = /^(on(the)?)?(wait(ing)?list(ed)?\d*|(en)?(listade)?espera)$/;
const MAX_IN_A_TEAM = 50;
const FORMULA_ERROR = /^#(N\/A|REF!|NAME\?|VALUE!|DIV\/0!|ERROR!|SPILL!)$/;
const MONTH = '(jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)';
/** As a workbook stores "3-5", and as Excel writes it in a CSV: "5-Mar" or "3/5/2027". */
const DATE = new RegExp(
  `^(\\d{4}-\\d\\d-\\d\\d|\\d\\d?[- ]${MONTH}(-\\d{2,4})?|${MONTH}[- ]\\d\\d?|\\d\\d?[/.]\\d\\d?[/.](\\d\\d){1,2}|4\\d{4})$`,
  'i',
);

/** Counts the rows that are read, hidden ones and headings among them, and refuses one too many. */
export function rowCounter(): (row: Row) => void {
  let count = 0;
  return ({ number }) => {
    if (++count <= MAX_ROWS) return;
    throw new FileRefusal(msg('reading.teams.tooManyRows', { row: number, limit: MAX_ROWS }));
  };
}

export function statusOf(text: string): TeamStatus | undefined {
  const key = text && (headerKey(text) || text);
  return TEAM_STATUSES.find((status) => STATUS_WORDS[status].test(key));
}

export function isWaitlisted(status: string): boolean {
  return status !== '' && WAITLISTED.test(headerKey(status));
}

/** "Canceled, see below" does. "Canceled lunch order" and "Not canceled" do not. */
export function saysCanceled(note: string): boolean {
  return /^\W{0,3}(cancell?ed|withdrawn|withdrew|dropped out|cancelad[oa])($| ?[^\p{L} ]| (on|by|per)\b)/iu.test(
    note,
  );
}

/** What a row says under its status. In a column headed "Canceled", any mark but a no means that it is. */
export function statusText(cells: readonly string[], { fields, columns }: Layout): string {
  const at = fields.indexOf('status');
  const text = nameIn(cells[at]);
  if (columns[at]?.kind !== 'canceled') return text;
  return /^(no?|false|0|)$/i.test(text) ? '' : 'withdrawn';
}

export function joinedName(cells: readonly string[], columns: readonly number[]): string {
  return columns
    .map((at) => nameIn(cells[at]))
    .filter(Boolean)
    .join(' ');
}

export function peopleUnder(cells: readonly string[], { at, kind }: PersonColumns): string[] {
  if (at.length === 1) return playersIn(cells[at[0] ?? 0], kind === 'people');
  return [joinedName(cells, at)].filter(Boolean);
}

type Whose = 'team' | 'school' | 'division' | 'class' | 'student' | 'player';

/** What is wrong with the names in a row, which are given by whose they are. */
export function faultIn(names: Partial<Record<Whose, readonly string[]>>): Message | undefined {
  for (const [whose, list] of Object.entries(names)) {
    if (list.length > MAX_IN_A_TEAM)
      return msg('reading.teams.tooManyNames', { whose, limit: MAX_IN_A_TEAM });
    if (
      list.some((name) => name.length > MAX_NAME_LENGTH && [...name.slice(0, 500)].length > MAX_NAME_LENGTH)
    ) {
      return msg('reading.teams.longName', { whose, limit: MAX_NAME_LENGTH });
    }
    const error = list.find((name) => FORMULA_ERROR.test(name));
    if (error) return msg('reading.teams.formula', { whose, error });
  }
  return undefined;
}

export function distinct(names: readonly string[]): string[] {
  if (names.length < 2) return [...names];
  const seen = new Set<string>();
  return names.filter((name) => seen.size < seen.add(nameKey(name)).size);
}

/** "junior." and "Junior" are one division, spelled as it first was. */
export function divisionSpeller(): (division: string) => string {
  const spellings = new Map([[nameKey(DEFAULT_DIVISION), DEFAULT_DIVISION]]);
  return (division) => {
    const key = nameKey(division).replace(/(?<=\w)\.$/, '');
    if (!spellings.has(key)) spellings.set(key, division);
    return spellings.get(key) ?? division;
  };
}

export function looksLikeDate(division: string): boolean {
  return DATE.test(division);
}
