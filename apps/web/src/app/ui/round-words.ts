import type { PublicMatch, PublicRoundView, PublicTable } from '@plunge/contracts';

/** "Round 2 of 6", or in a bracket "Semi-finals". */
export function roundTitle({ name, number, plannedRounds }: NonNullable<PublicRoundView>): string {
  return name ?? `Round ${number} of ${plannedRounds}`;
}

export function hasScore({ state }: PublicMatch): boolean {
  return state === 'playing' || state === 'finished';
}

/** Names a table of standings by what tells it from the division's others. */
export function tableTitle({ stage, pool }: PublicTable, all: readonly PublicTable[]): string {
  return [all.some((other) => other.stage !== stage) && stage, pool].filter(Boolean).join(' · ');
}

const ORDINALS = new Intl.PluralRules('en-US', { type: 'ordinal' });
const ENDINGS: Partial<Record<Intl.LDMLPluralRule, string>> = { one: 'st', two: 'nd', few: 'rd' };

/** "1st", "12th". */
export function ordinal(place: number): string {
  return `${place}${ENDINGS[ORDINALS.select(place)] ?? 'th'}`;
}
