import type { Absent, DeskMatch } from '@plunge/contracts';
import type { Points, Side } from '@plunge/rules';
import { scoreWords } from '../../../scoring/match/match-words';

export const MATCH_STATES = ['review', 'waiting', 'playing', 'finished'] as const;
export type MatchState = (typeof MATCH_STATES)[number];

export const STATE_WORDS: Record<MatchState, string> = {
  review: 'In review',
  waiting: 'Waiting',
  playing: 'Playing',
  finished: 'Finished',
};

export function matchState({ doubts, result, progress }: DeskMatch): MatchState {
  if (doubts.length > 0) return 'review';
  if (result) return 'finished';
  return progress ? 'playing' : 'waiting';
}

/** The result's points, or those so far. A forfeit or a void match has none of its own. */
export function shownPoints({ result, progress }: DeskMatch): Points | undefined {
  if (!result) return progress?.points;
  return result.kind === 'played' ? result.points : undefined;
}

export function forfeitWords(absent: Absent, names: Record<Side, string>): string {
  return absent === 'both' ? 'Neither came' : `${names[absent]} forfeited`;
}

/** Where a match stands, in a sentence. */
export function resultWords({ result, progress, doubts }: DeskMatch, names: Record<Side, string>): string {
  if (!result && doubts.length > 0) return 'No result counts yet.';
  if (!result)
    return progress
      ? `Being played: ${scoreWords(progress.points, names)} so far.`
      : 'Nothing has come from this table yet.';
  if (result.kind === 'forfeit') return `${forfeitWords(result.absent, names)}.`;
  if (result.kind === 'void') return 'This match is void.';
  const decider = result.decider ? ` ${names[result.decider]} won the deciding game.` : '';
  return `${result.source === 'desk' ? 'Entered at the desk' : 'Sent by the table'}: ${scoreWords(result.points, names)}.${decider}`;
}
