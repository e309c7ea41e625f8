import { msg, verbatim, type Message } from '@plunge/i18n';
import { findRuleSet, type Outcome, type Points, type Side } from '@plunge/rules';

type Names = Record<Side, string>;

export function gameName(ruleSet: string): Message {
  const name = findRuleSet(ruleSet)?.name;
  return name ? verbatim(name) : msg('games.unknown');
}

export function outcomeWords(outcome: Outcome, names: Names): Message {
  if (outcome === 'a' || outcome === 'b') return msg('games.won', { team: names[outcome] });
  return msg(({ tie: 'games.tie', void: 'games.void', 'out-of-time': 'games.outOfTime' } as const)[outcome]);
}

/** The points come first, since a name may end in a number: "30 for Room 12, 10 for Room 4". */
export function scoreWords({ a, b }: Points, names: Names): Message {
  return msg('games.score', { pointsA: a, teamA: names.a, pointsB: b, teamB: names.b });
}

export function leadingSide({ a, b }: Points): Side | undefined {
  if (a === b) return undefined;
  return a > b ? 'a' : 'b';
}
