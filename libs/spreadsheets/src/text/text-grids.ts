import Papa from 'papaparse';
import { FileRefusal } from '../file-refusal';
import { type Grid, isFilled, type Row } from '../grid';
import { MAX_COLUMNS, MAX_ROWS, withCommas } from '../limits';

/** Tabs come first, and so win for a single column, whose names then keep their commas. */
const SEPARATORS = [
  { separator: '\t', format: 'Text with tabs' },
  { separator: ',', format: 'CSV with commas', looseSeparator: 'comma' },
  { separator: ';', format: 'CSV with semicolons', looseSeparator: 'semicolon' },
  { separator: '|', format: 'Text with vertical bars', looseSeparator: 'vertical bar' },
];
/** Excel takes this line as an instruction, and does not count it as a row. */
const SEPARATOR_LINE = /^"?sep=([\t,;|])"?[\t,;| ]*\n/i;
/** What a table copied from a chat comes wrapped in. */
const CODE_FENCE = /^```\w*$/gm;
/** Copied cells are not quoted, so one may well begin with a quoted word: "Big" Otters. */
const QUOTED_WORD = /(^|\t)"[^"\t\n]+" ?[^"\t\n ]/m;
/** The parser searches to the end of its input for each quoted cell, so it gets the text in pieces. */
const PIECE = 16_384;

/** The text as split at each likely separator. Only the header can tell which is meant. */
export function textGrids(raw: string, encoding: string): Grid[] {
  // Some old programs end a file with Ctrl-Z.
  const whole = (raw.endsWith('\x1a') ? raw.slice(0, -1) : raw).replace(/\r\r\n|\r\n?/g, '\n');
  const declared = SEPARATOR_LINE.exec(whole);
  const text = whole.slice(declared?.[0].length).replace(CODE_FENCE, '');
  return SEPARATORS.filter(({ separator }) =>
    declared ? separator === declared[1] : separator === '\t' || text.includes(separator),
  ).map(({ separator, format, looseSeparator }) => ({
    format: `${text.includes(separator) ? format : 'Text in one column'}, ${encoding}`,
    looseSeparator,
    eachRow: (visit) => Promise.resolve().then(() => splitRows(text, separator, visit)),
  }));
}

function splitRows(text: string, separator: string, visit: (row: Row) => boolean): void {
  const plainQuotes = separator === '\t' && QUOTED_WORD.test(text);
  // People type a space after a separator, which would hide an opening quote from the parser.
  const spaceBeforeQuote = new RegExp(`(^|[${separator}]) +"(?!")`, 'gm');
  let number = 0;
  const config: Papa.ParseConfig<string[]> & { chunkSize: number } = {
    delimiter: separator,
    newline: '\n',
    quoteChar: plainQuotes ? '\0' : '"',
    chunkSize: PIECE,
    step({ data, errors }, parser) {
      if (++number > MAX_ROWS + 1) {
        throw new FileRefusal(`The file has more rows than the limit of ${withCommas(MAX_ROWS)}.`);
      }
      const cells = data.length > MAX_COLUMNS ? data.slice(0, MAX_COLUMNS) : data;
      if (errors.length > 0) {
        visit({ number, cells, fault: 'a cell opens with a quotation mark (") but does not end with one.' });
        parser.abort();
      } else if (cells.some(isFilled) && !visit({ number, cells })) {
        parser.abort();
      }
    },
  };
  Papa.parse(text.replace(spaceBeforeQuote, '$1"').trimEnd(), config);
}
