import type { Facts } from '../database/facts';
import { finalPlaces } from '../stages/final-places';
import type { Award } from './award.entity';

const known = new WeakMap<Facts, Award[]>();

/** Each division's places and then the rest, each with its winners. Teams that share a rank share its place. */
export function awardsWithWinners(facts: Facts): Award[] {
  const awards = known.get(facts) ?? [...places(facts), ...chosen(facts)];
  known.set(facts, awards);
  return awards;
}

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
