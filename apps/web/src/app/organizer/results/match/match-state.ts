import type { Absent, DeskMatch, ScoredGame } from '@plunge/contracts';
import { joined, msg, type Message } from '@plunge/i18n';
import type { Points, Side } from '@plunge/rules';
import { gameName, outcomeWords, scoreWords } from '../../../scoring/match/match-words';

export const MATCH_STATES = ['review', 'waiting', 'playing', 'finished'] as const;
export type MatchState = (typeof MATCH_STATES)[number];

export const STATE_WORDS: Record<MatchState, Message> = {
  review: msg('results.state.review'),
  waiting: msg('results.state.waiting'),
  playing: msg('results.state.playing'),
  finished: msg('results.state.finished'),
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

export function forfeitWords(absent: Absent, names: Record<Side, string>): Message {
  return absent === 'both' ? msg('results.neitherCame') : msg('results.forfeited', { team: names[absent] });
}

/** Where a match stands, in a sentence. */
export function resultWords({ result, progress, doubts }: DeskMatch, names: Record<Side, string>): Message {
  if (!result && doubts.length > 0) return msg('results.noResultYet');
  if (!result)
    return progress
      ? msg('results.soFar', { score: scoreWords(progress.points, names) })
      : msg('results.nothingYet');
  if (result.kind === 'forfeit')
    return result.absent === 'both'
      ? msg('results.wasNeither')
      : msg('results.wasForfeit', { team: names[result.absent] });
  if (result.kind === 'void') return msg('results.wasNotCounted');
  const said = msg(result.source === 'desk' ? 'results.fromDesk' : 'results.fromTable', {
    score: scoreWords(result.points, names),
  });
  return result.decider ? joined([said, msg('results.deciderWas', { team: names[result.decider] })]) : said;
}

/** One game of a match, and how it ended. */
export function gameLine(
  { ruleSet, outcome }: Omit<ScoredGame, 'points'>,
  names: Record<Side, string>,
): Message {
  return msg('results.gameLine', { game: gameName(ruleSet), outcome: outcomeWords(outcome, names) });
}
