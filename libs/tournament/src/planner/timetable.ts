import type { ClockNeeds } from './needs';

export const MINUTE_MS = 60_000;
/** Children get a rest before they have played for longer than this. */
const MAX_STRETCH_MINUTES = 110;
/** A day that would be over this soon after lunchtime goes straight on to its ceremony. */
const LATE_LUNCH_MINUTES = 60;
/** A plan that begins this long after lunchtime has no lunch. */
const AFTER_LUNCH_MINUTES = 120;

/** The keys of the titles that the planner gives, apart from those of rounds. */
export const LINE_KEYS = ['names.lunch', 'names.break', 'names.ceremony'] as const;

/** A title that the planner gave. The desk sends it to the server, which takes no other message. */
export type LineMessage =
  | { key: (typeof LINE_KEYS)[number] }
  | { key: 'common.round'; values: { number: number } }
  | { key: 'names.roundWave'; values: { number: number; wave: number } };

type Title = Required<Pick<TimetableSlot, 'title' | 'titleMessage'>>;

// Not translated: `title` is the English beside each message, and the planner runs in pages that have no English catalog.
export const TITLES = {
  lunch: { title: 'Lunch', titleMessage: { key: 'names.lunch' } },
  break: { title: 'Break', titleMessage: { key: 'names.break' } },
  ceremony: { title: 'Awards ceremony', titleMessage: { key: 'names.ceremony' } },
  round: (number: number): Title => ({
    title: `Round ${number}`,
    titleMessage: { key: 'common.round', values: { number } },
  }),
  wave: (number: number, wave: number): Title => ({
    title: `Round ${number}, wave ${wave}`,
    titleMessage: { key: 'names.roundWave', values: { number, wave } },
  }),
} as const;

export interface Hours {
  /** Milliseconds since 1970, so that a change of the clocks takes no minute from a round. */
  startsAt: number;
  /** The minutes to find the next table, after each match. */
  changeover: number;
  /** 0 leaves it out, as for the other two. */
  breakMinutes: number;
  ceremonyMinutes: number;
  lunchMinutes: number;
  /** Lunch comes after the first match to end at this time or later. */
  lunchAt?: number;
}

export interface TimetableSlot {
  kind: 'round' | 'break' | 'ceremony' | 'other';
  title: string;
  /** A title that the organizer typed has none. */
  titleMessage?: LineMessage;
  at: number;
  minutes: number;
  round: number | null;
  wave: number | null;
  /** The division whose own clock the line belongs to. */
  divisionId?: string;
  /** The length of match that a round's line was made for. */
  matchMinutes?: number;
  /** How far adding the line moved those after it. */
  pushedMinutes?: number;
}

/** One run of a clock: a round, or one wave of it. */
export interface Turn {
  round: number;
  wave: number;
}

export function endOf(slots: readonly { at: number; minutes: number }[]): number {
  return slots.reduce((end, { at, minutes }) => Math.max(end, at + minutes * MINUTE_MS), 0);
}

export function overlap(one: Pick<TimetableSlot, 'at' | 'minutes'>, other: TimetableSlot): boolean {
  return one.at < endOf([other]) && other.at < endOf([one]);
}

export function inOrder<Line extends { at: number }>(slots: readonly Line[]): Line[] {
  return slots.toSorted((one, other) => one.at - other.at);
}

export function linesOf(slots: readonly TimetableSlot[], divisionId: string | undefined): TimetableSlot[] {
  return slots.filter((slot) => slot.divisionId === divisionId);
}

/** Negative if a round's line comes before the turn, and 0 if it is the turn's own. NaN for any other line. */
export function compareTurns(line: Pick<TimetableSlot, 'round' | 'wave'>, turn: Turn): number {
  return line.round === null ? NaN : line.round - turn.round || (line.wave ?? 1) - turn.wave;
}

/** A line for each of a clock's turns, with no time yet. */
export function roundLines(
  { divisionId, rounds }: ClockNeeds,
  changeover: number,
): (Omit<TimetableSlot, 'at'> & { round: number })[] {
  return rounds.flatMap(({ number, waves, matchMinutes }) =>
    Array.from({ length: waves }, (_, index) => ({
      kind: 'round',
      ...(waves > 1 ? TITLES.wave(number, index + 1) : TITLES.round(number)),
      minutes: matchMinutes + changeover,
      round: number,
      wave: waves > 1 ? index + 1 : null,
      matchMinutes,
      ...(divisionId && { divisionId }),
    })),
  );
}

/** The first time from `at` on that has so many minutes clear of some lines, which are in order. */
export function firstClear(at: number, minutes: number, lines: readonly TimetableSlot[]): number {
  return lines.reduce((from, line) => (overlap({ at: from, minutes }, line) ? endOf([line]) : from), at);
}

/** Gives one clock's turns their times, with breaks and lunch. They follow the `past` lines and go around the `fixed`. */
export function timeTurns(
  turns: readonly Omit<TimetableSlot, 'at'>[],
  hours: Hours,
  past: readonly TimetableSlot[],
  fixed: readonly TimetableSlot[],
): TimetableSlot[] {
  const slots: TimetableSlot[] = [];
  let at = hours.startsAt;
  const add = (line: Omit<TimetableSlot, 'at'>): void => {
    if (line.minutes === 0) return;
    slots.push({ ...line, at: firstClear(at, line.minutes, fixed) });
    at = endOf(slots.slice(-1));
  };
  const minutesOf = (lines: readonly { minutes: number }[]): number =>
    lines.reduce((sum, { minutes }) => sum + minutes, 0);

  let lunchAt = lunchtime(hours, past);
  let stretch = minutesOf(past.slice(past.findLastIndex(({ kind }) => kind !== 'round') + 1));
  let left = minutesOf(turns) + hours.ceremonyMinutes;
  for (const turn of turns) {
    const { divisionId } = turn;
    const rest = { kind: 'break', round: null, wave: null, ...(divisionId && { divisionId }) } as const;
    if (stretch > 0 && at >= lunchAt && at + (left - LATE_LUNCH_MINUTES) * MINUTE_MS > lunchAt) {
      add({ ...rest, ...TITLES.lunch, minutes: hours.lunchMinutes });
      [lunchAt, stretch] = [Infinity, 0];
    } else if (stretch > 0 && stretch + turn.minutes > MAX_STRETCH_MINUTES) {
      add({ ...rest, ...TITLES.break, minutes: hours.breakMinutes });
      stretch = 0;
    }
    add(turn);
    stretch += turn.minutes;
    left -= turn.minutes;
  }
  return slots;
}

/** A line that an earlier release stored has only its title. */
function isLunch({ title, titleMessage }: TimetableSlot): boolean {
  return titleMessage ? titleMessage.key === TITLES.lunch.titleMessage.key : title === TITLES.lunch.title;
}

/** Infinity if there is to be no lunch. */
function lunchtime(
  { startsAt, lunchAt = Infinity, lunchMinutes }: Hours,
  past: readonly TimetableSlot[],
): number {
  const eaten = past.some((line) => line.kind === 'break' && (isLunch(line) || line.minutes >= lunchMinutes));
  return lunchMinutes === 0 || eaten || startsAt > lunchAt + AFTER_LUNCH_MINUTES * MINUTE_MS
    ? Infinity
    : lunchAt;
}
