import {
  canTie,
  findRuleSet,
  hasFirstTeam,
  pointsFor,
  type MatchFormat,
  type Outcome,
  type Points,
  type Side,
} from '@plunge/rules';
import { splitsAtTime } from './time-out';

/** What the games so far call for next. */
interface Expected {
  ruleSet: string | undefined;
  first: Side;
  over: boolean;
}

/** The rule that dealing this game breaks, if any. */
export function violationInStart(
  start: { ruleSet: string; first?: Side },
  expected: Expected,
): string | undefined {
  const ruleSet = findRuleSet(start.ruleSet);
  if (!ruleSet) return 'The console does not know this game.';
  if (expected.over) return 'The match was already over.';
  if (expected.ruleSet !== undefined && expected.ruleSet !== ruleSet.id) {
    return `${findRuleSet(expected.ruleSet)?.name ?? 'Another game'} was next, not ${ruleSet.name}.`;
  }
  const wrongFirst = hasFirstTeam(ruleSet) && start.first !== undefined && start.first !== expected.first;
  return wrongFirst ? 'The other team should have gone first.' : undefined;
}

/** The rule that this result breaks, if any. It need not follow from the moves, as a monitor may overrule them. */
export function violationInResult(
  ruleSetId: string,
  { outcome, points }: { outcome: Outcome; points: Points },
  format: MatchFormat,
  deciding = false,
): string | undefined {
  const ruleSet = findRuleSet(ruleSetId);
  if (outcome === 'tie' && ruleSet && !canTie(ruleSet)) return `${ruleSet.name} cannot end in a tie.`;
  if (outcome === 'out-of-time' && !splitsAtTime(format)) {
    return 'This match does not split the points of a game that runs out of time.';
  }
  const due = pointsFor(deciding ? 'void' : outcome);
  if (points.a === due.a && points.b === due.b) return undefined;
  return `That result earns ${due.a}–${due.b}, not ${points.a}–${points.b}.`;
}
