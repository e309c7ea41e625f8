import type { Message } from '@plunge/i18n';
import { text } from '../text';
import type { TimelineIcon, TrickTaker } from './years';

/** The eras in order, each with its years. */
export function eraNames(): Message[] {
  return ([1, 2, 3, 4, 5, 6, 7] as const).map((era) => text(`era${era}`));
}

// Not translated: phones store these, and iconName gives their words.
export const ICONS = [
  'Businesswomen',
  'Changemakers',
  'Community Champions',
  'Creatives',
  'Defending Freedom',
  'Game Changers',
  'Legal Leaders',
  'Performers',
  'Power Players',
  'STEM+',
] as const;
export type Icon = (typeof ICONS)[number];

export function iconName(icon: Icon | TimelineIcon): Message {
  return text(icon);
}

/** What a monitor reads off a card of the women's edition. */
export interface EraCard {
  /** The Primary Era, from 1 to 7. */
  era: number;
  icons: readonly Icon[];
}

export function commonIcons(cards: readonly EraCard[]): Icon[] {
  return ICONS.filter((icon) => cards.every(({ icons }) => icons.includes(icon)));
}

export function checkEraOrIcon(led: EraCard, played: EraCard): TrickTaker {
  return led.era === played.era || commonIcons([led, played]).length > 0 ? 'other' : 'leader';
}

/** What keeps three cards from being a group, or nothing if they are one. */
export function groupFault(cards: readonly EraCard[]): 'eras' | 'icons' | undefined {
  const eras = new Set(cards.map(({ era }) => era));
  if (cards.length !== 3 || eras.size !== 3 || Math.max(...eras) - Math.min(...eras) !== 2) return 'eras';
  return commonIcons(cards).length > 0 ? undefined : 'icons';
}
