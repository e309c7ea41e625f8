export interface OrderVerdict {
  right: boolean;
  /** The place of each card that lies just before one that it should follow. */
  misplaced: number[];
}

/** Equal neighbors are in order either way round. */
export function checkOrder<Card>(
  cards: readonly Card[],
  compare: (left: Card, right: Card) => number,
): OrderVerdict {
  const misplaced = cards.flatMap((card, place) => {
    const next = cards[place + 1];
    return next !== undefined && compare(card, next) > 0 ? [place] : [];
  });
  return { right: misplaced.length === 0, misplaced };
}
