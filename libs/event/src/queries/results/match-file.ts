import { msg } from '@plunge/i18n';
import type { MatchFormat } from '@plunge/rules';
import type { Facts } from '../../model/facts';
import { found, Refusal } from '../../model/refusal';
import type { Match } from '../../model/row-types';
import type { StoredSheet } from '../../model/stored-sheet';

export interface MatchFile {
  match: Match;
  format: MatchFormat;
  /** In order of arrival. */
  sheets: readonly StoredSheet[];
}

/** A match that can have a result, with its sheets. */
export function matchFile(facts: Facts, matchId: string): MatchFile {
  const match = found(facts.matches.get(matchId), 'match');
  const round = found(facts.rounds.get(match.roundId), 'round');
  if (round.publishedAt === null)
    throw new Refusal('conflict', msg('event-refusals.stillDraft', { round: round.number }));
  if (match.b === null) throw new Refusal('conflict', msg('event-refusals.byeHasNoResult'));
  return { match, format: round.format, sheets: facts.sheets.where('matchId', matchId) };
}
