import type { DeskDivision, DeskMatch, DeskRound, Slot } from '@plunge/contracts';
import { DEFAULT_FORMAT } from '@plunge/rules';
import { MINUTE } from '../../state/testing/floor';
import { clockDays } from '../clock-days';

/** A line of the schedule. A round's is titled `round.wave`. */
export function line(minute: number, minutes: number, title: string): Slot {
  const [round, wave = null] = title.split('.').map(Number);
  const kind = round ? 'round' : 'break';
  return { kind, title, at: minute * MINUTE, minutes, round: round || null, wave };
}

/** The day of one division, whose rounds need so many waves each. */
export function dayWith(
  waves: number[],
  rounds: DeskRound[],
  floor: DeskMatch[],
  timetable: Slot[] = [],
  format = DEFAULT_FORMAT,
) {
  const division = {
    format,
    stages: [{ firstRound: 1, plannedRounds: waves.length, rounds }],
  } as DeskDivision;
  const needs = waves.map((count, index) => ({
    number: index + 1,
    waves: count,
    matchMinutes: 18,
    published: false,
  }));
  return clockDays([division], floor, [{ divisionId: undefined, tables: 1, rounds: needs }], timetable)[0];
}
