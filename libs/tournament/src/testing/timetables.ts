import type { DivisionOutlook } from '../planner/needs';
import type { Hours, TimetableSlot } from '../planner/timetable';

export const at = (time: string) => Date.parse(`2027-03-13T${time}Z`);

export const HOURS: Hours = {
  startsAt: at('09:00'),
  changeover: 7,
  breakMinutes: 10,
  lunchMinutes: 40,
  lunchAt: at('11:45'),
  ceremonyMinutes: 20,
};

export const printed = (slots: readonly TimetableSlot[]) =>
  slots.map(({ at, title, divisionId }) =>
    [new Date(at).toISOString().slice(11, 16), divisionId, title].filter(Boolean).join(' '),
  );

/** A division of Swiss rounds, with the waves of each that is published. */
export function swiss(teams: number, rounds: number, published: number[] = [], more = {}): DivisionOutlook {
  const stage = {
    ...{ plan: { kind: 'swiss', plannedRounds: rounds } as const, teams, rounds, closed: false },
    published: published.map((waves) => ({ waves, matchMinutes: 18 })),
  };
  return { id: 'open', teams, matchMinutes: 18, stages: [stage], ...more };
}

export const ownLine = (title: string, time: string, minutes: number): TimetableSlot => ({
  ...{ kind: 'other', title, at: at(time), minutes, round: null, wave: null },
});
