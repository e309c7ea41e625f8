// The entries that a result's code stands for. Their ids follow from the code, so reading it again adds none.
import { decidingGame, pointsFor, SIDES, type MatchFormat } from '@plunge/rules';
import { ruleSetAt } from '../order-of-play';
import { aboutRatings, hasValues } from '../ratings';
import { MAX_ENTRIES, type Entry, type Fact, type Rating, type Scorable } from '../sheet';
import { standingEntries } from '../standing-entries';
import { tally } from '../tally';
import type { CodedResult } from './result-code';

export interface Naming {
  /** Sets these entries' ids apart from those of the match's other sheets. */
  prefix: string;
  at: number;
}

/**
 * The games and their submission. `earlier` is what has arrived of the phone's own sheet. It is copied and taken back
 * first, so that the result is known to come after it, as a takeover is.
 */
export function playEntries(
  result: CodedResult,
  { format, toss, entries: earlier }: Scorable,
  { prefix, at }: Naming,
): Entry[] {
  const named = (facts: Fact[], part: string): Entry[] =>
    facts.map((fact, place) => ({ id: `${prefix}-${part}${place}`, at, ...fact }));
  const submit: Fact = { type: 'submit', ...(result.scorer !== 'monitor' && { selfScored: true }) };
  let games = named([...gameFacts(result, format), submit], 'game');
  // A game that was changed afterward can leave a deciding game looking needless. It is then written as it happened.
  if (result.games.some(({ deciding }) => deciding) && tally({ format, toss, entries: games }).broken)
    games = named([...amendedFacts(result, format), submit], 'game');

  const copied = earlier.filter((entry) => !aboutRatings(entry));
  const undos = standingEntries(copied).map((): Fact => ({ type: 'undo' }));
  const whole = [...copied, ...named(undos, 'undo'), ...games];
  return whole.length < MAX_ENTRIES / 2 ? whole : games;
}

/** What a sheet needs after `known` to have the code's ratings. A typed code leaves the compliments as they are. */
export function ratingEntries(result: CodedResult, known: readonly Entry[], { prefix, at }: Naming): Entry[] {
  const taps = result.source.ratingTaps;
  const entries: Entry[] = [];
  if (result.scorer === 'teams-then-monitor') entries.push({ id: `${prefix}-monitor`, at, type: 'monitor' });
  for (const side of SIDES) {
    const { compliment, ...marks } = result.ratings[side];
    const parts: Record<string, Rating> = result.form === 'qr' ? { marks, words: { compliment } } : { marks };
    for (const [part, rating] of Object.entries(parts)) {
      const kind = `${prefix}-${part}-${side}-`;
      const id = `${kind}${taps}`;
      for (const old of known)
        if (old.type === 'rate' && old.id.startsWith(kind) && old.id !== id)
          entries.push({ id: `${old.id}-back`, at, type: 'unrate', rating: old.id });
      if (hasValues(rating)) entries.push({ id, at, type: 'rate', side, ...rating });
    }
  }
  return entries.filter(({ id }) => !known.some((entry) => entry.id === id));
}

function gameFacts({ games }: Pick<CodedResult, 'games'>, format: MatchFormat): Fact[] {
  return games.flatMap(({ ruleSet, outcome, deciding }, place): Fact[] => [
    {
      type: 'start',
      ruleSet: ruleSet ?? (deciding ? decidingGame(format)?.id : ruleSetAt(format, place)) ?? '',
      ...(deciding && { deciding }),
    },
    { type: 'end', outcome, points: pointsFor(deciding ? 'void' : outcome) },
  ]);
}

function amendedFacts({ games }: CodedResult, format: MatchFormat): Fact[] {
  return [
    ...gameFacts({ games: games.map((game) => ({ ...game, outcome: 'void' })) }, format),
    ...games.map(({ outcome, deciding }, game): Fact => ({
      type: 'amend',
      game,
      outcome,
      points: pointsFor(deciding ? 'void' : outcome),
    })),
  ];
}
