import type { NewAward } from '@plunge/contracts';
import type { Award, NewRow } from '../../model/row-types';
import type { Sources } from '../../model/sources';

const ORDINALS = 'First Second Third Fourth Fifth Sixth Seventh Eighth Ninth Tenth'.split(' ');

export function newAward(
  sources: Sources,
  award: Pick<Award, 'kind'> & Omit<NewAward, 'kind'>,
  position: number,
): NewRow<Award> {
  return { ...award, id: sources.newId(), position, place: null, teamIds: [], revealed: false };
}

export function placeAwards(sources: Sources, divisionId: string, count = 3): NewRow<Award>[] {
  return ORDINALS.slice(0, count).map((ordinal, index) => ({
    ...newAward(sources, { kind: 'place', title: `${ordinal} place`, divisionId }, index + 1),
    place: index + 1,
  }));
}

export function conductAwards(sources: Sources): NewRow<Award>[] {
  return [
    newAward(sources, { kind: 'teamwork', title: 'Teamwork', divisionId: null }, 1),
    newAward(sources, { kind: 'sportsmanship', title: 'Sportsmanship', divisionId: null }, 2),
  ];
}
