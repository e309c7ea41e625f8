// Joining and splitting. Each gives the marks that it changes, and `fresh` makes a label that nothing has yet.
import type { SeasonKind, SeasonPair, SeasonReference, SeasonSplit } from '@plunge/contracts';
import { msg } from '@plunge/i18n';
import { found, Refusal } from '../../model/refusal';
import { latestOf, type Group, type Member, type SeasonField, type SeasonMark } from './season-field';

export interface MarkChange extends SeasonReference {
  mark: SeasonMark;
}

function isReferred(member: Member, { eventId, id }: SeasonReference): boolean {
  return member.eventId === eventId && member.id === id;
}

function groupOf(field: SeasonField, kind: SeasonKind, reference: SeasonReference): Group {
  const groups: Group[] = field[kind];
  return found(
    groups.find((group) => group.some((member) => isReferred(member, reference))),
    kind,
  );
}

function change({ eventId, id }: Member, mark: SeasonMark): MarkChange {
  return { eventId, id, mark };
}

export function joinInSeason(
  field: SeasonField,
  { kind, one, other }: SeasonPair,
  fresh: () => string,
): MarkChange[] {
  const [ours, theirs] = [groupOf(field, kind, one), groupOf(field, kind, other)];
  if (ours === theirs) return [];
  if (ours[0].division !== theirs[0].division)
    throw new Refusal('conflict', msg('season-desk.fault.otherDivision'));
  const shared = kind === 'team' && ours.find(({ event }) => theirs.some((member) => member.event === event));
  if (shared) {
    const { name } = found(field.events[shared.event], 'event');
    throw new Refusal('conflict', msg('season-desk.fault.sameEvent', { event: name }));
  }
  const label = fresh();
  return [...ours, ...theirs].map((member) => change(member, { label }));
}

export function splitInSeason(
  field: SeasonField,
  { kind, members }: SeasonSplit,
  fresh: () => string,
): MarkChange[] {
  const group = groupOf(field, kind, found(members[0], kind));
  if (!members.every((reference) => group.some((member) => isReferred(member, reference))))
    throw new Refusal('conflict', msg('season-desk.fault.notOneRow'));
  const leaves = (member: Member): boolean => members.some((reference) => isReferred(member, reference));
  if (group.every(leaves)) throw new Refusal('conflict', msg('season-desk.fault.nothingLeft'));
  const [leaving, staying, token] = [fresh(), fresh(), fresh()];
  return group.map((member) =>
    change(member, { label: leaves(member) ? leaving : staying, apart: [...(member.apart ?? []), token] }),
  );
}

export function dismissInSeason(
  field: SeasonField,
  { kind, one, other }: SeasonPair,
  fresh: () => string,
): MarkChange[] {
  const [ours, theirs] = [groupOf(field, kind, one), groupOf(field, kind, other)];
  const isKnown = ours.some(({ apart = [] }) =>
    apart.some((token) => theirs.some((member) => member.apart?.includes(token))),
  );
  if (ours === theirs || isKnown) return [];
  const token = fresh();
  return [ours, theirs]
    .map(latestOf)
    .map((member) => change(member, { apart: [...(member.apart ?? []), token] }));
}
