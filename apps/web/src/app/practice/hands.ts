import { checkHand, type President } from '@plunge/rules';
import { shuffled } from '@plunge/tournament';
import { drawPresidents, type Marks, type Progress } from './progress';

export const HAND_SIZE = 4;

export type Hand = readonly President[];

/** Two neighbors that lie the wrong way round. */
export interface Mistake {
  earlier: President;
  later: President;
}

/** As in the tournament's default ruling, Cleveland and Trump may lie at either of their numbers. */
export function mistakesIn(hand: Hand): Mistake[] {
  return checkHand(hand, 'either').misplaced.flatMap((place) => {
    const [later, earlier] = hand.slice(place);
    return later && earlier ? [{ earlier, later }] : [];
  });
}

export function inOrder(hand: Hand): Hand {
  return [...hand].sort(({ numbers: [x = 0] }, { numbers: [y = 0] }) => x - y);
}

/** Nobody is dealt twice, and no hand comes sorted. */
export function dealHands(progress: Progress, count: number, random: () => number): Hand[] {
  const cards = shuffled(drawPresidents(progress, count * HAND_SIZE, random), random);
  return Array.from({ length: count }, (_, place) => {
    let hand = cards.slice(place * HAND_SIZE, (place + 1) * HAND_SIZE);
    while (mistakesIn(hand).length === 0) hand = shuffled(hand, random);
    return hand;
  });
}

/** A wrong hand says nothing of the cards that are in none of its mistakes. */
export function marksFor(hands: readonly Hand[]): Marks {
  return {
    right: hands.filter((hand) => mistakesIn(hand).length === 0).flat(),
    missed: hands.flatMap(mistakesIn).flatMap(({ earlier, later }) => [earlier, later]),
  };
}
