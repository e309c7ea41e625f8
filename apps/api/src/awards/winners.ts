import type { Facts } from '../database/facts';
import { onceFor } from '../database/once-for';
import { finalPlaces } from '../stages/final-places';
import type { Award } from './award.entity';

/** Each division's places and then the rest, each with its winners. Teams that share a rank share its place. */
export const awardsWithWinners = onceFor((facts: Facts): Award[] => [...places(facts), ...chosen(facts)]);

function places(facts: Facts): Award[] {
  return facts.divisions.all.flatMap(({ id }) => {
    const awards = facts.awards.where('divisionId', id).filter(({ kind }) => kind === 'place');
    const rows = awards.length > 0 ? finalPlaces(facts, id) : [];
    return awards.map((award) => ({
      ...award,
      teamIds: rows.filter(({ place }) => place === award.place).map(({ team }) => team),
    }));
  });
}

function chosen(facts: Facts): Award[] {
  return facts.awards.all
    .filter(({ kind }) => kind !== 'place')
    .map((award) => ({ ...award, teamIds: award.teamIds.filter((id) => facts.teams.get(id)) }));
}
