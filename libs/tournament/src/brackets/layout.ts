import type { StagePlan } from '../stages/stage-plan';

export type Source = { seed: number } | { take: 'winner' | 'loser'; of: string };
export type BracketPart = 'winners' | 'losers' | 'third-place' | 'final' | 'second-final';

/** A place for a match. It names where its teams come from, and who they are is worked out from the results. */
export interface BracketSlot {
  /** Matches store it, so its form never changes. */
  id: string;
  part: BracketPart;
  /** From 1. Slots of one round can be played at the same time. */
  round: number;
  sources: [Source, Source];
  /** The final place of a team for which this is the last match. */
  winnerPlace?: number;
  loserPlace?: number;
}

/** Seeds from the top of the bracket to its foot. For 8: 1, 8, 4, 5, 2, 7, 3, 6. */
export function standardOrder(size: number): number[] {
  return size === 1 ? [1] : standardOrder(size / 2).flatMap((seed) => [seed, size + 1 - seed]);
}

/** Null stands for nobody: a seed beyond the last team, or the loser of a bye. */
type Feed = Source | null;

/** A bracket's slots, in order of play. A bye has no slot: its team is simply the source of a later one. */
export function bracketLayout(
  { kind, thirdPlace, secondFinal }: Pick<StagePlan, 'kind' | 'thirdPlace' | 'secondFinal'>,
  teams: number,
): BracketSlot[] {
  if (teams < 2) return [];
  const slots: BracketSlot[] = [];
  const play = (part: BracketPart, round: number, feeds: Feed[]): { winners: Feed[]; losers: Feed[] } => {
    const outcome = { winners: [] as Feed[], losers: [] as Feed[] };
    for (let index = 0; index < feeds.length; index += 2) {
      const [upper = null, lower = null] = [feeds[index], feeds[index + 1]];
      const id = `${part}-${round}-${index / 2 + 1}`;
      if (upper && lower) slots.push({ id, part, round, sources: [upper, lower] });
      outcome.winners.push(upper && lower ? { take: 'winner', of: id } : (upper ?? lower));
      outcome.losers.push(upper && lower ? { take: 'loser', of: id } : null);
    }
    return outcome;
  };

  const double = kind === 'double-elimination';
  const depth = Math.ceil(Math.log2(teams));
  let unbeaten = standardOrder(2 ** depth).map((seed): Feed => (seed <= teams ? { seed } : null));
  let beaten: Feed[] = [];
  for (let round = 1; round <= depth; round++) {
    const last = !double && round === depth;
    if (last && thirdPlace) play('third-place', round, beaten);
    const { winners, losers } = play(last ? 'final' : 'winners', round, unbeaten);
    unbeaten = winners;
    if (!double || round === 1) beaten = losers;
    else {
      const survivors = play('losers', 2 * round - 2, beaten).winners;
      const dropped = crossed(losers, round);
      const feeds = survivors.flatMap((survivor, index) => [dropped[index] ?? null, survivor]);
      beaten = play('losers', 2 * round - 1, feeds).winners;
    }
  }
  if (double) {
    const { winners, losers } = play('final', 2 * depth, [...unbeaten, ...beaten]);
    if (secondFinal) play('second-final', 2 * depth + 1, [...losers, ...winners]);
  }
  return withPlaces(withoutIdleRounds(slots), teams);
}

/** Teams drop to the far side of the losers' bracket, by turns reversed and shifted, which puts off rematches. */
function crossed(losers: readonly Feed[], round: number): Feed[] {
  const half = Math.floor(losers.length / 2);
  return round % 2 === 0 ? losers.toReversed() : [...losers.slice(half), ...losers.slice(0, half)];
}

function withoutIdleRounds(slots: readonly BracketSlot[]): BracketSlot[] {
  const rounds = [...new Set(slots.map(({ round }) => round))].sort((x, y) => x - y);
  return slots
    .map((slot) => ({ ...slot, round: rounds.indexOf(slot.round) + 1 }))
    .sort((x, y) => x.round - y.round || Number(x.part === 'losers') - Number(y.part === 'losers'));
}

/** Teams that go out in the same round share a place. */
function withPlaces(slots: readonly BracketSlot[], teams: number): BracketSlot[] {
  const secondChances = new Set(
    slots.flatMap(({ sources }) =>
      sources.flatMap((from) => ('of' in from && from.take === 'loser' ? from.of : [])),
    ),
  );
  const outBy = new Map<number, number>();
  slots.filter(({ id }) => !secondChances.has(id)).forEach(({ round }, index) => outBy.set(round, index + 1));
  return slots.map((slot) => {
    if (slot.part === 'third-place') return { ...slot, winnerPlace: 3, loserPlace: 4 };
    if (slot.part === 'final' || slot.part === 'second-final')
      return { ...slot, winnerPlace: 1, loserPlace: 2 };
    return secondChances.has(slot.id)
      ? slot
      : { ...slot, loserPlace: teams + 1 - (outBy.get(slot.round) ?? 0) };
  });
}
