import { cellText } from '../cell-text';
import { isFilled, type Row } from '../grid';

const LEVEL =
  'juniors?|seniors?|elementary|primary|middle|high|upper|lower|intermediate|beginners?|novice|advanced|open|(junior )?varsity|jv|primaria|secundaria|u-?\\d\\d?';
const SPAN = '(k|\\d\\d?)(st|nd|rd|th)?( ?(-|–|—|to|and|&|/|a|y) ?\\d\\d?(st|nd|rd|th)?|\\+)';
const DIVISION = '(divisi[oó]n|div\\.?|category|categor[ií]a)';
const ASIDE = '( \\([^()]*\\))?:?$';
/** No team is called this. */
const SURE = new RegExp(
  `^(((${LEVEL})( school)?|[a-e\\d]|(grades? )?${SPAN}) ${DIVISION}|${DIVISION}( ?[:-] .+| (${LEVEL}|[a-e\\d]|i+))|(grades?|grados|ages) ${SPAN}|${SPAN} grades?)${ASIDE}`,
  'i',
);
/** A team might be: "Long Division", "Seniors", "Grade 4". */
const POSSIBLE = new RegExp(
  `^(.+ ${DIVISION}|${DIVISION} .+|(${LEVEL})( school)?( teams| bracket| league| section)?|(grade|grado) (k|\\d\\d?)|\\d\\d?(st|nd|rd|th) grade)${ASIDE}|:$`,
  'i',
);
const CLASS =
  /^(mr|mrs|ms|miss|mx|dr|sr|sra|srta)\b\.? ?\p{L}|^(room|period|class|homeroom|grade|teacher|grupo|clase)\b:? (\d|\p{L}\b|m[rs])|\b(class|homeroom|period|grade|roster|class list):?$/iu;

export interface Heading {
  text: string;
  sure: boolean;
}

export function isClassName(text: string): boolean {
  return CLASS.test(text);
}

/** The text of a row that has one cell filled. */
export function loneText({ cells }: Row): string {
  const at = cells.findIndex(isFilled);
  return at === cells.findLastIndex(isFilled) ? cellText(cells[at]) : '';
}

/** What a row would be as a heading, if it can be one. `divisionAt` is the column of divisions. */
export function headingIn(row: Row, divisionAt: number): Heading | undefined {
  const text = loneText(row);
  if (text === '') return undefined;
  const sure = row.merged === true || isFilled(row.cells[divisionAt]) || SURE.test(text);
  return sure || POSSIBLE.test(text) ? { text: text.replace(/ ?:$/, ''), sure } : undefined;
}

/**
 * Whether the rows that might be headings are. They are when the list starts with a heading, has another, and
 * has teams under each. `above` is the heading over the header, if there is one.
 */
export function possibleHeadingsHold(rows: readonly { heading?: Heading }[], above?: Heading): boolean {
  const count = rows.filter(({ heading }) => heading).length + (above ? 1 : 0);
  const hasTeams = (at: number): boolean => rows[at + 1] !== undefined && !rows[at + 1]?.heading;
  return (
    count > 1 &&
    (above ?? rows[0]?.heading) !== undefined &&
    rows.every(({ heading }, at) => !heading || heading.sure || hasTeams(at))
  );
}
