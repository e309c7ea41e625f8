import type { TrickTaker } from './years';

export const ERAS = [
  { name: 'Building a New Nation', years: '1500–1839' },
  { name: 'Seeking Freedom & Rights', years: '1840–1889' },
  { name: 'A New Century', years: '1890–1919' },
  { name: 'Breaking Boundaries', years: '1920–1959' },
  { name: 'Equal Rights Now!', years: '1960–1979' },
  { name: 'Moving Forward', years: '1980–1999' },
  { name: 'The New Millennium & You', years: '2000 on' },
] as const;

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
