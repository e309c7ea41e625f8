import { MAX_ROUNDS, type Meeting } from '@plunge/tournament';
import { quoted } from '../cell-text';
import { withCommas } from '../limits';
import type { ResultField } from './result-columns';

const NOTES = ['bye', 'forfeit', 'excused', 'neither-came'] as const;
export type ResultNote = (typeof NOTES)[number];

/** No match comes near this, so more is a slip of the finger. */
const MOST_POINTS = 10_000;
/** Also 35.0 and 35,00. Three decimals could be a thousand, so they are not taken. */
const WHOLE_NUMBER = /^\+?(\d+)(?:[.,](?:0{0,2}|0{4,}))?$/;
const SCIENTIFIC = /^\d(\.\d+)?e\+\d\d?$/i;

/** A row's meeting, or what is wrong with it. `teamNamed` answers with a team's own spelling of its name. */
export function meetingIn(
  cells: Record<ResultField, string>,
  teamNamed: (text: string) => string | undefined,
): Meeting | string {
  const round = wholeNumber(cells.round.replace(/^(round|rd|r)\.? ?/i, ''));
  if (cells.round === '') return 'the round is missing.';
  if (!round) return `${quoted(cells.round)} is not a round. Rounds are numbered from 1.`;
  if (round > MAX_ROUNDS) return `round ${quoted(cells.round)} is past the limit of ${MAX_ROUNDS} rounds.`;

  const [a, b] = [teamNamed(cells.a), teamNamed(cells.b)];
  const againstBye = b === undefined && /^\(?bye\)?$/i.test(cells.b);
  const noteText = cells.note || (againstBye ? 'bye' : '');
  const note = NOTES.find((each) => each === noteText.toLowerCase().replace(' ', '-'));
  if (cells.a === '') return 'Team A is missing.';
  if (a === undefined) return unknownTeam(cells.a);
  if (b === undefined && cells.b !== '' && !againstBye) return unknownTeam(cells.b);
  if (noteText !== '' && !note)
    return `${quoted(noteText)} is not a note. Use ${NOTES.join(', ')} or nothing.`;

  if (note === 'bye' || note === 'excused') {
    return b === undefined
      ? { round, kind: note, a }
      : `the note "${note}" is for one team, so Team B must be empty.`;
  }
  if (b === undefined) {
    if (note === 'neither-came') return `the note "${note}" is for two teams, so Team B is needed.`;
    return note
      ? 'a forfeit needs the team that did not come as Team B.'
      : 'Team B is missing. For a team that did not play, put bye or excused under Note.';
  }
  if (a === b) return `${quoted(a)} cannot play itself.`;
  if (note) return { round, kind: note, a, b };

  const [pointsA, pointsB] = [pointsIn(cells.pointsA, 'Points A'), pointsIn(cells.pointsB, 'Points B')];
  if (typeof pointsA === 'string') return pointsA;
  if (typeof pointsB === 'string') return pointsB;
  if ((pointsA + pointsB) % 10 !== 0) {
    return `the points ${pointsA} and ${pointsB} are impossible: their sum must be a multiple of 10.`;
  }
  return { round, kind: 'played', a, b, points: { a: pointsA, b: pointsB } };
}

export function wholeNumber(text: string): number | undefined {
  if (SCIENTIFIC.test(text) && Number.isInteger(Number(text))) return Number(text);
  const digits = WHOLE_NUMBER.exec(text.normalize('NFKC'))?.[1];
  return digits === undefined ? undefined : Number(digits);
}

function pointsIn(text: string, header: string): number | string {
  if (text === '') return `${header} is missing.`;
  const points = wholeNumber(text);
  if (points !== undefined && points % 5 === 0 && points <= MOST_POINTS) return points;
  return `${header} is ${quoted(text)}, but points are multiples of 5, from 0 to ${withCommas(MOST_POINTS)}.`;
}

function unknownTeam(name: string): string {
  return `unknown team ${quoted(name)}. It is not in the list of teams.`;
}
