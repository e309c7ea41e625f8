import type { ProjectorView, PublicMatch, PublicRoundView } from '@plunge/contracts';
import { clockPhase, timeLeft } from '@plunge/tournament';
import { atTables, stillToCall } from '../ui/round-play';

export type Shown = Exclude<ProjectorView, 'day'>;
type Round = NonNullable<PublicRoundView>;

/** "Time is up" stays on the wall this long before the scores take its place. */
const TIME_UP_MS = 30_000;
/** A hidden round with no clock gives no sign that play has begun, so teams get this long to find their tables. */
const SEATING_MS = 5 * 60_000;

/** Where divisions are at different points, the first of these that any of them needs wins. */
const MAX_NEEDED: Shown[] = ['clock', 'tables', 'scores', 'bracket', 'standings'];

/** What the room needs on the wall now, given each division's latest round. */
export function viewOfTheDay(rounds: readonly PublicRoundView[], now: number): Shown {
  const needed = rounds.map((round) => round && needOf(round, now));
  return MAX_NEEDED.find((view) => needed.includes(view)) ?? 'codes';
}

/** Leaves out a division that has finished while others play another round or wave, as its teams have given up their tables. */
export function roundsInPlay<Each extends Round>(rounds: readonly Each[], now: number): readonly Each[] {
  const going = rounds.filter((round) => !['bracket', 'standings'].includes(needOf(round, now)));
  if (going.length === 0) return rounds;
  return rounds.filter(
    (round) =>
      going.includes(round) || (!round.wavePassed && going.some(({ number }) => number === round.number)),
  );
}

/** The rounds whose clocks the room goes by: those at the tables or, failing any, those that wait for them. */
export function roundsOnTheClock<Each extends Round>(rounds: readonly Each[]): readonly Each[] {
  const playing = rounds.filter((round) => atTables(round).length > 0);
  const waiting = rounds.filter((round) => stillToCall(round).length > 0);
  return [playing, waiting].find(({ length }) => length > 0) ?? rounds;
}

/** The matches to list under "Find your table". One that is over stays only until another match needs its table. */
export function matchesToFind(rounds: readonly Round[]): PublicMatch[] {
  const open = new Set(rounds.flatMap((round) => [...atTables(round), ...stillToCall(round)]));
  const wanted = new Set([...open].map(({ table }) => table));
  return rounds.flatMap(({ matches, wave, wavePassed }) =>
    matches.filter(
      (match) =>
        open.has(match) ||
        (match.wave >= wave && !wavePassed && (match.table === null || !wanted.has(match.table))),
    ),
  );
}

function needOf(round: Round, now: number): Shown {
  const { clock, target } = round;
  const afterwards = stillToCall(round).length > 0 ? 'tables' : round.name ? 'bracket' : 'standings';
  const called = atTables(round);
  if (called.length === 0) return afterwards;

  const hidden = called.some(({ state }) => state === 'hidden');
  const notStarted = clockPhase(clock, now) === 'ready';
  if (hidden && (notStarted || target !== null))
    return now - round.calledAt < SEATING_MS ? 'tables' : 'scores';
  // Some rooms never start the clock, and then the first score says that play has begun.
  if (notStarted) return called.some(({ state }) => state === 'playing') ? 'scores' : 'tables';
  if (target !== null) return 'scores';
  if (timeLeft(clock, now) > -TIME_UP_MS) return 'clock';
  return hidden ? afterwards : 'scores';
}
