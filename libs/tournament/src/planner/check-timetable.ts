// Whether a schedule still fits the event. It reads no result, so what it finds can be public.
import type { ClockNeeds, RoundNeeds } from './needs';
import { compareTurns, endOf, linesOf, type TimetableSlot, type Turn } from './timetable';

export type Misfit = {
  /** Undefined for the shared clock. */
  divisionId: string | undefined;
  /** The lines from this time on cannot be relied on. */
  from: number;
} & (
  | { kind: 'no-lines' | 'no-clock' }
  | { kind: 'rounds'; needed: number; planned: number }
  | { kind: 'waves'; round: number; needed: number; planned: number }
  | { kind: 'length'; needed: number; planned: number; fits: boolean }
);

/** The first misfit of each kind on each clock. A schedule that names no round promises nothing, and has none. */
export function checkTimetable(timetable: readonly TimetableSlot[], clocks: readonly ClockNeeds[]): Misfit[] {
  const lines = timetable.filter(({ round }) => round !== null);
  if (lines.length === 0 || clocks.length === 0) return [];
  const stray = lines.find((line) => !clocks.some(({ divisionId }) => divisionId === line.divisionId));
  return [
    ...(stray ? [{ kind: 'no-clock', divisionId: stray.divisionId, from: stray.at } as const] : []),
    ...clocks.flatMap((clock) => checkClock(linesOf(lines, clock.divisionId), clock)),
  ];
}

function checkClock(lines: readonly TimetableSlot[], { divisionId, rounds }: ClockNeeds): Misfit[] {
  if (lines.length === 0) return [{ kind: 'no-lines', divisionId, from: Infinity }];
  const current = Math.max(
    0,
    rounds.findLastIndex(({ published }) => published),
  );
  const misfits = rounds.slice(current).flatMap((round) => checkRound(lines, round, divisionId));

  const planned = Math.max(...lines.map(({ round }) => round ?? 0));
  if (planned !== rounds.length) {
    const from = lines.find(({ round }) => (round ?? 0) > rounds.length)?.at ?? endOf(lines);
    misfits.push({ kind: 'rounds', divisionId, from, needed: rounds.length, planned });
  }
  return misfits.filter((misfit) => misfits.find(({ kind }) => kind === misfit.kind) === misfit);
}

/** A round that has a line still starts on time. It is what follows that moves. */
function checkRound(
  lines: readonly TimetableSlot[],
  { number, waves, matchMinutes, published }: RoundNeeds,
  divisionId: string | undefined,
): Misfit[] {
  const own = lines.filter(({ round }) => round === number);
  const skipped = !published && lines.some(({ round }) => (round ?? 0) > number);
  if (own.length === 0 && !skipped) return [];
  const misfits: Misfit[] = [];
  // A published round that needs fewer waves only puts the day ahead.
  if (published ? waves > own.length : waves !== own.length) {
    const from = own.length > 0 ? endOf(own.slice(0, waves)) : Infinity;
    misfits.push({ kind: 'waves', divisionId, from, round: number, needed: waves, planned: own.length });
  }
  const fits = own.every(({ minutes }) => minutes >= matchMinutes);
  // Planning again cuts the line of a round that has begun to the time that it took, and that is no misfit.
  const off = own.find((line) =>
    published
      ? line.minutes < matchMinutes && line.matchMinutes !== matchMinutes
      : line.minutes < matchMinutes || (line.matchMinutes ?? matchMinutes) !== matchMinutes,
  );
  if (off) {
    const planned = Math.min(off.minutes, off.matchMinutes ?? Infinity);
    misfits.push({ kind: 'length', divisionId, from: endOf([off]), needed: matchMinutes, planned, fits });
  }
  return misfits;
}

/** When the schedule has a turn start, unless that line is out of date. */
export function plannedStart(
  timetable: readonly TimetableSlot[],
  outdatedFrom: number | null,
  divisionId: string | undefined,
  turn: Turn,
): number | undefined {
  const at = linesOf(timetable, divisionId).find((line) => compareTurns(line, turn) === 0)?.at;
  return at !== undefined && at < (outdatedFrom ?? Infinity) ? at : undefined;
}
