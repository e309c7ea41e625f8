import { type Message, msg } from '@plunge/i18n';
import type { Meeting } from '@plunge/tournament';
import { quoted } from '../cell-text';
import { isFault } from '../file-refusal';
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
): { meeting: Meeting; freeText: boolean } | Message {
  const round = roundIn(cells.round);
  if (isFault(round)) return round;
  const [a, b] = [teamNamed(cells.a), teamNamed(cells.b)];
  const againstBye = b === undefined && noteIn(cells.b) === 'bye';
  if (cells.a === '') return msg('reading.results.noTeamA');
  if (a === undefined) return unknownTeam(cells.a);
  if (b === undefined && cells.b !== '' && !againstBye) return unknownTeam(cells.b);

  // Most rows of a long file have nothing but their points.
  if (cells.note === '' && cells.winner === '' && !againstBye && !/^\D/.test(cells.score ?? '')) {
    const meeting = meetingOf(cells, { round, a, b });
    return isFault(meeting) ? meeting : { meeting, freeText: false };
  }

  const winner = teamNamed(cells.winner);
  const remarks = [cells.note, winner ? '' : cells.winner].filter((text) => text !== '');
  const [note = againstBye ? 'bye' : undefined, other = note] = [...remarks, cells.score ?? ''].flatMap(
    (text) => MEETING_NOTES.filter((each) => each === noteIn(text)),
  );
  if (other !== note) return msg('reading.results.twoNotes', { one: note ?? '', other: other ?? '' });
  const free = remarks.filter((text) => !note || noteIn(text) !== note);
  const meeting = meetingOf(cells, { round, a, b, note });
  const scoreless = !isFault(meeting) && 'points' in meeting && meeting.points.a + meeting.points.b === 0;
  const doubtful = free.find((text) => mayMeanUnplayed(text) || (scoreless && text === cells.note));
  if (doubtful) {
    return msg('reading.results.doubtfulNote', { text: quoted(doubtful), notes: MEETING_NOTES.join(', ') });
  }
  if (isFault(meeting)) return meeting;
  if (winner && winner !== winnerOf(meeting)) {
    return msg('reading.results.wrongWinner', { team: quoted(winner) });
  }
  return { meeting, freeText: free.includes(cells.note) };
}

function meetingOf(
  cells: ResultCells,
  { round, a, b, note }: { round: number; a: string; b?: string; note?: (typeof MEETING_NOTES)[number] },
): Meeting | Message {
  if (note === 'bye' || note === 'excused') {
    if (b !== undefined) return forOneTeam(note);
    return { round, kind: note, a };
  }
  if (b === undefined) {
    if (note === 'neither-came') return msg('reading.results.needsTeamB', { note });
    return note ? msg('reading.results.forfeitTeam') : msg('reading.results.noTeamB');
  }
  if (a === b) return msg('reading.results.playsItself', { team: quoted(a) });
  if (note) return { round, kind: note, a, b };
  const points = matchPoints(cells);
  return isFault(points) ? points : { round, kind: 'played', a, b, points };
}

function winnerOf(meeting: Meeting): string | undefined {
  if (!('points' in meeting)) return meeting.kind === 'neither-came' ? undefined : meeting.a;
  if (meeting.points.a === meeting.points.b) return undefined;
  return meeting.points.a > meeting.points.b ? meeting.a : meeting.b;
}

/** The adjustment in a row with that note, or what is wrong with it. */
export function adjustmentIn(cells: ResultCells, teamNamed: TeamFinder): ListedAdjustment | Message {
  const round = cells.round === '' ? undefined : roundIn(cells.round);
  if (isFault(round)) return round;
  const team = teamNamed(cells.a);
  if (team === undefined) return cells.a === '' ? msg('reading.results.noTeamA') : unknownTeam(cells.a);
  if (cells.b !== '') return forOneTeam('adjustment');
  const text = cells.score ?? cells.pointsA;
  const points = signedNumber(text);
  if (points && Math.abs(points) <= LARGEST_ADJUSTMENT && !/[1-9]/.test(cells.pointsB))
    return { round, team, points };
  return msg('reading.results.badAdjustment', { text: quoted(`${text} ${cells.pointsB}`) });
}

function forOneTeam(note: string): Message {
  return msg('reading.results.oneTeam', { note });
}

export function unknownTeam(name: string): Message {
  return msg('reading.results.unknownTeam', { team: quoted(name) });
}
