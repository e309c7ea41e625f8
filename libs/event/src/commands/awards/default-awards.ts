import type { NewAward } from '@plunge/contracts';
import { msg } from '@plunge/i18n';
import { worded } from '@plunge/i18n/catalogs';
import type { Award, NewRow } from '../../model/row-types';
import type { Sources } from '../../model/sources';

const ORDINALS = [
  'first',
  'second',
  'third',
  'fourth',
  'fifth',
  'sixth',
  'seventh',
  'eighth',
  'ninth',
  'tenth',
] as const;

export function newAward(
  sources: Sources,
  award: Pick<Award, 'kind' | 'titleMessage'> & Omit<NewAward, 'kind'>,
  position: number,
): NewRow<Award> {
  return { ...award, id: sources.newId(), position, place: null, teamIds: [], revealed: false };
}

export function placeAwards(sources: Sources, divisionId: string, count = 3): NewRow<Award>[] {
  return ORDINALS.slice(0, count).map((ordinal, index) => ({
    ...newAward(
      sources,
      { kind: 'place', ...worded('title', msg(`award-names.${ordinal}`)), divisionId },
      index + 1,
    ),
    place: index + 1,
  }));
}

export function conductAwards(sources: Sources): NewRow<Award>[] {
  return [
    newAward(
      sources,
      { kind: 'teamwork', ...worded('title', msg('award-names.teamwork')), divisionId: null },
      1,
    ),
    newAward(
      sources,
      { kind: 'sportsmanship', ...worded('title', msg('award-names.sportsmanship')), divisionId: null },
      2,
    ),
  ];
}
