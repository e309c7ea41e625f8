import type { DeskDivision, DeskMatch, Slot } from '@plunge/contracts';
import { forecast, tableClock, type Forecast } from '@plunge/tournament';
import { lastRound } from '../round/day';

const MINUTE = 60_000;

/** The breaks that the timetable puts between a round and the one before. */
function breakBefore(timetable: readonly Slot[], round: number): number {
  const before = timetable.findLastIndex((slot) => slot.round === round - 1);
  const own = timetable.findIndex((slot) => slot.round === round);
  const between = before < 0 || own < 0 ? [] : timetable.slice(before + 1, own);
  return between.reduce((sum, { minutes }) => sum + minutes * MINUTE, 0);
}

/**
 * The forecast for divisions that share a clock. There is none before the first round, after the last, or where
 * matches are races, which have no length to go by.
 */
export function finishTimes(
  divisions: readonly DeskDivision[],
  floor: readonly DeskMatch[],
  timetable: readonly Slot[],
  now: number,
): Forecast | undefined {
  const minutes = divisions.map(({ format }) =>
    format.ending.kind === 'timed' ? format.ending.minutes : NaN,
  );
  const stages = divisions.flatMap((division) => division.stages);
  const rounds = stages.flatMap((stage) => stage.rounds).filter(({ published }) => published);
  if (rounds.length === 0 || minutes.some(Number.isNaN)) return undefined;

  const latest = Math.max(...rounds.map(({ number }) => number));
  const seated = rounds.flatMap((round) =>
    floor.filter(({ roundId, b }) => roundId === round.id && b !== null).map((match) => ({ match, round })),
  );
  const open = seated.filter(({ match }) => !match.result);
  const waves = Math.max(1, ...seated.map(({ match }) => match.wave));
  const laterRounds = Array.from({ length: Math.max(0, lastRound(stages) - latest) }, (_, index) => {
    const number = latest + index + 1;
    const slots = timetable.filter(({ round }) => round === number);
    // Between rounds, the break may be over already, and the next round's own time says what is left of it.
    const behindUs = index === 0 && open.length === 0;
    return {
      waves: slots.length || waves,
      breakBefore: behindUs ? 0 : breakBefore(timetable, number),
      notBefore: slots[0]?.at,
    };
  });
  if (open.length + laterRounds.length === 0) return undefined;

  const onePerNumber = new Map(
    rounds.toSorted((one, other) => one.number - other.number).map((round) => [round.number, round]),
  );
  return forecast({
    now,
    length: Math.max(...minutes) * MINUTE,
    earlier: [...onePerNumber.values()].flatMap((round) =>
      [...round.earlierClocks, round].map(({ clock }) => clock),
    ),
    playing: open
      .filter(({ match, round }) => match.wave <= round.wave)
      .map(({ match, round }) => tableClock(match, round)),
    wavesLeft: new Set(
      open.filter(({ match, round }) => match.wave > round.wave).map(({ match }) => match.wave),
    ).size,
    laterRounds,
  });
}
