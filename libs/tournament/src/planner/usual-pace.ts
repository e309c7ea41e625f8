// The time between rounds and the length of the ceremony, where the organizer has not chosen them.
import { longestThatFits, type DayInput, type DayPlan } from './plan-day';
import { MINUTE_MS } from './timetable';

export type Pace = Pick<DayInput, 'changeover' | 'ceremonyMinutes'>;

export const FULL_PACE: Pace = { changeover: 7, ceremonyMinutes: 20 };

/** A day is short if it has no time for this many matches and the ceremony at the full pace. */
const FULL_DAY_ROUNDS = 4;
/** Teams are hurried between matches only to make this many rounds. */
const HURRIED_ROUNDS = 3;
const CHANGEOVERS = [7, 6, 5, 4, 3];
const CEREMONY_MINUTES_A_ROUND = 5;

/** It goes by the hours alone. A long day that has few rounds for want of tables or teams keeps its ceremony. */
function isShort(day: DayInput): boolean {
  const divisions = day.divisions
    .filter(({ teams }) => teams >= 2)
    .map((division) => ({ ...division, teams: 2 * FULL_DAY_ROUNDS }));
  const plan = longestThatFits('table', {
    ...day,
    divisions,
    matchesAtOnce: Infinity,
    mostRounds: FULL_DAY_ROUNDS,
  });
  return plan?.waves.length !== FULL_DAY_ROUNDS;
}

/** On a short day play comes first, and the ceremony gets a little of what is left. What was `chosen` stays. */
export function usualPace(day: Omit<DayInput, keyof Pace>, chosen: Partial<Pace> = {}): Pace {
  const full = {
    changeover: chosen.changeover ?? FULL_PACE.changeover,
    ceremonyMinutes: chosen.ceremonyMinutes ?? FULL_PACE.ceremonyMinutes,
  };
  if (!isShort({ ...day, ...full })) return full;

  const planWith = (changeover: number, most: number): DayPlan | undefined =>
    longestThatFits('table', {
      ...day,
      changeover,
      ceremonyMinutes: chosen.ceremonyMinutes ?? 0,
      mostRounds: Math.min(day.mostRounds, most),
    });
  const changeovers = chosen.changeover === undefined ? CHANGEOVERS : [chosen.changeover];
  const rounds = changeovers.map((minutes) => planWith(minutes, HURRIED_ROUNDS)?.waves.length ?? 0);
  const most = Math.max(...rounds);
  // Where nothing fits, the tightest pace says how much time one round needs.
  const changeover = changeovers.at(most > 0 ? rounds.indexOf(most) : -1) ?? full.changeover;
  const plan = planWith(changeover, FULL_DAY_ROUNDS);
  const left = plan ? (day.endsAt - plan.endsAt) / MINUTE_MS : 0;
  const parts = Math.min(plan?.waves.length ?? 0, Math.floor(left / CEREMONY_MINUTES_A_ROUND));
  return { changeover, ceremonyMinutes: chosen.ceremonyMinutes ?? parts * CEREMONY_MINUTES_A_ROUND };
}
