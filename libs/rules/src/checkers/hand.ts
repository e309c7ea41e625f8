import type { Rulings } from '../rulings';
import { checkOrder, type OrderVerdict } from './order';
import type { President } from './presidents';

/** There is one card for each presidency, so only a president who had two can be in a hand twice. */
export function canJoinHand(hand: readonly President[], { id, numbers }: President): boolean {
  return hand.filter((card) => card.id === id).length < numbers.length;
}

/** Judges presidents as they lie, left to right, by the reading of their numbers that is kindest to the hand. */
export function checkHand(hand: readonly President[], ruling: Rulings['twoTermNumbers']): OrderVerdict {
  return readings(hand, ruling)
    .map((numbers) => checkOrder(numbers, (left, right) => left - right))
    .reduce((best, verdict) => (verdict.misplaced.length < best.misplaced.length ? verdict : best));
}

/** Every allowed way to give each card one number. */
function readings(hand: readonly President[], ruling: Rulings['twoTermNumbers']): number[][] {
  const twice = hand.filter((card, place) => hand.findIndex(({ id }) => id === card.id) !== place);
  const choices = ({ id, numbers }: President): readonly number[] =>
    ruling === 'either' || twice.some((card) => card.id === id) ? numbers : numbers.slice(0, 1);
  return hand
    .reduce<number[][]>(
      (starts, card) => starts.flatMap((start) => choices(card).map((number) => [...start, number])),
      [[]],
    )
    .filter((reading) => twice.every(({ numbers }) => numbers.every((number) => reading.includes(number))));
}
