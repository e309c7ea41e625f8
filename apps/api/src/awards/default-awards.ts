import { newId, type NewRow } from '../database/event-row';
import type { Award } from './award.entity';

function unwon(): Pick<Award, 'id' | 'teamIds' | 'revealed'> {
  return { id: newId(), teamIds: [], revealed: false };
}

export function placeAwards(divisionId: string): NewRow<Award>[] {
  return ['First place', 'Second place', 'Third place'].map((title, index) => ({
    ...unwon(),
    kind: 'place',
    title,
    divisionId,
    place: index + 1,
  }));
}

export function conductAwards(): NewRow<Award>[] {
  return [
    { ...unwon(), kind: 'teamwork', title: 'Teamwork', divisionId: null, place: null },
    { ...unwon(), kind: 'sportsmanship', title: 'Sportsmanship', divisionId: null, place: null },
  ];
}
