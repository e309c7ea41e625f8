// How the history speaks of a match.
import type { MatchEnding } from '@plunge/contracts';
import type { Facts } from '../../model/facts';
import type { Match } from '../../model/row-types';

export function describeMatch({ teams, rounds }: Facts, { a, b, roundId }: Match): string {
  return `${teams.get(a)?.name} against ${teams.get(b)?.name} in round ${rounds.get(roundId)?.number}`;
}

export function describeEnding(facts: Facts, match: Match, ending: MatchEnding | null): string {
  const which = describeMatch(facts, match);
  if (ending === null)
    return match.progress ? `Handed ${which} back to its table.` : `Removed the result of ${which}.`;
  switch (ending.kind) {
    case 'played': {
      const { result } = match;
      const score = `${ending.points.a}–${ending.points.b}`;
      const entered = `${result ? 'Corrected' : 'Entered'} ${which} as ${score}`;
      if (!ending.decider) return `${entered}.`;
      const winner = facts.teams.get(match[ending.decider])?.name;
      return result?.kind === 'played' && `${result.points.a}–${result.points.b}` === score
        ? `Gave the deciding game of ${which} to ${winner}.`
        : `${entered}, with the deciding game to ${winner}.`;
    }
    case 'forfeit':
      if (ending.absent === 'both') return `Entered ${which} as a forfeit by both teams: neither came.`;
      return `Entered ${which} as a forfeit by ${facts.teams.get(match[ending.absent])?.name}.`;
    case 'void':
      return `Voided ${which}.`;
  }
}

/** Such as "30–10" or "a forfeit by Ants". */
export function describeResult({ teams }: Facts, match: Match): string {
  const { result } = match;
  if (!result) return 'unfinished';
  switch (result.kind) {
    case 'played': {
      const score = `${result.points.a}–${result.points.b}`;
      return result.decider
        ? `${score}, with the deciding game to ${teams.get(match[result.decider])?.name}`
        : score;
    }
    case 'forfeit':
      return `a forfeit by ${result.absent === 'both' ? 'both teams' : teams.get(match[result.absent])?.name}`;
    case 'void':
      return 'void';
  }
}
