// Keeps the teams of one pool apart in a bracket, by exchanging the slots of teams that had the same place.
import { seededRandom } from '../random';
import type { Qualifier } from '../stages/cut';
import { standardOrder } from './layout';

const STEPS_A_TEAM = 400;
const MAX_STEPS = 20_000;

interface Entry extends Qualifier {
  /** Its own slot and the one that it has now, each counted from the top of the bracket. */
  home: number;
  slot: number;
}

/** For each round but the final, a number of pairs of pool-mates that could have met by then. */
type Meetings = number[];

/** Negative if the change is for the better. An earlier round outweighs all later ones. */
function costOf(change: Meetings): number {
  return change.find((count) => count !== 0) ?? 0;
}

/** How many teams of each pool are in each part of the bracket, so that an exchange is judged without a recount. */
class Spread {
  private readonly rounds: { shift: number; counts: Map<number, number> }[];

  constructor(
    private readonly size: number,
    entries: readonly Entry[],
  ) {
    this.rounds = Array.from({ length: Math.log2(size) - 1 }, (_, round) => ({
      shift: round + 1,
      counts: new Map<number, number>(),
    }));
    for (const entry of entries) this.count(entry, 1);
  }

  /** What exchanging two teams would add to the meetings. */
  effect(one: Entry, other: Entry): Meetings {
    return this.rounds.map(({ shift, counts }) => {
      if (one.pool === other.pool || one.slot >> shift === other.slot >> shift) return 0;
      const at = ({ pool }: Entry, { slot }: Entry): number => counts.get(this.key(pool, slot >> shift)) ?? 0;
      return at(one, other) + at(other, one) - at(one, one) - at(other, other) + 2;
    });
  }

  exchange(one: Entry, other: Entry): void {
    for (const entry of [one, other]) this.count(entry, -1);
    [one.slot, other.slot] = [other.slot, one.slot];
    for (const entry of [one, other]) this.count(entry, 1);
  }

  hasPoolMateInHalf({ pool, slot }: Entry): boolean {
    const half = this.rounds.at(-1);
    return half !== undefined && (half.counts.get(this.key(pool, slot >> half.shift)) ?? 0) > 1;
  }

  private key(pool: number, part: number): number {
    return pool * this.size + part;
  }

  private count({ pool, slot }: Entry, change: number): void {
    for (const { shift, counts } of this.rounds) {
      const key = this.key(pool, slot >> shift);
      counts.set(key, (counts.get(key) ?? 0) + change);
    }
  }
}

/** The teams in the order of the seeds' slots, from seed 1's. The search counts steps, so it is the same on every machine. */
export function crossover(qualifiers: readonly Qualifier[]): string[] {
  if (qualifiers.length < 3 || new Set(qualifiers.map(({ pool }) => pool)).size < 2)
    return qualifiers.map(({ team }) => team);
  const size = 2 ** Math.ceil(Math.log2(qualifiers.length));
  const slots = new Map(standardOrder(size).map((seed, slot) => [seed - 1, slot]));
  const entries = qualifiers.map((qualifier, index): Entry => {
    const home = slots.get(index) ?? 0;
    return { ...qualifier, home, slot: home };
  });
  const places = new Map<number, Entry[]>();
  for (const entry of entries) places.set(entry.place, [...(places.get(entry.place) ?? []), entry]);
  const peersOf = ({ place }: Entry): Entry[] => places.get(place) ?? [];

  const spread = new Spread(size, entries);
  improve(spread, entries, peersOf);
  if (entries.some((entry) => spread.hasPoolMateInHalf(entry))) wander(spread, entries, peersOf);
  sendHome(spread, entries, peersOf);
  const teamAt = new Map(entries.map(({ slot, team }) => [slot, team]));
  return entries.flatMap(({ home }) => teamAt.get(home) ?? []);
}

type PeersOf = (entry: Entry) => readonly Entry[];

/** Makes exchanges that help, among the lowest seeds first, so that the top seeds keep their slots and their byes. */
function improve(spread: Spread, entries: readonly Entry[], peersOf: PeersOf): void {
  const lowestFirst = entries.toReversed();
  const helped = (entry: Entry): boolean => {
    if (!spread.hasPoolMateInHalf(entry)) return false;
    const peer = peersOf(entry).findLast((other) => costOf(spread.effect(entry, other)) < 0);
    if (peer) spread.exchange(entry, peer);
    return peer !== undefined;
  };
  for (const place of new Set(lowestFirst.map((entry) => entry.place))) {
    const movable = lowestFirst.filter((entry) => entry.place === place);
    for (let moved = true; moved;) moved = movable.filter(helped).length > 0;
  }
}

/** Some gains take several exchanges, of which the first gains nothing or loses. Only the best state is kept. */
function wander(spread: Spread, entries: readonly Entry[], peersOf: PeersOf): void {
  const random = seededRandom('crossover');
  const pick = (from: readonly Entry[]): Entry | undefined => from[Math.floor(random() * from.length)];
  const steps = Math.min(MAX_STEPS, STEPS_A_TEAM * entries.length);
  let sinceBest: [Entry, Entry][] = [];
  let loss: Meetings = [];
  for (let step = 0; step < steps; step++) {
    const one = pick(entries);
    const other = one && pick(peersOf(one));
    if (!one || !other) return;
    const effect = spread.effect(one, other);
    if (costOf(effect) > 0 && random() * entries.length > 0.5) continue;
    spread.exchange(one, other);
    sinceBest.push([one, other]);
    loss = effect.map((change, round) => change + (loss[round] ?? 0));
    if (costOf(loss) < 0) [sinceBest, loss] = [[], []];
  }
  for (const [one, other] of sinceBest.toReversed()) spread.exchange(one, other);
}

/** Gives each team its own slot back where that costs nothing. */
function sendHome(spread: Spread, entries: readonly Entry[], peersOf: PeersOf): void {
  for (const entry of entries) {
    const holder = peersOf(entry).find(({ slot }) => slot === entry.home);
    if (holder && costOf(spread.effect(entry, holder)) <= 0) spread.exchange(entry, holder);
  }
}
