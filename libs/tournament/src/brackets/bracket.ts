import type { BracketSlot, Source } from './layout';

/** A published match of a bracket. */
export interface Bout {
  slot: string;
  /** In the order of the slot's sources. */
  teams: readonly [string, string];
  /** The team that its result sends on, once it has one that does. */
  winner: string | undefined;
}

export interface FilledSlot extends BracketSlot {
  /** Undefined where the source has not been decided. */
  teams: [string | undefined, string | undefined];
  bout: Bout | undefined;
  /** Who goes on. Once a later match has been published, it is whoever that match took, whatever the result now says. */
  through: string | undefined;
  /** False for a second final, until the unbeaten team has lost the first. */
  due: boolean;
}

/** Who is in each slot, given the seeds (best first) and the matches published so far. */
export function fillBracket(
  layout: readonly BracketSlot[],
  seeds: readonly string[],
  bouts: readonly Bout[],
): FilledSlot[] {
  const published = new Map(bouts.map((bout) => [bout.slot, bout]));
  const taken = new Map<string, string | undefined>();
  for (const { id, sources } of layout) {
    sources.forEach((source, side) => {
      const team = published.get(id)?.teams[side];
      if (team === undefined || 'seed' in source) return;
      const other = published.get(source.of)?.teams.find((each) => each !== team);
      taken.set(source.of, source.take === 'winner' ? team : other);
    });
  }

  const filled = new Map<string, FilledSlot>();
  const teamFrom = (source: Source): string | undefined => {
    if ('seed' in source) return seeds[source.seed - 1];
    const slot = filled.get(source.of);
    return source.take === 'winner' ? slot?.through : slot && loserOf(slot);
  };
  for (const slot of layout) {
    const bout = published.get(slot.id);
    const first = slot.part === 'second-final' ? [...filled.values()].at(-1) : undefined;
    const due = !first || (first.through !== undefined && first.through === first.teams[1]);
    const from = (side: 0 | 1): string | undefined =>
      bout?.teams[side] ?? (due ? teamFrom(slot.sources[side]) : undefined);
    const through = taken.get(slot.id) ?? bout?.winner;
    filled.set(slot.id, { ...slot, teams: [from(0), from(1)], bout, through, due });
  }
  return [...filled.values()];
}

function loserOf({ teams, through }: FilledSlot): string | undefined {
  return through === undefined ? undefined : teams.find((team) => team !== through);
}

/** The slots of the earliest round that has any left to publish, or none while one of them lacks a team. */
export function nextSlots(bracket: readonly FilledSlot[]): FilledSlot[] {
  const open = bracket.filter(({ bout, due }) => due && !bout);
  const next = open.filter(({ round }) => round === open[0]?.round);
  return next.every(({ teams }) => !teams.includes(undefined)) ? next : [];
}

/** The slots whose teams follow, however distantly, from what happens in these. */
export function slotsAfter<Each extends BracketSlot>(
  layout: readonly Each[],
  ids: readonly string[],
): Each[] {
  const reached = new Set(ids);
  return layout.filter(({ id, sources }) => {
    const follows = sources.some((source) => 'of' in source && reached.has(source.of));
    if (follows) reached.add(id);
    return follows;
  });
}

/** The places that have been decided. */
export function bracketPlaces(bracket: readonly FilledSlot[]): Map<string, number> {
  const places = new Map<string, number>();
  const finalAgain = bracket.some(({ part, due }) => part === 'second-final' && due);
  for (const slot of bracket) {
    const [winner, loser] = [slot.through, loserOf(slot)];
    if (winner === undefined || loser === undefined || (finalAgain && slot.part === 'final')) continue;
    if (slot.winnerPlace) places.set(winner, slot.winnerPlace);
    if (slot.loserPlace) places.set(loser, slot.loserPlace);
  }
  return places;
}
