// Which matches have a table, and when.
import { baseClock, clockPhase } from '@plunge/tournament';
import type { Facts } from '../../model/facts';
import { found } from '../../model/refusal';
import type { Match, Round } from '../../model/row-types';
import { clockFor } from './clock-for';
import { isUnfinished } from './stage-record';
import { isCalled, nextCallTime } from './waves';

export function roundOf(facts: Facts, { roundId }: Pick<Match, 'roundId'>): Round {
  return found(facts.rounds.get(roundId), 'round');
}

/** The clock counts too, since a match on paper or on a phone that is offline sends nothing. */
export function matchHasBegun(facts: Facts, match: Match, now: number): boolean {
  const round = roundOf(facts, match);
  const started = isCalled(match, round) && clockPhase(baseClock(match, round), now) !== 'ready';
  return started || match.progress !== null;
}

/** Equal for matches that are played at the same time, and so cannot share a table. */
function turnOf(round: Round, wave: number): string {
  if (round.publishedAt === null) return `draft-${wave}`;
  return isCalled({ wave }, round) ? 'now' : `wave-${wave}`;
}

/** The unfinished matches that have a table during a round's wave. */
export function occupants(facts: Facts, tableId: string, round: Round, wave: number): Match[] {
  return facts.matches
    .where('tableId', tableId)
    .filter(
      (match) => isUnfinished(match) && turnOf(roundOf(facts, match), match.wave) === turnOf(round, wave),
    );
}

/**
 * What a match needs in order to join a wave that has been called. It gets a clock of its own if the wave's time is
 * up or, where it is owed a whole match, if that clock has started at all.
 */
export function joining(
  facts: Facts,
  round: Round,
  wave: number,
  now: number,
  wholeMatch = false,
): Pick<Match, 'calledAt' | 'ownClock'> {
  if (!isCalled({ wave }, round)) return { calledAt: null, ownClock: null };
  const phase = clockPhase(baseClock({ wave, extraSeconds: 0 }, round), now);
  const apart = wholeMatch ? phase !== 'ready' : phase === 'over';
  return { calledAt: nextCallTime(facts, now), ownClock: apart ? clockFor(round.format) : null };
}
