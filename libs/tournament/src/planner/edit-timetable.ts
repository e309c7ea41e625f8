// Edits that move the rest of the day to match. A line moves only those on its own clock, and the ceremony.
import { endOf, inOrder, linesOf, MINUTE_MS, type TimetableSlot } from './timetable';

type Lines = readonly TimetableSlot[];

/** What it would overlap goes after it, and moves only as far as it must. */
export function addLine(timetable: Lines, line: TimetableSlot): TimetableSlot[] {
  return onClock(timetable, line, (lines) => inserted(lines, line));
}

/** What follows moves back by as much as the line had moved it. */
export function removeLine(timetable: Lines, line: TimetableSlot): TimetableSlot[] {
  return onClock(timetable, line, (lines) => without(lines, line));
}

/** Rounds keep their order, and any other line changes places with those that it passes. */
export function changeLine(timetable: Lines, old: TimetableSlot, line: TimetableSlot): TimetableSlot[] {
  return onClock(timetable, old, (lines) => {
    const sameStart = line.at === old.at;
    if (sameStart && line.minutes === old.minutes) return lines.map((each) => (each === old ? line : each));
    const staysInPlace = old.round !== null || (sameStart && old.kind !== 'other');
    if (!staysInPlace) return inserted(without(lines, old), line);
    const place = lines.indexOf(old);
    return [...lines.slice(0, place), line, ...shifted(lines.slice(place + 1), endOf([line]) - endOf([old]))];
  });
}

/** The line that a round would run into, if it were moved up to this time. */
export function lineInTheWay(timetable: Lines, old: TimetableSlot, at: number): TimetableSlot | undefined {
  if (old.round === null || at >= old.at) return undefined;
  return linesOf(timetable, old.divisionId).findLast((line) => endOf([line]) <= old.at && endOf([line]) > at);
}

function shifted(lines: Lines, by: number): TimetableSlot[] {
  return lines.map((line) => ({ ...line, at: line.at + by }));
}

function inserted(lines: Lines, line: TimetableSlot): TimetableSlot[] {
  const before = lines.filter((each) => endOf([each]) <= line.at);
  const after = lines.filter((each) => !before.includes(each));
  const by = Math.max(0, endOf([line]) - (after[0]?.at ?? Infinity));
  return [...before, { ...line, pushedMinutes: Math.round(by / MINUTE_MS) }, ...shifted(after, by)];
}

function without(lines: Lines, line: TimetableSlot): TimetableSlot[] {
  const place = lines.indexOf(line);
  const [before, after] = [lines.slice(0, place), lines.slice(place + 1)];
  const madeRoom = line.kind !== 'other' || endOf(before) === line.at;
  const pushed = (line.pushedMinutes ?? (madeRoom ? line.minutes : 0)) * MINUTE_MS;
  const room = Math.max(0, (after[0]?.at ?? 0) - endOf(before));
  return [...before, ...shifted(after, -Math.min(pushed, room))];
}

/** Edits the lines of one clock. Where there are several, the ceremony follows whichever ends last. */
function onClock(timetable: Lines, line: TimetableSlot, edit: (lines: Lines) => Lines): TimetableSlot[] {
  const several = [...timetable, line].some(({ divisionId }) => divisionId !== undefined);
  const ceremony = several ? timetable.findLast(({ kind }) => kind === 'ceremony') : undefined;
  const closes = ({ at, divisionId }: TimetableSlot): boolean =>
    !divisionId && at >= (ceremony?.at ?? Infinity);
  const [play, closing] = [timetable.filter((each) => !closes(each)), timetable.filter(closes)];
  if (closes(line)) return inOrder([...play, ...edit(closing)]);
  const edited = [
    ...play.filter(({ divisionId }) => divisionId !== line.divisionId),
    ...edit(linesOf(play, line.divisionId)),
  ];
  return inOrder([...edited, ...shifted(closing, edited.length > 0 ? endOf(edited) - endOf(play) : 0)]);
}
