import { groupedBy } from './grouped-by';

/** A team or a school as one event has it. */
export interface Appearance {
  event: number;
  /** Equal for those that are spelled alike. */
  key: string;
  /** Given by a join or a split. Those with one label are the same, however they are spelled. */
  label?: string;
}

/**
 * Sorts appearances, which come oldest first, into those that are the same. One without a label goes with the latest
 * labeled one of its spelling, so a join also holds for events that are added later. With `oncePerEvent`, no group
 * has two of one event.
 */
export function sameAcrossEvents<Each extends Appearance>(
  appearances: readonly Each[],
  oncePerEvent: boolean,
): [Each, ...Each[]][] {
  const latestLabel = new Map(appearances.flatMap(({ key, label }) => (label ? [[key, label]] : [])));
  const taken = new Set<string>();
  const groupOf = new Map<Each, string>();
  // Those that the organizer placed choose first.
  for (const each of appearances.toSorted((x, y) => Number(!x.label) - Number(!y.label))) {
    const label = each.label ?? latestLabel.get(each.key);
    const isFree = (group: string): boolean => !oncePerEvent || !taken.has(`${each.event}/${group}`);
    const choices = [...(label ? [`label/${label}`] : []), `key/${each.key}`];
    const group = choices.find(isFree) ?? `alone/${groupOf.size}`;
    taken.add(`${each.event}/${group}`);
    groupOf.set(each, group);
  }
  return [...groupedBy(appearances, (each) => groupOf.get(each)).values()];
}
