import type { BracketSlot } from './layout';

const FROM_THE_END = ['Semi-finals', 'Quarter-finals'];

/** The name of the column that a slot is drawn in, such as "Semi-finals". */
export function columnName(layout: readonly BracketSlot[], { part, round }: BracketSlot): string {
  if (part === 'final') return 'Final';
  if (part === 'second-final') return 'Second final';
  if (part === 'third-place') return 'Third-place match';
  const rounds = [...new Set(layout.filter((slot) => slot.part === part).map((slot) => slot.round))];
  const later = rounds.length - 1 - rounds.indexOf(round);
  const double = layout.some(
    (slot) => slot.part === 'final' && (slot.round > rounds.length + 1 || slot.sources.some(isSecondChance)),
  );
  if (part === 'winners' && !double) return FROM_THE_END[later] ?? `Round of ${2 ** (later + 2)}`;
  const side = part === 'winners' ? "Winners'" : "Losers'";
  return later === 0 ? `${side} final` : `${side} round ${rounds.indexOf(round) + 1}`;
}

function isSecondChance(source: BracketSlot['sources'][number]): boolean {
  return 'of' in source && source.take === 'loser';
}

/** The name of a round that plays these slots. */
export function bracketRoundName(layout: readonly BracketSlot[], slots: readonly BracketSlot[]): string {
  const columns = slots.filter((slot, index) => slots.findIndex(({ part }) => part === slot.part) === index);
  const [first = '', second] = columns
    .toSorted((x, y) => Number(x.part === 'third-place') - Number(y.part === 'third-place'))
    .map((slot) => columnName(layout, slot));
  return second ? `${first} and ${second.toLowerCase()}` : first;
}
