// A submitted result, as a QR code and as a short code to type. Neither holds a name, a secret or typed text.
import { SIDES, type Outcome, type Side } from '@plunge/rules';
import { aboutRatings } from '../ratings';
import { STORED_COMPLIMENTS } from '../ready-compliments';
import { CONDUCTS, NOMINATED_FOR, type Rating, type ScanSource, type Sheet } from '../sheet';
import { tally } from '../tally';
import { LONG_CHECK, numbered, read, SHORT_CHECK, Writer, type CodeFault, type Reader } from './digits';
import { readGame, writeGame } from './game-numbers';
import { EVENT_DIGITS, MATCH_DIGITS, SHEET_TAGS, sheetTag } from './keys';

// Not translated: it tells a result from any other QR code.
export const RESULT_PREFIX = 'PLUNGE:';

/** The commonest come first, as they take the least room. */
const NUMBERED_OUTCOMES: readonly Outcome[] = ['a', 'b', 'tie', 'void', 'out-of-time'];
const SCORERS = ['monitor', 'teams', 'teams-then-monitor'] as const;
const SENTENCES: readonly string[] = STORED_COMPLIMENTS.map(([, sentence]) => sentence);

/** The typed form has only the first digits of the match's key, and no rule sets or compliments. */
const FORMS = {
  qr: { event: EVENT_DIGITS, match: MATCH_DIGITS, check: LONG_CHECK },
  typed: { event: 1, match: 5, check: SHORT_CHECK },
};

export interface CodedGame {
  /** Missing in a typed code, where the match's format gives it. */
  ruleSet?: string;
  /** The points follow from it. */
  outcome: Outcome;
  deciding: boolean;
}

export interface CodedResult {
  form: keyof typeof FORMS;
  /** The two parts of the match's key, or their beginnings. */
  event: string;
  match: string;
  source: ScanSource;
  games: CodedGame[];
  scorer: (typeof SCORERS)[number];
  ratings: Record<Side, Rating>;
}

export interface ResultCodes {
  /** The text of the QR code. */
  qr: string;
  /** In groups of four, such as `7K2M-Q9XD-04TB-HE6W-1RZA`. */
  typed: string;
}

/** `key` is the slip's, or comes from `matchKey`. Undefined until the sheet is submitted. */
export function resultCodes(key: string, sheet: Sheet): ResultCodes | undefined {
  const { submitted, games, late, selfScored, ratable, ratings } = tally(sheet);
  if (!submitted) return undefined;
  const result: Omit<CodedResult, 'form'> = {
    event: key.slice(0, EVENT_DIGITS),
    match: key.slice(EVENT_DIGITS),
    source: { ...sourceOf(sheet), late },
    games: games.map(({ ruleSet, outcome, deciding = false }) => ({ ruleSet, outcome, deciding })),
    scorer: selfScored ? (ratable ? 'teams-then-monitor' : 'teams') : 'monitor',
    ratings,
  };
  return {
    qr: RESULT_PREFIX + encode({ ...result, form: 'qr' }),
    typed: encode({ ...result, form: 'typed' }).replace(/.{4}(?=.)/g, '$&-'),
  };
}

/** Which sheet this is, and how far it has got. */
export function sourceOf({ id, entries }: Sheet): Omit<ScanSource, 'late'> {
  return {
    tag: sheetTag(id),
    submits: entries.filter(({ type }) => type === 'submit').length,
    ratingTaps: entries.filter(aboutRatings).length,
  };
}

/** Takes either form. */
export function decodeResult(text: string): { result: CodedResult } | { fault: CodeFault } {
  const code = text.trim().toUpperCase();
  const form = code.startsWith(RESULT_PREFIX) ? 'qr' : 'typed';
  const { event, match, check } = FORMS[form];
  return read(code.slice(form === 'qr' ? RESULT_PREFIX.length : 0), check, (reader) => ({
    result: {
      form,
      event: reader.digits(event),
      match: reader.digits(match),
      source: {
        tag: reader.number(SHEET_TAGS),
        submits: reader.count(1) + 1,
        ratingTaps: reader.count(11),
        late: reader.flag(),
      },
      games: readGames(reader, form),
      scorer: numbered(SCORERS, reader.count(1)),
      ratings: { a: readRating(reader, form), b: readRating(reader, form) },
    },
  }));
}

function encode({ form, event, match, source, games, scorer, ratings }: CodedResult): string {
  const writer = new Writer();
  writer.digits(event.slice(0, FORMS[form].event));
  writer.digits(match.slice(0, FORMS[form].match));
  writer.number(source.tag, SHEET_TAGS);
  writer.count(source.submits - 1, 1);
  writer.count(source.ratingTaps, 11);
  writer.flag(source.late);
  writeGames(writer, games, form);
  writer.count(SCORERS.indexOf(scorer), 1);
  for (const side of SIDES) writeRating(writer, ratings[side], form);
  return writer.finish(FORMS[form].check);
}

function writeGames(writer: Writer, games: readonly CodedGame[], form: CodedResult['form']): void {
  const anyDeciding = games.some(({ deciding }) => deciding);
  writer.flag(anyDeciding);
  writer.count(games.length, 11);
  for (const { ruleSet = '', outcome, deciding } of games) {
    if (form === 'qr') writeGame(writer, ruleSet);
    writer.count(NUMBERED_OUTCOMES.indexOf(outcome), 2);
    if (anyDeciding) writer.flag(deciding);
  }
}

function readGames(reader: Reader, form: CodedResult['form']): CodedGame[] {
  const anyDeciding = reader.flag();
  return reader.list(11, () => ({
    ...(form === 'qr' && { ruleSet: readGame(reader) }),
    outcome: numbered(NUMBERED_OUTCOMES, reader.count(2)),
    deciding: anyDeciding && reader.flag(),
  }));
}

function writeRating(writer: Writer, rating: Rating, form: CodedResult['form']): void {
  for (const conduct of CONDUCTS) {
    writer.number(rating[conduct] ?? 0, 6);
    writer.flag(rating[NOMINATED_FOR[conduct]]);
  }
  if (form === 'typed') return;
  const { compliment = '' } = rating;
  const picked = SENTENCES.filter((sentence) => compliment.includes(sentence)).sort(
    (one, other) => compliment.indexOf(one) - compliment.indexOf(other),
  );
  writer.count(picked.length, 3);
  for (const sentence of picked) writer.count(SENTENCES.indexOf(sentence), 7);
}

function readRating(reader: Reader, form: CodedResult['form']): Rating {
  const rating: Rating = {};
  for (const conduct of CONDUCTS) {
    const mark = reader.number(6);
    if (mark > 0) rating[conduct] = mark;
    if (reader.flag()) rating[NOMINATED_FOR[conduct]] = true;
  }
  const picked = form === 'qr' ? reader.list(3, () => numbered(SENTENCES, reader.count(7))) : [];
  if (picked.length > 0) rating.compliment = [...new Set(picked)].join(' ');
  return rating;
}
