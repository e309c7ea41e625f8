/** The kinds of card that a game can need, by id, with their names. */
export const CARD_PACKS = {
  presidents: 'President cards',
  timeline: 'Timeline cards',
  notables: 'Notable cards',
  'womens-notables': "Women's notable cards",
  'womens-eras': "Women's era cards",
  'womens-timeline': "Women's timeline cards",
  'womens-challenge': "Women's Challenge cards",
  'womens-power': "Women's Power cards",
} as const;

export type CardPack = keyof typeof CARD_PACKS;

export function packNames(packs: readonly CardPack[]): string {
  return packs.map((pack) => CARD_PACKS[pack]).join(' and ');
}
