const MINUTE_MS = 60_000;
/** Children get a rest before they have played for longer than this. */
const LONGEST_STRETCH_MINUTES = 110;
/** A day that would be over this soon after lunchtime goes straight on to its ceremony. */
const LATE_LUNCH_MINUTES = 60;

export interface Hours {
  /** Milliseconds since 1970, so that a change of the clocks takes no minute from a round. */
  startsAt: number;
  /** A match, and the time to find the next table. */
  slotMinutes: number;
  /** 0 leaves it out, as for the other two. */
  breakMinutes: number;
  ceremonyMinutes: number;
  lunchMinutes: number;
  /** Lunch comes after the first match to end at this time or later. */
  lunchAt?: number;
}

export interface TimetableSlot {
  kind: 'round' | 'break' | 'ceremony';
  title: string;
  at: number;
  minutes: number;
  round: number | null;
  wave: number | null;
}

export function endOf(slots: readonly { at: number; minutes: number }[]): number {
  return slots.reduce((end, { at, minutes }) => Math.max(end, at + minutes * MINUTE_MS), 0);
}

/** A day of rounds, given as the number of waves in each. */
export function timetableOf(waves: readonly number[], hours: Hours): TimetableSlot[] {
  const turns = waves.flatMap((count, index) =>
    Array.from({ length: count }, (_, wave) => ({ round: index + 1, wave: count > 1 ? wave + 1 : null })),
  );
  const slots: TimetableSlot[] = [];
  let at = hours.startsAt;
  const add = (
    kind: TimetableSlot['kind'],
    title: string,
    minutes: number,
    turn?: (typeof turns)[number],
  ): void => {
    if (minutes > 0) slots.push({ kind, title, at, minutes, round: null, wave: null, ...turn });
    at += minutes * MINUTE_MS;
  };

  let lunchAt = hours.lunchMinutes > 0 ? (hours.lunchAt ?? Infinity) : Infinity;
  let stretch = 0;
  for (const [index, turn] of turns.entries()) {
    const left = (turns.length - index) * hours.slotMinutes + hours.ceremonyMinutes;
    if (index > 0 && at >= lunchAt && at + (left - LATE_LUNCH_MINUTES) * MINUTE_MS > lunchAt) {
      add('break', 'Lunch', hours.lunchMinutes);
      [lunchAt, stretch] = [Infinity, 0];
    } else if (index > 0 && stretch + hours.slotMinutes > LONGEST_STRETCH_MINUTES) {
      add('break', 'Break', hours.breakMinutes);
      stretch = 0;
    }
    add('round', `Round ${turn.round}${turn.wave ? `, wave ${turn.wave}` : ''}`, hours.slotMinutes, turn);
    stretch += hours.slotMinutes;
  }
  add('ceremony', 'Awards ceremony', hours.ceremonyMinutes);
  return slots;
}
