import type { Rows } from '../database/rows';
import type { Play } from '../rounds/stage-record';
import { finalPlaces } from '../stages/final-places';
import type { Award } from './award.entity';

/** The awards in the order of a programme, each with its winners. Teams that share a rank share its place. */
export function awardsWithWinners(play: Play & { awards: Rows<Award> }): Award[] {
  const places = play.divisions.all.flatMap(({ id }) => {
    const awards = play.awards.where('divisionId', id).toSorted((a, b) => (a.place ?? 0) - (b.place ?? 0));
    if (awards.length === 0) return [];
    const rows = finalPlaces(play, id);
    return awards.map((award) => ({
      ...award,
      teamIds: rows.filter(({ place }) => place === award.place).map(({ team }) => team),
    }));
  });
  const conduct = [...play.awards.where('kind', 'teamwork'), ...play.awards.where('kind', 'sportsmanship')];
  return [
    ...places,
    ...conduct.map((award) => ({ ...award, teamIds: award.teamIds.filter((id) => play.teams.get(id)) })),
  ];
}
