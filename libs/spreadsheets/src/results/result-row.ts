import type { Meeting } from '@plunge/tournament';
import { quoted } from '../cell-text';
import { mayMeanUnplayed, MEETING_NOTES, noteIn } from './notes';
import { matchPoints, roundIn, signedNumber } from './numbers';

/** A row, or a stage detail. `score` is undefined in a row that has the points in two columns. */
export type ResultCells = Record<
  'round' | 'a' | 'b' | 'pointsA' | 'pointsB' | 'winner' | 'note' | 'division' | 'setting',
  string
> & { score?: string };
/** Answers with a team's own spelling of its name. */
export type TeamFinder = (text: string) => string | undefined;

export interface ListedAdjustment {
  /** Undefined for the latest round. */
  round?: number;
  team: string;
  points: number;
}

/** As at the desk. */
const LARGEST_ADJUSTMENT = 1_000;

export function blankCells(score?: string): ResultCells {
  return {
    round: '',
    a: '',
    b: '',
    pointsA: '',
    pointsB: '',
    score,
    winner: '',
    note: '',
    division: '',
    setting: '',
  };
}

/** A row's meeting, and whether free text was left out of it, or what is wrong with the row. */
export function meetingIn(
  cells: ResultCells,
  teamNamed: TeamFinder,
): { meeting: Meeting; freeText: boolean } | string {
  const round = roundIn(cells.round);
  if (typeof round === 'string') return round;
  const [a, b] = [teamNamed(cells.a), teamNamed(cells.b)];
  const againstBye = b === undefined && noteIn(cells.b) === 'bye';
  if (cells.a === '') return 'Team A is missing.';
  if (a === undefined) return unknownTeam(cells.a);
  if (b === undefined && cells.b !== '' && !againstBye) return unknownTeam(cells.b);

  // Most rows of a long file have nothing but their points.
  if (cells.note === '' && cells.winner === '' && !againstBye && !/^\D/.test(cells.score ?? '')) {
    const meeting = meetingOf(cells, { round, a, b });
    return typeof meeting === 'string' ? meeting : { meeting, freeText: false };
  }

  const winner = teamNamed(cells.winner);
  const remarks = [cells.note, winner ? '' : cells.winner].filter((text) => text !== '');
  const [note = againstBye ? 'bye' : undefined, other = note] = [...remarks, cells.score ?? ''].flatMap(
    (text) => MEETING_NOTES.filter((each) => each === noteIn(text)),
  );
  if (other !== note) return `it says both "${note}" and "${other}". Keep one.`;
  const free = remarks.filter((text) => !note || noteIn(text) !== note);
  const meeting = meetingOf(cells, { round, a, b, note });
  const scoreless =
    typeof meeting !== 'string' && 'points' in meeting && meeting.points.a + meeting.points.b === 0;
  const doubtful = free.find((text) => mayMeanUnplayed(text) || (scoreless && text === cells.note));
  if (doubtful) {
    const fix = `Use ${MEETING_NOTES.join(', ')} or nothing.`;
    return `${quoted(doubtful)} is not a note, and could mean that the match was not played. ${fix}`;
  }
  if (typeof meeting === 'string') return meeting;
  if (winner && winner !== winnerOf(meeting)) {
    return `${quoted(winner)} is named as the winner, which does not fit. Team A's points come first, and in a forfeit Team A is the one that came.`;
  }
  return { meeting, freeText: free.includes(cells.note) };
}

function meetingOf(
  cells: ResultCells,
  { round, a, b, note }: { round: number; a: string; b?: string; note?: (typeof MEETING_NOTES)[number] },
): Meeting | string {
  if (note === 'bye' || note === 'excused') {
    if (b !== undefined) return forOneTeam(note);
    return { round, kind: note, a };
  }
  if (b === undefined) {
    if (note === 'neither-came') return `the note "${note}" is for two teams, so Team B is needed.`;
    return note
      ? 'a forfeit needs the team that did not come as Team B.'
      : 'Team B is missing. For a team that did not play, put bye or excused under Note.';
  }
  if (a === b) return `${quoted(a)} cannot play itself.`;
  if (note) return { round, kind: note, a, b };
  const points = matchPoints(cells);
  return typeof points === 'string' ? points : { round, kind: 'played', a, b, points };
}

function winnerOf(meeting: Meeting): string | undefined {
  if (!('points' in meeting)) return meeting.kind === 'neither-came' ? undefined : meeting.a;
  if (meeting.points.a === meeting.points.b) return undefined;
  return meeting.points.a > meeting.points.b ? meeting.a : meeting.b;
}

/** The adjustment in a row with that note, or what is wrong with it. */
export function adjustmentIn(cells: ResultCells, teamNamed: TeamFinder): ListedAdjustment | string {
  const round = cells.round === '' ? undefined : roundIn(cells.round);
  if (typeof round === 'string') return round;
  const team = teamNamed(cells.a);
  if (team === undefined) return cells.a === '' ? 'Team A is missing.' : unknownTeam(cells.a);
  if (cells.b !== '') return forOneTeam('adjustment');
  const text = cells.score ?? cells.pointsA;
  const points = signedNumber(text);
  if (points && Math.abs(points) <= LARGEST_ADJUSTMENT && !/[1-9]/.test(cells.pointsB))
    return { round, team, points };
  return `an adjustment is one whole number of points for Team A, from -1000 to 1000 and not 0. This has ${quoted(`${text} ${cells.pointsB}`)}.`;
}

function forOneTeam(note: string): string {
  return `the note "${note}" is for one team, so Team B must be empty.`;
}

export function unknownTeam(name: string): string {
  return `unknown team ${quoted(name)}. It is not in the list of teams.`;
}
