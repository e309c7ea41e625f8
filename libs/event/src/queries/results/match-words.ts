// How the history speaks of a match.
import type { MatchEnding } from '@plunge/contracts';
import { msg, type Message, type Value } from '@plunge/i18n';
import type { Points, Side } from '@plunge/rules';
import type { Facts } from '../../model/facts';
import type { Match } from '../../model/row-types';

function teamOn({ teams }: Facts, match: Match, side: Side): string {
  return teams.get(match[side])?.name ?? '';
}

/** A match's name, such as "Ants vs. Bees in round 2". */
export function describeMatch(facts: Facts, match: Match): Message {
  const round = facts.rounds.get(match.roundId)?.number ?? 0;
  return msg('history.match', { one: teamOn(facts, match, 'a'), other: teamOn(facts, match, 'b'), round });
}

export function describeScore(
  facts: Facts,
  match: Match,
  { points, decider }: { points: Points; decider?: Side },
): Value {
  const score = `${points.a}–${points.b}`;
  return decider ? msg('history.scoreWithDecider', { score, team: teamOn(facts, match, decider) }) : score;
}

export function describeEnding(facts: Facts, row: Match, ending: MatchEnding | null): Message {
  const match = describeMatch(facts, row);
  if (ending === null) return msg(row.progress ? 'history.handedBack' : 'history.removedResult', { match });
  switch (ending.kind) {
    case 'played': {
      const { result } = row;
      const { points, decider } = ending;
      if (
        decider &&
        result?.kind === 'played' &&
        result.points.a === points.a &&
        result.points.b === points.b
      )
        return msg('history.gaveDecider', { match, team: teamOn(facts, row, decider) });
      return msg(result ? 'history.corrected' : 'history.entered', {
        match,
        score: describeScore(facts, row, ending),
      });
    }
    case 'forfeit':
      if (ending.absent === 'both') return msg('history.bothForfeit', { match });
      return msg('history.forfeit', { match, team: teamOn(facts, row, ending.absent) });
    case 'void':
      return msg('history.notCounted', { match });
  }
}

/** For a preview: how the match will count. */
export function describeOutcome(facts: Facts, row: Match, ending: MatchEnding): Message {
  const match = describeMatch(facts, row);
  switch (ending.kind) {
    case 'played':
      return msg('effects.played', { match, score: describeScore(facts, row, ending) });
    case 'forfeit':
      if (ending.absent === 'both') return msg('effects.bothForfeit', { match });
      return msg('effects.forfeit', { match, team: teamOn(facts, row, ending.absent) });
    case 'void':
      return msg('effects.notCounted', { match });
  }
}
