/** The kinds of card that a game can need. */
export const CARD_PACKS = [
  'presidents',
  'timeline',
  'notables',
  'womens-notables',
  'womens-eras',
  'womens-timeline',
  'womens-challenge',
  'womens-power',
] as const;

export type CardPack = (typeof CARD_PACKS)[number];
