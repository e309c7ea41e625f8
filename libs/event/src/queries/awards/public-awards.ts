// All that the public, or a monitor, ever learns of awards.
import type { PublicAward, PublicCeremony } from '@plunge/contracts';
import type { Facts } from '../../model/facts';
import { found } from '../../model/refusal';
import type { Round } from '../../model/row-types';
import { heldTeams } from '../play/held-names';
import { awardsWithWinners, type WonAward } from './winners';

function publicAward(facts: Facts, award: WonAward): PublicAward {
  const { kind, title, titleMessage, place, publicTeamIds } = award;
  const division = facts.divisions.get(award.divisionId);
  const held = new Set(heldTeams(facts));
  return {
    kind,
    title,
    ...(titleMessage && { titleMessage }),
    division: division?.name ?? null,
    ...(division?.nameMessage && { divisionMessage: division.nameMessage }),
    place,
    winners: publicTeamIds
      .map((id) => found(facts.teams.get(id), 'team'))
      .filter((team) => !held.has(team))
      .map(({ name, schools }) => ({ name, schools })),
  };
}

export function revealedAwards(facts: Facts): PublicAward[] {
  // Every table's view asks on every tap, and places are costly to work out.
  if (facts.awards.where('revealed', true).length === 0) return [];
  return awardsWithWinners(facts)
    .map((award) => publicAward(facts, award))
    .filter(({ winners }) => winners.length > 0);
}

/** Those for a table's phone. Until the ceremony, another division's places would only be in the way of its match. */
export function awardsAtTable(facts: Facts, awards: PublicAward[], latest: Round | undefined): PublicAward[] {
  if (facts.event.ceremony || !latest) return awards;
  const own = facts.divisions.get(facts.stages.get(latest.stageId)?.divisionId)?.name;
  return awards.filter(({ kind, division }) => kind !== 'place' || division === own);
}

/** It gives no count of the awards to come, which would tell of a tie for a place. */
export function publicCeremony(facts: Facts): PublicCeremony | null {
  const step = facts.event.ceremony;
  if (!step || !('awardId' in step)) return step && { show: step.show };
  const award = awardsWithWinners(facts).find(({ id }) => id === step.awardId);
  if (!award) return { show: 'opening' };
  const publicTeamIds = step.show === 'winners' ? award.publicTeamIds : [];
  return { show: 'award', award: publicAward(facts, { ...award, publicTeamIds }) };
}
