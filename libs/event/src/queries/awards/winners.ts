import type { Facts } from '../../model/facts';
import { memoize } from '../../model/memoize';
import type { Award } from '../../model/row-types';
import { finalPlaces } from '../play/final-places';

export interface WonAward extends Award {
  /** The winners that the public sees. */
  publicTeamIds: string[];
}

/** Each division's places and then the rest, each with its winners. Teams that share a rank share its place. */
export const awardsWithWinners = memoize((facts: Facts): WonAward[] => [...places(facts), ...chosen(facts)]);

/** Whether the public sees the award with its true winners. */
export function isShown({ revealed, teamIds, publicTeamIds }: WonAward): boolean {
  return revealed && teamIds.toSorted().join() === publicTeamIds.toSorted().join();
}

/** Whether it is a place in a division that has published a round whose results are hidden. */
export function restsOnHiddenResults({ event, stages, rounds }: Facts, { kind, divisionId }: Award): boolean {
  const first = event.hiddenFromRound;
  if (kind !== 'place' || !first) return false;
  return rounds.all.some(
    ({ number, publishedAt, stageId }) =>
      number >= first && publishedAt !== null && stages.get(stageId)?.divisionId === divisionId,
  );
}

function storedWinners({ teams }: Facts, { teamIds }: Award): string[] {
  return teamIds.filter((id) => teams.get(id));
}

function places(facts: Facts): WonAward[] {
  return facts.divisions.all.flatMap(({ id }) => {
    const awards = facts.awards.where('divisionId', id).filter(({ kind }) => kind === 'place');
    const rows = awards.length > 0 ? finalPlaces(facts, id) : [];
    return awards.map((award) => {
      const teamIds = rows.filter(({ place }) => place === award.place).map(({ team }) => team);
      // A public place that followed hidden scores would give them away, so it stays as it was revealed.
      const shown = restsOnHiddenResults(facts, award) ? storedWinners(facts, award) : teamIds;
      return { ...award, teamIds, publicTeamIds: award.revealed ? shown : [] };
    });
  });
}

function chosen(facts: Facts): WonAward[] {
  return facts.awards.all
    .filter(({ kind }) => kind !== 'place')
    .map((award) => {
      const teamIds = storedWinners(facts, award);
      return { ...award, teamIds, publicTeamIds: award.revealed ? teamIds : [] };
    });
}
