import type { ProjectorView, PublicMatch, PublicRoundView } from '@plunge/contracts';
import { clockPhase, timeLeft } from '@plunge/tournament';

export type Shown = Exclude<ProjectorView, 'day'>;

/** "Time is up" stays on the wall this long before the scores take its place. */
const TIME_UP_MS = 30_000;

/** Where divisions are at different points, the first of these that any of them needs wins. */
const MOST_NEEDED: Shown[] = ['clock', 'tables', 'scores', 'bracket', 'standings'];

/** Whether a match may still be going, as far as the public knows. */
export function isOpen({ state }: PublicMatch): boolean {
  return state === 'waiting' || state === 'playing' || state === 'hidden';
}

/** What the room needs on the wall now, given each division's latest round. */
export function viewOfTheDay(rounds: readonly PublicRoundView[], now: number): Shown {
  const needed = rounds.map((round) => round && needOf(round, now));
  return MOST_NEEDED.find((view) => needed.includes(view)) ?? 'codes';
}

/** Leaves out a division that has finished while others play another round, as its teams have given up their tables. */
export function roundsInPlay<Round extends NonNullable<PublicRoundView>>(
  rounds: readonly Round[],
  now: number,
): readonly Round[] {
  const going = rounds.filter((round) => !['bracket', 'standings'].includes(needOf(round, now)));
  if (going.length === 0) return rounds;
  return rounds.filter((round) => going.some(({ number }) => number === round.number));
}

function needOf({ matches, wave, clock, name, target }: NonNullable<PublicRoundView>, now: number): Shown {
  const afterwards = name ? 'bracket' : 'standings';
  const open = matches.filter(isOpen);
  if (open.length === 0) return afterwards;
  const called = open.filter((match) => match.wave <= wave);
  if (called.length === 0) return 'tables';

  // Some rooms never start the clock, and then the first score says that play has begun.
  if (clockPhase(clock, now) === 'ready')
    return called.some(({ state }) => state === 'playing') ? 'scores' : 'tables';
  const hidden = called.some(({ state }) => state === 'hidden');
  if (target !== null) return hidden ? 'tables' : 'scores';
  if (timeLeft(clock, now) > -TIME_UP_MS) return 'clock';
  if (!hidden) return 'scores';
  return called.length < open.length ? 'tables' : afterwards;
}
