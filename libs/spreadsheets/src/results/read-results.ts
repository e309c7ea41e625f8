import { type Meeting, nameKey } from '@plunge/tournament';
import { cellText, quoted } from '../cell-text';
import { FileRefusal, Problems } from '../file-refusal';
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
import { DEFAULT_DIVISION, type ListedTeam } from '../teams/listed-team';
import { RESULT_HEADERS, type ResultField, resultFields, resultHeaderScore } from './result-columns';
import { meetingIn, wholeNumber } from './result-row';

export interface ResultsFile {
  /** Teams are named as the list of teams spells them. */
  meetings: Meeting[];
  /** The highest round in the file; 0 if it has no rows. */
  rounds: number;
  warnings: string[];
  reading: Reading;
}

export interface ReadResultsOptions {
  /** What each column holds, in place of what its header says. */
  columns?: readonly (ResultField | null)[];
  /** A text file's encoding, in place of the detected one. */
  encoding?: string;
}

type KnownTeam = Pick<ListedTeam, 'name' | 'division'>;

const REQUIRED: ResultField[] = ['round', 'a', 'b', 'pointsA', 'pointsB'];

/** Reads a results file whole, or throws a `FileRefusal`. */
export async function readResults(
  bytes: Uint8Array,
  teams: readonly KnownTeam[],
  { columns, encoding }: ReadResultsOptions = {},
): Promise<ResultsFile> {
  const headers = await findHeaders(await openFile(bytes, encoding), resultHeaderScore);
  const [{ grid, row: header }] = headers;
  if (header.fault) throw new FileRefusal(`Row ${header.number}: ${header.fault}`);
  const fields = columns ?? resultFields(header.cells.map(headerKey));
  const reading = readingOf(headers[0], fields);
  checkFields(headers[0], fields, reading);
  const teamNamed = teamFinder(teams);
  const divisions = new Map(teams.map(({ name, division }) => [name, division || DEFAULT_DIVISION]));
  const problems = new Problems(reading);
  const meetings: Meeting[] = [];
  /** For each round, the row on which each team was seen. */
  const seen = new Map<number, Map<string, number>>();
  let pointlessRow: number | undefined;

  const ignored = await eachDataRow({ grid, header, fields }, problems, (row) => {
    const cells = { round: '', a: '', b: '', pointsA: '', pointsB: '', note: '' };
    fields.forEach((field, index) => field && (cells[field] = cellText(row.cells[index])));
    const meeting = meetingIn(cells, teamNamed);
    if (typeof meeting === 'string') return problems.add(row.number, meeting);
    if ('b' in meeting && divisions.get(meeting.a) !== divisions.get(meeting.b)) {
      return problems.add(
        row.number,
        `${quoted(meeting.a)} and ${quoted(meeting.b)} are in different divisions.`,
      );
    }
    const rows = seen.get(meeting.round) ?? new Map<string, number>();
    seen.set(meeting.round, rows);
    for (const team of 'b' in meeting ? [meeting.a, meeting.b] : [meeting.a]) {
      const earlier = rows.get(team);
      if (earlier)
        problems.addLine(
          `Rows ${earlier} and ${row.number} have ${quoted(team)} twice in round ${meeting.round}.`,
        );
      else rows.set(team, row.number);
    }
    if (meeting.kind !== 'played' && /[1-9]/.test(cells.pointsA + cells.pointsB)) pointlessRow ??= row.number;
    meetings.push(meeting);
  });
  problems.refuseIfAny();

  const rounds = Math.max(0, ...seen.keys());
  const warnings = [...otherSheetsWarning(headers), ...ignored];
  const skipped = Array.from({ length: rounds }, (_, index) => index + 1).filter((round) => !seen.has(round));
  if (skipped.length > 0)
    warnings.push(`No row is for round ${skipped.join(' or ')}, so every team missed it.`);
  if (pointlessRow) {
    warnings.push(
      `Points beside a note, as in row ${pointlessRow}, were ignored: they come from the round's matches.`,
    );
  }
  return { meetings, rounds, warnings, reading };
}

function checkFields(header: Header, fields: readonly (ResultField | null)[], reading: Reading): void {
  const missing = REQUIRED.filter((field) => !fields.includes(field)).map((field) => RESULT_HEADERS[field]);
  if (missing.length > 0) {
    throw new FileRefusal(
      `No column was found for ${missing.join(', ')}. ${describeHeaders(header)}`,
      reading,
    );
  }
  const twice = fields.find((field, index) => field && fields.indexOf(field) < index);
  if (twice)
    throw new FileRefusal(`Two columns give ${RESULT_HEADERS[twice]}. ${describeHeaders(header)}`, reading);
}

function teamFinder(teams: readonly KnownTeam[]): (text: string) => string | undefined {
  // Trying the exact spelling first spares working out a key for most of a long file.
  const exact = new Map(teams.map(({ name }) => [name, name]));
  const byKey = new Map(teams.map(({ name }) => [nameKey(name), name]));
  // A program that takes the team 1776 for a number writes it back as 1776.0.
  return (text) =>
    exact.get(text) ?? byKey.get(nameKey(text)) ?? exact.get(wholeNumber(text)?.toString() ?? '');
}
