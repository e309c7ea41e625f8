import type { Facts } from '../../model/facts';
import type { Team } from '../../model/row-types';

export function hasStarted({ rounds }: Pick<Facts, 'rounds'>): boolean {
  return rounds.all.some(({ publishedAt }) => publishedAt !== null);
}

/** The teams that no public view may show. Once a round is out there are none: the organizer accepts each later name. */
export function heldTeams(facts: Pick<Facts, 'rounds' | 'teams'>): Team[] {
  return hasStarted(facts) ? [] : facts.teams.all.filter(({ name, heldName }) => name === heldName);
}
