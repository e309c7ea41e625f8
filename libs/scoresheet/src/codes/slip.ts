// A slip opens the site's pad for one match. It travels in the fragment of a link, which no server sees.
import { RULING_CHOICES, type MatchFormat, type RulingName, type Rulings, type Side } from '@plunge/rules';
import { firstSheet, type Sheet } from '../sheet';
import { LONG_CHECK, numbered, read, Writer, type CodeFault, type Reader } from './digits';
import { readGame, writeGame } from './game-numbers';
import { EVENT_DIGITS, MATCH_DIGITS } from './keys';

export interface Slip {
  /** From `matchKey`. */
  key: string;
  round: number;
  table: number;
  /** The teams' public names. */
  teams: Record<Side, string>;
  toss: Side;
  format: MatchFormat;
}

/** In the order that a slip has them. Another ruling needs a new version. */
const RULINGS: readonly RulingName[] = [
  'timeOut',
  'firstAfterTie',
  'bothReachTarget',
  'levelMatch',
  'bothCall',
  'twoTermNumbers',
  'period',
];

export function encodeSlip({ key, round, table, teams, toss, format }: Slip): string {
  const writer = new Writer();
  writer.digits(key);
  writer.count(round, 31);
  writer.count(table, 255);
  writeName(writer, teams.a);
  writeName(writer, teams.b);
  writer.flag(toss === 'b');
  writeFormat(writer, format);
  return writer.finish(LONG_CHECK);
}

/** `site` is the site's address, with or without its last slash. */
export function slipLink(site: string, slip: Slip): string {
  return `${site.replace(/\/+$/, '')}/pad/#${encodeSlip(slip)}`;
}

/** Takes a fragment, with or without its `#`, or a whole link. */
export function decodeSlip(text: string): { slip: Slip } | { fault: CodeFault } {
  return read(text.slice(text.indexOf('#') + 1), LONG_CHECK, (reader) => ({
    slip: {
      key: reader.digits(EVENT_DIGITS + MATCH_DIGITS),
      round: reader.count(31),
      table: reader.count(255),
      teams: { a: readName(reader), b: readName(reader) },
      toss: reader.flag() ? 'b' : 'a',
      format: readFormat(reader),
    },
  }));
}

/** The pad's sheet before any tap. Its `matchId` is the slip's key. */
export function sheetForSlip({ key, round, teams, toss, format }: Slip, id: string): Sheet {
  const sides = { a: { id: 'a', name: teams.a }, b: { id: 'b', name: teams.b } };
  return firstSheet({ id: key, round, teams: sides, toss, format }, id);
}

/** Each UTF-16 unit takes a byte if it is Latin, and three if not. */
function writeName(writer: Writer, name: string): void {
  writer.count(name.length, 63);
  for (let place = 0; place < name.length; place++) {
    const unit = name.charCodeAt(place);
    writer.number(Math.min(unit, 255), 256);
    if (unit >= 255) writer.number(unit, 65_536);
  }
}

function readName(reader: Reader): string {
  const unit = (): string => {
    const latin = reader.number(256);
    return String.fromCharCode(latin < 255 ? latin : reader.number(65_536));
  };
  return reader.list(63, unit).join('');
}

function writeFormat(writer: Writer, { rotation, ending, rulings, needsWinner }: MatchFormat): void {
  writer.count(rotation.length, 7);
  for (const ruleSet of rotation) writeGame(writer, ruleSet);
  writer.flag(ending.kind === 'race');
  writer.count(ending.kind === 'race' ? ending.target : ending.minutes, 255);
  for (const name of RULINGS) writer.count(choicesOf(name).indexOf(rulings[name]), 2);
  writer.flag(needsWinner);
}

function readFormat(reader: Reader): MatchFormat {
  const rotation = reader.list(7, () => readGame(reader));
  const [isRace, limit] = [reader.flag(), reader.count(255)];
  const rulings = RULINGS.map((name) => [name, numbered(choicesOf(name), reader.count(2))]);
  return {
    rotation,
    ending: isRace ? { kind: 'race', target: limit } : { kind: 'timed', minutes: limit },
    rulings: Object.fromEntries(rulings) as Rulings,
    ...(reader.flag() && { needsWinner: true }),
  };
}

function choicesOf(name: RulingName): readonly string[] {
  return RULING_CHOICES[name];
}
