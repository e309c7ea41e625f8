import { allOf, anyOf, messageOf, msg, type Message } from '@plunge/i18n';
import { worded } from '@plunge/i18n/catalogs';
import { type Meeting, namedDivision, nameKey } from '@plunge/tournament';
import { cellText, firstOf, quoted } from '../cell-text';
import { FileRefusal, inRow, isFault, Problems } from '../file-refusal';
import {
  describeHeaders,
  eachDataRow,
  findHeaders,
  type Header,
  headerKey,
  otherSheetsWarning,
  type Reading,
  readingOf,
} from '../header';
import { openFile } from '../open-file';
import { detailsIn } from './details';
import { type DivisionRows, Divisions, type KnownTeam } from './division-rows';
import { type ListedDivision, listedDivision } from './listed-stages';
import { noteIn, SETUP_NOTES } from './notes';
import { wholeNumber } from './numbers';
import { type ResultField, resultFields, resultHeaderScore } from './result-columns';
import { adjustmentIn, blankCells, meetingIn, type ResultCells, type TeamFinder } from './result-row';

export interface ResultsFile {
  /** Teams are named as the list of teams spells them. */
  meetings: Meeting[];
  /** The same meetings, each in its stage. Every division of the teams is here. */
  divisions: ListedDivision[];
  /** The highest round in the file; 0 if it has no rows. */
  rounds: number;
  warnings: string[];
  warningsMessage: Message[];
  reading: Reading;
}

export interface ReadResultsOptions {
  /** What each column holds, in place of what its header says. */
  columns?: readonly (ResultField | null)[];
  /** A text file's encoding, in place of the detected one. */
  encoding?: string;
}

const MAX_ROWS_NAMED = 5;

/** Reads a results file whole, or throws a `FileRefusal`. */
export async function readResults(
  bytes: Uint8Array,
  teams: readonly KnownTeam[],
  { columns, encoding }: ReadResultsOptions = {},
): Promise<ResultsFile> {
  const headers = await findHeaders(await openFile(bytes, encoding), resultHeaderScore);
  const [{ grid, row: header }] = headers;
  if (header.fault) throw new FileRefusal(inRow(header.number, header.fault));
  const fields = columns ?? resultFields(header.cells.map(headerKey));
  const reading = readingOf(headers[0], fields);
  checkFields(headers[0], fields, reading);
  const teamNamed = teamFinder(teams);
  const divisions = new Divisions(teams);
  const problems = new Problems(reading);
  const meetings: Meeting[] = [];
  /** For each round, the row on which each team was seen. */
  const seen = new Map<number, Map<string, number>>();
  const freeTextRows: number[] = [];
  let pointlessRow: number | undefined;

  /** These three answer with what is wrong with the row, if anything is. */
  function takeMeeting(cells: ResultCells, row: number): Message | undefined {
    const read = meetingIn(cells, teamNamed);
    if (isFault(read)) return read;
    const { meeting } = read;
    if ('b' in meeting && divisions.of(meeting.a) !== divisions.of(meeting.b))
      return msg('reading.results.differentDivisions', { a: quoted(meeting.a), b: quoted(meeting.b) });
    const rows = seen.get(meeting.round) ?? new Map<string, number>();
    seen.set(meeting.round, rows);
    for (const team of 'b' in meeting ? [meeting.a, meeting.b] : [meeting.a]) {
      const earlier = rows.get(team);
      if (earlier)
        problems.addLine(
          msg('reading.results.playsTwice', {
            one: earlier,
            other: row,
            team: quoted(team),
            round: meeting.round,
          }),
        );
      else rows.set(team, row);
    }
    if (meeting.kind !== 'played' && /[1-9]/.test(cells.score ?? cells.pointsA + cells.pointsB))
      pointlessRow ??= row;
    if (read.freeText) freeTextRows.push(row);
    meetings.push(meeting);
    divisions.of(meeting.a)?.meetings.push({ row, meeting });
    return undefined;
  }

  function takeRow(cells: ResultCells, row: number): Message | undefined {
    if (noteIn(cells.note) !== 'adjustment') return takeMeeting(cells, row);
    const adjustment = adjustmentIn(cells, teamNamed);
    if (isFault(adjustment)) return adjustment;
    divisions.of(adjustment.team)?.adjustments.push({ row, adjustment });
    return undefined;
  }

  function takeDetail(cells: ResultCells, row: number): Message | undefined {
    const setup = SETUP_NOTES.find((note) => note === cells.note);
    return setup ? divisions.addSetup(setup, cells, row, teamNamed) : takeRow(cells, row);
  }

  const detailsColumn = fields.indexOf('details');
  const ignored = await eachDataRow({ grid, header, fields }, problems, (row) => {
    for (const detail of detailsIn(row.cells[detailsColumn])) {
      const fault = isFault(detail) ? detail : takeDetail(detail, row.number);
      if (fault) problems.add(row.number, fault);
    }
    const cells = blankCells();
    let isBlank = true;
    fields.forEach((field, index) => {
      if (!field || field === 'details') return;
      cells[field] = cellText(row.cells[index]);
      isBlank &&= cells[field] === '';
    });
    const fault = isBlank ? undefined : takeRow(cells, row.number);
    if (fault) problems.add(row.number, fault);
  });
  problems.refuseIfAny();
  // A bracket's matches earn no points in a table.
  const counts = ({ a, round }: Meeting): boolean => round < (divisions.of(a)?.bracketRound ?? Infinity);
  const brackets = divisions.all.filter(({ bracketRound }) => bracketRound);
  for (const rows of brackets) rows.meetings = rows.meetings.filter(({ meeting }) => counts(meeting));
  const counted = brackets.length > 0 ? meetings.filter(counts) : meetings;
  const listed = divisions.all.map((rows) => listedDivision(rows, problems));
  problems.refuseIfAny();

  const rounds = counted.reduce((last, { round }) => Math.max(last, round), 0);
  const warnings = [...otherSheetsWarning(headers), ...ignored, ...brackets.map(bracketWarning)];
  const skipped = Array.from({ length: rounds }, (_, index) => index + 1).filter((round) => !seen.has(round));
  if (skipped.length > 0)
    warnings.push(msg('reading.results.skipped', { count: skipped.length, rounds: anyOf(skipped) }));
  if (pointlessRow) {
    warnings.push(msg('reading.results.pointsIgnored', { row: pointlessRow }));
  }
  if (freeTextRows.length > 0) warnings.push(freeTextWarning(freeTextRows));
  return { meetings: counted, divisions: listed, rounds, ...worded('warnings', warnings), reading };
}

function bracketWarning({ name, bracketRound = 1 }: DivisionRows): Message {
  return msg('reading.results.bracketLeftOut', {
    name: messageOf(namedDivision(name), 'name'),
    round: bracketRound,
  });
}

/** The text itself is not repeated, as it may name a child. */
function freeTextWarning(rows: readonly number[]): Message {
  return msg('reading.results.freeText', {
    count: rows.length,
    rows: firstOf(rows.slice(0, MAX_ROWS_NAMED), rows.length),
  });
}

/** A heading that the reader accepts, in each language. */
function headerOf(field: ResultField): Message {
  return msg(`reading.header.${field}`);
}

function checkFields(header: Header, fields: readonly (ResultField | null)[], reading: Reading): void {
  const oneCell = fields.includes('score');
  if (oneCell && (fields.includes('pointsA') || fields.includes('pointsB'))) {
    throw new FileRefusal(msg('reading.results.pointsTwice'), reading);
  }
  const required: ResultField[] = oneCell ? ['round', 'a', 'b'] : ['round', 'a', 'b', 'pointsA', 'pointsB'];
  const missing = required.filter((field) => !fields.includes(field)).map(headerOf);
  if (missing.length > 0) {
    throw new FileRefusal(
      msg('reading.results.noColumn', { columns: allOf(missing), headers: describeHeaders(header) }),
      reading,
    );
  }
  const twice = fields.find((field, index) => field && fields.indexOf(field) < index);
  if (twice)
    throw new FileRefusal(
      msg('reading.results.twoColumns', { column: headerOf(twice), headers: describeHeaders(header) }),
      reading,
    );
}

function teamFinder(teams: readonly KnownTeam[]): TeamFinder {
  // Trying the exact spelling first spares working out a key for most of a long file.
  const exact = new Map(teams.map(({ name }) => [name, name]));
  const byKey = new Map(teams.map(({ name }) => [nameKey(name), name]));
  // A program that takes the team 1776 for a number writes it back as 1776.0.
  return (text) =>
    exact.get(text) ?? byKey.get(nameKey(text)) ?? exact.get(wholeNumber(text)?.toString() ?? '');
}
