import type { Slot } from '@plunge/contracts';
import { matchMinutes } from '@plunge/rules';
import { compareTurns, forecast, plannedStart, type Forecast, type Turn } from '@plunge/tournament';
import type { ClockDay } from './clock-days';

const MINUTE = 60_000;

/** The breaks that the schedule puts between two turns. A line that runs alongside the rounds is no break. */
function breakBetween(lines: readonly Slot[], earlier: Turn | undefined, later: Turn): number {
  const from = earlier ? lines.findLastIndex((line) => compareTurns(line, earlier) <= 0) : -1;
  const to = lines.findIndex((line) => compareTurns(line, later) === 0);
  const [before, after] = [lines[from], lines[to]];
  if (!before || !after) return 0;
  const breaks = lines.slice(from + 1, to).filter(({ round }) => round === null);
  const length = breaks.reduce((sum, { minutes }) => sum + minutes * MINUTE, 0);
  return Math.max(0, Math.min(length, after.at - before.at - before.minutes * MINUTE));
}

/** The rest of one clock's day, at the room's pace and with the schedule's breaks. */
export function forecastOf(day: ClockDay, outdatedFrom: number | null, now: number): Forecast {
  const { lines, begun, playing, ahead } = day;
  const planned = (turn: Turn): number | undefined => plannedStart(lines, outdatedFrom, day.divisionId, turn);
  // A day that has started a round ahead of its time will not wait for the schedule to catch up.
  const last = begun.findLast(({ at }) => at !== undefined);
  const lead = last?.at === undefined ? 0 : Math.max(0, (planned(last) ?? last.at) - last.at);
  return forecast({
    now,
    length: Math.max(...day.divisions.map(({ format }) => matchMinutes(format))) * MINUTE,
    earlier: begun.flatMap(({ clock }) => clock ?? []),
    playing,
    ahead: ahead.map((turn, index) => ({
      ...turn,
      breakBefore: breakBetween(lines, ahead[index - 1] ?? begun.at(-1), turn),
      notBefore: (planned(turn) ?? -Infinity) - lead,
    })),
  });
}

/** There is none before the first round, after the last, or where matches are races, which have no length to go by. */
export function finishTimes(day: ClockDay, outdatedFrom: number | null, now: number): Forecast | undefined {
  const { divisions, begun, playing, ahead } = day;
  const underWay = (begun.length > 0 || ahead[0]?.thisRound) && playing.length + ahead.length > 0;
  const timed = divisions.every(({ format }) => format.ending.kind === 'timed');
  return underWay && timed ? forecastOf(day, outdatedFrom, now) : undefined;
}
