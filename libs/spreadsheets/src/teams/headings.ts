// Not translated: these words are matched, and never shown.
import { cellText } from '../cell-text';
import { isFilled, type Row } from '../grid';
import type { TeamRow } from './listed-team';
import type { Fields } from './team-columns';

const LEVEL =
  'juniors?|seniors?|elementary|primary|middle|high|upper|lower|intermediate|beginners?|novice|advanced|open|(junior )?varsity|jv|primaria|secundaria|rookies?|infantil|juvenil|(u-?|under )\\d\\d?s?';
const SPAN = '(k|\\d\\d?)(st|nd|rd|th)?( ?(-|–|—|to|through|thru|and|&|/|a|y) ?\\d\\d?(st|nd|rd|th)?|\\+)';
const DIVISION = '(divisi[oó]n|div\\.?|category|categor[ií]a)';
const ASIDE = `( \\([^()]*\\)| ?[-–—:,]? (grades?|ages) ${SPAN})?:?$`;
/** No team is called this. */
const SURE = new RegExp(
  `^(((${LEVEL})( school)?|[a-e\\d]|(grades? )?${SPAN}) ${DIVISION}|${DIVISION}( ?[:-] .+| (${LEVEL}|[a-e\\d]|i+))|(grades?|grados|ages) ${SPAN}|${SPAN} grades?)${ASIDE}`,
  'i',
);
/** A team might be: "Long Division", "Seniors", "Grade 4". */
const POSSIBLE = new RegExp(
  `^(.+ ${DIVISION}|${DIVISION} .+|(${LEVEL})( school)?( teams| bracket| league| section)?|(pool|bracket|flight|section|league|level|nivel) ([a-h\\d]|i+)|(grade|grado) (k|\\d\\d?)|\\d\\d?(st|nd|rd|th) grade)${ASIDE}|:$`,
  'i',
);
const CLASS =
  /^(mr|mrs|ms|miss|mx|dr|sr|sra|srta)\b\.? ?\p{L}|^(room|period|class|homeroom|grade|teacher|team|group|table|equipo|grupo|clase)\b:? (\d|\p{L}\b|m[rs])|\b(class|homeroom|period|grade|roster|class list):?$/iu;
const SCHOOL = /^\p{L}.* (elementary|middle|school|academy|prep)$|^(escuela|colegio) ./iu;
/** Rules and stars around a heading, and a count after it. */
const DECORATION = /^[-–—=*#~_[]{1,30} ?| ?[-–—=*#~_\]]{1,30}$| \(\d+ teams?\)$/g;
const TOTAL =
  /^((grand |sub)?totals?( teams| students| de (equipos|estudiantes))?:?( ?\d+.*)?|\d+ (students|teams|estudiantes|equipos))$/i;

export interface Heading {
  text: string;
  sure: boolean;
  /** It names the school of the teams under it, and not their division. */
  school?: boolean;
}

export function isClassName(text: string): boolean {
  return CLASS.test(text);
}

/** A row that counts those above it: "Total: 24". */
export function isTotal(text: string): boolean {
  return TOTAL.test(text);
}

/** The text of a row that has one cell filled. Some programs save a merged heading in each of its cells. */
export function loneText({ cells }: Row): string {
  const at = cells.findIndex(isFilled);
  const alone = at === cells.findLastIndex(isFilled);
  const repeated = !alone && cells.every((cell) => cell === cells[0]) && SURE.test(cellText(cells[0]));
  return alone || repeated ? cellText(cells[at]) : '';
}

/** What a row would be as a heading, if it can be one. `fields` says what the columns hold. */
export function headingIn(row: Row, fields: Fields = []): Heading | undefined {
  const text = loneText(row).replace(DECORATION, '');
  if (text === '') return besideUnread(row, fields);
  const inColumn = isFilled(row.cells[fields.indexOf('division')]);
  const sure = row.merged === true || inColumn || SURE.test(text);
  const school = !inColumn && SCHOOL.test(text) && !POSSIBLE.test(text) && !fields.includes('school');
  // In a list of names alone, a school is as likely to be a team.
  if (school && (sure || fields.includes('players'))) return { text, sure, school };
  return sure || POSSIBLE.test(text) ? { text: text.replace(/ ?:$/, ''), sure } : undefined;
}

/** A heading may have a number or a note beside it, in a column that is not read. */
function besideUnread({ number, cells }: Row, fields: Fields): Heading | undefined {
  const text = loneText({ number, cells: cells.filter((_, at) => fields[at]) });
  return SURE.test(text) ? { text: text.replace(/ ?:$/, ''), sure: true } : undefined;
}

/**
 * Whether the rows that might be headings are. They are when the list starts with a heading, has another, and
 * has teams under each. One is enough if it says "Division" and is the only row with nothing beside its name.
 * `above` is the heading over the header, if there is one.
 */
export function possibleHeadingsHold(
  rows: readonly (TeamRow & { heading?: Heading })[],
  above?: Heading,
): boolean {
  const isFull = ({ schools, players }: TeamRow): boolean => schools.length + players.length > 0;
  const othersFull = rows.every((row) => row.heading !== undefined || isFull(row));
  const standsOut = othersFull && /^(?!long ).+ division$/i.test(rows[0]?.heading?.text ?? '');
  const count = rows.filter(({ heading }) => heading).length + (above ? 1 : 0);
  const hasTeams = (at: number): boolean => rows[at + 1] !== undefined && !rows[at + 1]?.heading;
  return (
    (count > 1 || standsOut) &&
    (othersFull || rows.every(({ heading }) => !heading?.school || heading.sure)) &&
    (above ?? rows[0]?.heading) !== undefined &&
    rows.every(({ heading }, at) => !heading || heading.sure || hasTeams(at))
  );
}
