/** Numbers in [0, 1), the same for one seed on every machine. Stored lots depend on it, so it must never change. */
export function seededRandom(seed: string): () => number {
  let state = 0x811c9dc5;
  for (let index = 0; index < seed.length; index++) state = scramble(state ^ seed.charCodeAt(index));
  return () => {
    state = (state + 0x9e3779b9) | 0;
    return (scramble(state) >>> 0) / 2 ** 32;
  };
}

export function shuffled<T>(items: readonly T[], random: () => number): T[] {
  return items
    .map((item) => ({ item, lot: random() }))
    .sort((x, y) => x.lot - y.lot)
    .map(({ item }) => item);
}

/** MurmurHash3's finalizer: each bit that goes in flips about half of those that come out. */
function scramble(value: number): number {
  let bits = Math.imul(value ^ (value >>> 16), 0x85ebca6b);
  bits = Math.imul(bits ^ (bits >>> 13), 0xc2b2ae35);
  return bits ^ (bits >>> 16);
}
