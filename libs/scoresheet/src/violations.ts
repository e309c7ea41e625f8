import { msg, type Message } from '@plunge/i18n';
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
): Message | undefined {
  const ruleSet = findRuleSet(start.ruleSet);
  if (!ruleSet) return msg('sheets.unknownGame');
  if (expected.over) return msg('sheets.alreadyOver');
  if (expected.ruleSet !== undefined && expected.ruleSet !== ruleSet.id) {
    const due = findRuleSet(expected.ruleSet);
    return due
      ? msg('sheets.wrongGame', { expected: due.name, name: ruleSet.name })
      : msg('sheets.otherGame', { name: ruleSet.name });
  }
  const wrongFirst = hasFirstTeam(ruleSet) && start.first !== undefined && start.first !== expected.first;
  return wrongFirst ? msg('sheets.wrongFirst') : undefined;
}

/** The rule that this result breaks, if any. It need not follow from the moves, as a monitor may overrule them. */
export function violationInResult(
  ruleSetId: string,
  { outcome, points }: { outcome: Outcome; points: Points },
  format: MatchFormat,
  deciding = false,
): Message | undefined {
  const ruleSet = findRuleSet(ruleSetId);
  if (outcome === 'tie' && ruleSet && !canTie(ruleSet)) return msg('sheets.noTie', { name: ruleSet.name });
  if (outcome === 'out-of-time' && !splitsAtTime(format)) {
    return msg('sheets.noSplit');
  }
  const due = pointsFor(deciding ? 'void' : outcome);
  if (points.a === due.a && points.b === due.b) return undefined;
  return msg('sheets.wrongPoints', { due: `${due.a}–${due.b}`, score: `${points.a}–${points.b}` });
}
