// From the planner's form to what the tournament library plans from.
import type { DeskPlanning, PlannerSettings, Slot } from '@plunge/contracts';
import { msg, type Message } from '@plunge/i18n';
import {
  endOf,
  FULL_PACE,
  needsOf,
  usualPace,
  type ClockProgress,
  type DayInput,
  type DivisionOutlook,
  type Pace,
} from '@plunge/tournament';
import { instantOf, nextDateWith, wallTime } from '@plunge/tournament/wall-time';

export const PACE_FIELDS = [
  { name: 'mostRounds', label: 'planner.field.mostRounds', min: 1, max: 30 },
  { name: 'changeover', label: 'planner.field.changeover', min: 0, max: 60 },
  { name: 'breakMinutes', label: 'planner.field.breakMinutes', min: 0, max: 120 },
  { name: 'lunchMinutes', label: 'planner.field.lunchMinutes', min: 0, max: 180 },
  { name: 'ceremonyMinutes', label: 'planner.field.ceremonyMinutes', min: 0, max: 180 },
] as const;
export const USUAL_DAY = { starts: '09:00', ends: '14:00', lunch: '11:45', latestStartForLunch: '11:00' };
const USUAL_SETTINGS = { mostRounds: 8, breakMinutes: 10, lunchMinutes: 40 };

/** An emptied number field holds null. The pace follows the length of the day until it is typed. */
export type PlannerForm = Record<'date' | 'starts' | 'ends', string> &
  Record<Exclude<keyof PlannerSettings, 'ends' | keyof Pace>, number | null> &
  Partial<Record<keyof Pace, number | null>>;

export interface Situation {
  planning: DeskPlanning;
  timetable: readonly Slot[];
  timeZone: string;
  /** Empty until a round has begun. */
  progress: readonly ClockProgress[];
}

function firstRoundAt(timetable: readonly Slot[]): number | undefined {
  return timetable.find(({ round }) => round !== null)?.at;
}

/** The form as it was last used. After a change of time zone it keeps the hours that were typed. */
export function firstForm(situation: Situation, tableLimit: number | null, now: number): PlannerForm {
  const { planning, timetable, progress } = situation;
  const at = firstRoundAt(timetable);
  const { timeZone, settings } = planning;
  // On the night before, the coming day is tomorrow.
  const { date, time } =
    at === undefined
      ? { date: nextDateWith(USUAL_DAY.ends, now, timeZone), time: USUAL_DAY.starts }
      : wallTime(at, timeZone);
  const ends = at === undefined ? USUAL_DAY.ends : wallTime(endOf(timetable), timeZone).time;
  const form = {
    ...USUAL_SETTINGS,
    ends,
    tables: tableLimit,
    cardSets: null,
    ...settings,
    date,
    starts: time,
  };
  // What is left of a long day is not a short day.
  if (progress.length > 0) return { ...FULL_PACE, ...form };
  // A pace that was the usual one for those hours goes on following them.
  const untyped = { ...form, changeover: undefined, ceremonyMinutes: undefined };
  const usual = planInput(untyped, situation);
  if ('key' in usual) return form;
  const typed = (name: keyof Pace): number | undefined =>
    form[name] === usual[name] ? undefined : form[name];
  return { ...form, changeover: typed('changeover'), ceremonyMinutes: typed('ceremonyMinutes') };
}

export function matchesInARound(divisions: readonly DivisionOutlook[]): number {
  return divisions.reduce((sum, { teams }) => sum + Math.floor(teams / 2), 0);
}

function isWhole(count: number | null, min: number, max: number): boolean {
  return count !== null && Number.isInteger(count) && count >= min && count <= max;
}

/** What to plan from, or what is in the way. */
export function planInput(
  form: PlannerForm,
  situation: Situation,
): (DayInput & { settings: PlannerSettings }) | Message {
  const { planning, timetable, timeZone, progress } = situation;
  const { date, starts, ...typed } = form;
  const at = (time: string, day = date): number | undefined => instantOf({ date: day, time }, timeZone);
  const [startsAt, endsAt] = [at(starts), at(form.ends)];
  const room = [form.tables, form.cardSets].filter((count) => count !== null);
  const outOfRange = PACE_FIELDS.find(
    ({ name, min, max }) => form[name] !== undefined && !isWhole(form[name], min, max),
  );
  const clocks = needsOf(planning.divisions, Infinity).length;
  if (matchesInARound(planning.divisions) === 0) return msg('planner.addTeams');
  if (startsAt === undefined || endsAt === undefined) return msg('planner.fillIn');
  if (endsAt <= startsAt && progress.length === 0) return msg('planner.endAfterStart');
  if (room.some((count) => !isWhole(count, 1, Number.MAX_SAFE_INTEGER))) return msg('planner.wholeNumbers');
  if (Math.min(...room) < clocks) return msg('planner.tooFewForClocks', { clocks });
  if (outOfRange)
    return msg(`planner.range.${outOfRange.name}`, { min: outOfRange.min, max: outOfRange.max });

  // The lines so far keep their hours on the wall, in a new time zone or on a new date.
  const anchor = firstRoundAt(timetable) ?? timetable[0]?.at ?? startsAt;
  const wall = wallTime(anchor, planning.timeZone);
  const midDay = progress.length > 0;
  const shift = timetable.length > 0 ? (at(wall.time, midDay ? wall.date : date) ?? anchor) - anchor : 0;
  const settings = typed as PlannerSettings;
  const day = {
    ...settings,
    ...{ startsAt, endsAt, progress },
    divisions: planning.divisions,
    matchesAtOnce: Math.min(...room),
    lunchAt: (midDay ? wall.time : starts) <= USUAL_DAY.latestStartForLunch ? at(USUAL_DAY.lunch) : undefined,
    timetable: timetable.map((line) => ({ ...line, at: line.at + shift })),
  };
  const pace = usualPace(day, settings);
  return { ...day, ...pace, settings: { ...settings, ...pace } };
}

/** A round's line, marked as made for the length that its matches have now. */
export function madeForNow(line: Slot, divisions: readonly DivisionOutlook[]): Slot {
  const clock = needsOf(divisions, Infinity).find(({ divisionId }) => divisionId === line.divisionId);
  const round = clock?.rounds.find(({ number }) => number === line.round);
  return round ? { ...line, matchMinutes: round.matchMinutes } : line;
}
