import type { NewAward } from '@plunge/contracts';
import { newId, type NewRow } from '../database/event-row';
import type { Award } from './award.entity';

const ORDINALS = 'First Second Third Fourth Fifth Sixth Seventh Eighth Ninth Tenth'.split(' ');

export function newAward(
  award: Pick<Award, 'kind'> & Omit<NewAward, 'kind'>,
  position: number,
): NewRow<Award> {
  return { ...award, id: newId(), position, place: null, teamIds: [], revealed: false };
}

export function placeAwards(divisionId: string, count = 3): NewRow<Award>[] {
  return ORDINALS.slice(0, count).map((ordinal, index) => ({
    ...newAward({ kind: 'place', title: `${ordinal} place`, divisionId }, index + 1),
    place: index + 1,
  }));
}

export function conductAwards(): NewRow<Award>[] {
  return [
    newAward({ kind: 'teamwork', title: 'Teamwork', divisionId: null }, 1),
    newAward({ kind: 'sportsmanship', title: 'Sportsmanship', divisionId: null }, 2),
  ];
}
