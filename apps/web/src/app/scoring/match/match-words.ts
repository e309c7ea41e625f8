import { findRuleSet, type Move, type Outcome, type Points, type Side } from '@plunge/rules';
import type { Tally } from '@plunge/scoresheet';

type Names = Record<Side, string>;

export function gameName(ruleSet: string): string {
  return findRuleSet(ruleSet)?.name ?? 'Unknown game';
}

export function outcomeWords(outcome: Outcome, names: Names): string {
  if (outcome === 'a' || outcome === 'b') return `${names[outcome]} won`;
  return { tie: 'Tie', void: 'No score', 'out-of-time': 'Out of time' }[outcome];
}

/** The points come first, since a name may end in a number: "30 for Room 12, 10 for Room 4". */
export function scoreWords({ a, b }: Points, names: Names): string {
  return `${a} for ${names.a}, ${b} for ${names.b}`;
}

export function leadingSide({ a, b }: Points): Side | undefined {
  if (a === b) return undefined;
  return a > b ? 'a' : 'b';
}

/** The tap that an undo would take back, so that a monitor can see that it went in. */
export function lastTapWords({ undoable, games }: Tally, names: Names): string | undefined {
  switch (undoable?.type) {
    case 'start':
      return `Dealt ${gameName(undoable.ruleSet)}`;
    case 'move':
      return moveWords(undoable.move, names);
    case 'end':
      return `Game ${games.length}: ${outcomeWords(undoable.outcome, names)}`;
    case 'amend':
    case 'amend-race':
      return `Changed game ${undoable.game + 1}`;
    case 'submit':
      return 'Submitting the result';
    default:
      return undefined;
  }
}

function moveWords(move: Move, names: Names): string {
  switch (move.type) {
    case 'call':
      return `${names[move.team]} called`;
    case 'both-call':
      return 'Both called';
    case 'check':
    case 'guess':
      return `${names[move.team]} ${move.right ? 'right' : 'wrong'}`;
    case 'late':
      return `${names[move.team]} too late`;
    case 'period':
      return 'Period picked';
    case 'trick':
      return `Trick to ${names[move.team]}`;
    case 'pass':
      return `${names[move.team]} passed`;
    case 'option':
      return `${names[move.team]} used their option`;
  }
}
