import type { PublicSlipsView } from '@plunge/contracts';
import { matchKey, slipLink } from '@plunge/scoresheet/codes';
import { namedTeam } from '../play/named-team';
import type { PublicFacts } from './public-facts';
import { byName, shownRounds } from './public-rounds';

/** It goes by the pairings alone, so it is the same whatever the results are, hidden or not. */
export function publicSlipsView(facts: PublicFacts, divisionId: string): PublicSlipsView {
  const rounds = shownRounds(facts, divisionId);
  const { id: eventId, siteAddress } = facts.event;
  if (siteAddress === null) return null;
  const slips = rounds
    .filter(({ number }) => number === rounds.at(-1)?.number)
    .flatMap(({ number: round, format, pairings }) =>
      pairings.flatMap(({ id: matchId, tableId, wave, toss, a, b }) => {
        const table = facts.tables.get(tableId)?.number;
        if (table === undefined) return [];
        const teams = { a: namedTeam(facts, a), b: namedTeam(facts, b) };
        const key = matchKey(eventId, { matchId, teams });
        const names = { a: teams.a.name, b: teams.b.name };
        const link = slipLink(siteAddress, { key, round, table, teams: names, toss, format });
        return { table, wave, teams, link };
      }),
    );
  // The order in which matches were paired would show the teams' ranks.
  return {
    slips: slips.sort((x, y) => x.wave - y.wave || x.table - y.table || byName(x.teams.a, y.teams.a)),
  };
}
