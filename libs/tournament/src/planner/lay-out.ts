// A whole schedule for the event as it stands, before the day or in the middle of it.
import { needsOf, type ClockNeeds, type DivisionOutlook } from './needs';
import {
  compareTurns,
  endOf,
  firstClear,
  inOrder,
  linesOf,
  MINUTE_MS,
  overlap,
  roundLines,
  timeTurns,
  TITLES,
  type Hours,
  type TimetableSlot,
  type Turn,
} from './timetable';

/** How far one clock has got. */
export interface ClockProgress {
  divisionId: string | undefined;
  /** In order. `at` is missing where the clock does not tell. */
  begun: readonly (Turn & { at?: number })[];
  /** The last of them is still being played. */
  playing: boolean;
  /** Its next turn cannot start before this. */
  freeAt: number;
}

export interface LayOutInput extends Hours {
  /** The lesser of the tables and the card sets, and at least one for each clock. */
  matchesAtOnce: number;
  /** The schedule so far. The organizer's own lines keep their times, and the rounds go around them. */
  timetable?: readonly TimetableSlot[];
  progress?: readonly ClockProgress[];
}

export interface Layout {
  /** How many each round is played in: the most on any clock. */
  waves: number[];
  slots: TimetableSlot[];
  /** When the ceremony ends or, without one, the last round. */
  endsAt: number;
}

export function layOut(divisions: readonly DivisionOutlook[], input: LayOutInput): Layout {
  const { timetable = [], ceremonyMinutes } = input;
  const clocks = needsOf(divisions, input.matchesAtOnce);
  const own = timetable
    .filter(({ kind }) => kind === 'other')
    .map(({ kind, title, at, minutes, divisionId }): TimetableSlot => ({
      ...{ kind, title, at, minutes, round: null, wave: null },
      ...(divisionId && clocks.some((clock) => clock.divisionId === divisionId) && { divisionId }),
    }));
  // A line that ran alongside the rounds, such as a book fair, does not hold them up.
  const fixed = own.filter(
    (line) => !linesOf(timetable, line.divisionId).some((slot) => slot.round !== null && overlap(line, slot)),
  );

  const slots = clocks.flatMap((clock) => clockLines(clock, input, linesOf(fixed, clock.divisionId)));
  if (ceremonyMinutes > 0) {
    const at = firstClear(Math.max(input.startsAt, endOf(slots)), ceremonyMinutes, fixed);
    slots.push({
      kind: 'ceremony',
      ...TITLES.ceremony,
      at,
      minutes: ceremonyMinutes,
      round: null,
      wave: null,
    });
  }
  const waves: number[] = [];
  for (const round of clocks.flatMap(({ rounds }) => rounds))
    waves[round.number - 1] = Math.max(waves[round.number - 1] ?? 0, round.waves);
  return { waves, slots: inOrder([...slots, ...own]), endsAt: endOf(slots) };
}

function clockLines(clock: ClockNeeds, input: LayOutInput, fixed: readonly TimetableSlot[]): TimetableSlot[] {
  const progress = input.progress?.find(({ divisionId }) => divisionId === clock.divisionId);
  const startsAt = Math.max(input.startsAt, progress?.freeAt ?? 0);
  const turns = roundLines(clock, input.changeover);
  const last = progress?.begun.at(-1);
  const count = last ? turns.filter((turn) => compareTurns(turn, last) <= 0).length : 0;
  const past = progress
    ? pastLines(turns.slice(0, count), linesOf(input.timetable ?? [], clock.divisionId), progress, startsAt)
    : [];
  return [...past, ...timeTurns(turns.slice(count), { ...input, startsAt }, past, fixed)];
}

/** The turns that have begun, at the times that they did, with the breaks between them and one that is on now. */
function pastLines(
  turns: ReturnType<typeof roundLines>,
  planned: readonly TimetableSlot[],
  { begun, playing }: ClockProgress,
  until: number,
): TimetableSlot[] {
  const lines = turns.flatMap((line, index) => {
    const turn = { round: line.round, wave: line.wave ?? 1 };
    const place = planned.findIndex((slot) => compareTurns(slot, turn) === 0);
    const at = begun.find((each) => compareTurns(each, turn) === 0)?.at ?? planned[place]?.at ?? Infinity;
    const after = place < 0 || (playing && index === turns.length - 1) ? undefined : planned[place + 1];
    return [{ ...line, at }, ...(after?.kind === 'break' ? [{ ...after, at: Infinity }] : [])];
  });
  return lines.reduceRight<TimetableSlot[]>((later, line) => {
    const next = later[0]?.at ?? until;
    const room = Math.floor((next - line.at) / MINUTE_MS);
    const fitted =
      room > 0 ? { minutes: Math.min(line.minutes, room) } : { at: next - line.minutes * MINUTE_MS };
    return [{ ...line, ...fitted }, ...later];
  }, []);
}
