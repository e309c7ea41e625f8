import type { Message } from '@plunge/i18n';
import { text } from '../text';
import type { Period } from '../vocabulary';

export const PERIOD_CARDS: Record<Period, { backs: 'red' | 'blue' | 'green'; from: number; to: number }> = {
  '1400s-1700s': { backs: 'red', from: 1400, to: 1799 },
  '1800s': { backs: 'blue', from: 1800, to: 1899 },
  '1900-now': { backs: 'green', from: 1900, to: Infinity },
};

export function periodName(period: Period): Message {
  return text(period);
}

// Not translated: these are ids, and iconName gives their words.
export const TIMELINE_ICONS = ['None', 'Activism', 'First', 'Law', 'Organization'] as const;
export type TimelineIcon = (typeof TIMELINE_ICONS)[number];

export type TrickTaker = 'leader' | 'other';
export type YearCall = 'before' | 'after' | { anchor: number };

export interface Fact {
  year: number;
  /** Given only in a game where the icons must match. */
  icon?: TimelineIcon | undefined;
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
export function yearWarning(year: number, thisYear: number, period?: Period): Message | undefined {
  if (year > thisYear) return text('future', { year });
  if (!period) return year < 1400 ? text('early', { year }) : undefined;
  const { from, to } = PERIOD_CARDS[period];
  return year < from || year > to ? text('outside', { year, period: periodName(period) }) : undefined;
}
