import { legalMoves, possibleOutcomes, RULE_SETS } from '@plunge/rules';
import { tally } from '../tally';
import type { Scorable } from '../sheet';
import type { Tap } from '../taps';

/** One of the taps that a screen would offer now, picked by any whole number. */
export function offeredTap(sheet: Scorable, pick: number): Tap {
  const { onTable, games, submitted, next } = tally(sheet);
  const taps: Tap[] = [{ kind: 'undo' }];
  if (games.length > 0)
    taps.push({ kind: 'amend', game: pick % games.length, outcome: pick % 2 ? 'a' : 'b' });
  if (!submitted && onTable) {
    const moves = legalMoves(onTable).map((move): Tap => ({ kind: 'move', move }));
    const outcomes = [...possibleOutcomes(onTable.ruleSet), 'void' as const];
    taps.push(...moves, ...moves, ...outcomes.map((outcome): Tap => ({ kind: 'outcome', outcome })));
  }
  if (!submitted && next && !next.ruleSet)
    taps.push(...RULE_SETS.map((ruleSet): Tap => ({ kind: 'deal', ruleSet })));
  if (!submitted && pick % 5 === 0) taps.push({ kind: 'submit' });
  return taps[pick % taps.length] as Tap;
}
