import type { Packet } from '@plunge/contracts';
import { findRuleSet } from '@plunge/rules';
import { matchesOfTeam } from '../play/team-record';
import type { PublicFacts } from '../public/public-facts';
import { publicMatch } from '../public/public-rounds';

type Tally = Packet['games'][number];

const share = ({ won, tied, played }: Tally): number => (won + tied / 2) / played;

/** How some teams did in each game of their finished matches. A game that was not counted or not finished is left out. */
export function byGame(
  facts: PublicFacts,
  teamIds: readonly string[],
): Pick<Packet, 'games' | 'withoutGames'> {
  const tallies = new Map<string, Tally>();
  const withoutGames = new Set<string>();
  for (const teamId of teamIds)
    for (const match of matchesOfTeam(facts, teamId)) {
      const { state, games } = publicMatch(facts, match);
      if (state !== 'finished') continue;
      if (games.length === 0) withoutGames.add(match.id);
      for (const { ruleSet, outcome } of games) {
        if (outcome === 'void' || outcome === 'out-of-time') continue;
        const name = findRuleSet(ruleSet)?.name ?? ruleSet;
        const tally = tallies.get(name) ?? { name, won: 0, tied: 0, played: 0 };
        tally.played++;
        if (outcome === 'tie') tally.tied++;
        else if (match[outcome] === teamId) tally.won++;
        tallies.set(name, tally);
      }
    }
  return {
    games: [...tallies.values()].sort(
      (one, other) =>
        share(other) - share(one) || one.played - other.played || one.name.localeCompare(other.name, 'en'),
    ),
    withoutGames: withoutGames.size,
  };
}
