import { msg } from '@plunge/i18n';
import Papa from 'papaparse';
import { FileRefusal } from '../file-refusal';
import { type Grid, isFilled, type Row } from '../grid';
import { MAX_COLUMNS, MAX_ROWS } from '../limits';

/** Tabs come first, and so win for a single column, whose names then keep their commas. */
const SEPARATORS = [
  { separator: '\t', name: 'tab' },
  { separator: ',', name: 'comma' },
  { separator: ';', name: 'semicolon' },
  { separator: '|', name: 'bar' },
] as const;
const LINE_END = /\r\r\n|\r\n?|\n/;
// These run over the whole file, so each repeat has a bound: ten million in a row would overflow the engine's stack.
/** Excel takes this line as an instruction, and does not count it as a row. */
const SEPARATOR_LINE = /^"?sep=([\t,;|])"?[\t,;| ]{0,20000}\n/i;
/** What a table copied from a chat comes wrapped in. */
const CODE_FENCE = /^```\w{0,20}$/gm;
/** Copied cells are not quoted, so one may well begin with a quoted word: "Big" Otters. */
const QUOTED_WORD = /(^|\t)"[^"\t\n]{1,500}" ?[^"\t\n ]/m;
/** The parser searches to the end of its input for each quoted cell, so it gets the text in pieces. */
const PIECE = 16_384;
const MAX_ROW_LENGTH = 50_000;
const LINES = new RegExp(`[^]{1,${PIECE}}[^\\n]{0,${2 * MAX_ROW_LENGTH}}`, 'g');

const OPEN_QUOTE = msg('reading.openQuote');
const ENDLESS_ROW = msg('reading.endlessRow', { limit: MAX_ROW_LENGTH });

/** The text as split at each likely separator. Only the header can tell which is meant. */
export function textGrids(raw: string, encoding: string): Grid[] {
  // Some old programs end a file with Ctrl-Z.
  const lines = (raw.endsWith('\x1a') ? raw.slice(0, -1) : raw).trimEnd().split(LINE_END, MAX_ROWS + 1);
  if (lines.length > MAX_ROWS) throw new FileRefusal(msg('reading.tooManyRows', { limit: MAX_ROWS }));
  const whole = `${lines.join('\n')}\n`;
  const declared = SEPARATOR_LINE.exec(whole);
  const text = whole.slice(declared?.[0].length).replace(CODE_FENCE, '');
  return SEPARATORS.filter(({ separator }) =>
    declared ? separator === declared[1] : separator === '\t' || text.includes(separator),
  ).map(({ separator, name }) => ({
    format: msg(`reading.format.${text.includes(separator) ? name : 'oneColumn'}`, { encoding }),
    encoding,
    looseSeparator: name === 'tab' ? undefined : name,
    eachRow: (visit) => Promise.resolve().then(() => splitRows(text, separator, visit)),
  }));
}

/** People type a space after a separator, which would hide an opening quote from the parser. */
function withQuotesBared(text: string, separator: string): string {
  const spaceBeforeQuote = new RegExp(`(^|[${separator}]) {1,500}"(?!")`, 'gm');
  // Some lines at a time, since millions of replacements at once would fill a small heap.
  const blocks = text.match(LINES) ?? [];
  return blocks.map((block) => block.replace(spaceBeforeQuote, '$1"')).join('');
}

function splitRows(text: string, separator: string, visit: (row: Row) => boolean): void {
  const plainQuotes = separator === '\t' && QUOTED_WORD.test(text);
  let [number, piecesInRow] = [0, 0];

  function takePiece({ data, errors }: Papa.ParseResult<string[]>): boolean {
    piecesInRow = data.length > 0 ? 0 : piecesInRow + 1;
    if (piecesInRow * PIECE > MAX_ROW_LENGTH) {
      visit({ number: number + 1, cells: [], fault: ENDLESS_ROW });
      return false;
    }
    return data.every((all, index) => {
      number++;
      const cells = all.length > MAX_COLUMNS ? all.slice(0, MAX_COLUMNS) : all;
      if (errors[0]?.row !== index) return !cells.some(isFilled) || visit({ number, cells });
      visit({ number, cells, fault: OPEN_QUOTE });
      return false;
    });
  }

  // Papa's types know `chunk` only for files, but it splits a string in the same way.
  const inPieces = {
    chunkSize: PIECE,
    chunk: (piece: Papa.ParseResult<string[]>, parser: Papa.Parser) => takePiece(piece) || parser.abort(),
  };
  Papa.parse(withQuotesBared(text, separator).trimEnd(), {
    delimiter: separator,
    newline: '\n',
    quoteChar: plainQuotes ? '\0' : '"',
    ...inPieces,
  });
}
