import type { Period } from '../vocabulary';

export const PERIOD_CARDS: Record<Period, { name: string; backs: string; from: number; to: number }> = {
  '1400s-1700s': { name: '1400s–1700s', backs: 'red', from: 1400, to: 1799 },
  '1800s': { name: '1800s', backs: 'blue', from: 1800, to: 1899 },
  '1900-now': { name: '1900 to now', backs: 'green', from: 1900, to: Infinity },
};

export const TIMELINE_ICONS = ['None', 'Activism', 'First', 'Law', 'Organization'] as const;

export type TrickTaker = 'leader' | 'other';
export type YearCall = 'before' | 'after' | { anchor: number };

export interface Fact {
  year: number;
  /** Given only in a game where the icons must match. */
  icon?: (typeof TIMELINE_ICONS)[number] | undefined;
}

/** A level trick goes to the team that did not lead. */
export function checkYears(call: YearCall, led: Fact, played: Fact): TrickTaker {
  const miss = ({ year }: Fact): number => {
    if (typeof call === 'object') return Math.abs(year - call.anchor);
    return call === 'before' ? year : -year;
  };
  return miss(played) <= miss(led) && played.icon === led.icon ? 'other' : 'leader';
}

/** Why a year looks mistyped. It is judged all the same, since the card may well say so. */
export function yearWarning(year: number, thisYear: number, period?: Period): string | undefined {
  if (year > thisYear) return `${year} is in the future. Check the card.`;
  if (!period) return year < 1400 ? `${year} is very early. Check the card.` : undefined;
  const { name, from, to } = PERIOD_CARDS[period];
  return year < from || year > to ? `${year} is outside the period (${name}). Check the card.` : undefined;
}
