// Where each clock stands in its day. The forecast, the schedule's next line and the planner all go by this.
import type { DeskDivision, DeskMatch, DeskRound, Slot } from '@plunge/contracts';
import {
  byClock,
  clockPhase,
  compareTurns,
  linesOf,
  startOf,
  tableClock,
  type Clock,
  type ClockNeeds,
  type Turn,
} from '@plunge/tournament';
import { lastRound } from '../state/day';

export interface ClockDay {
  /** Undefined for the shared clock. */
  divisionId: string | undefined;
  divisions: readonly DeskDivision[];
  /** Its lines of the schedule, and the ceremony. */
  lines: Slot[];
  /** `at` is when it started, if its clock tells. */
  begun: (Turn & { clock?: Clock; at?: number })[];
  /** The clock of each table that has a match of those turns to finish. */
  playing: Clock[];
  ahead: (Turn & { thisRound: boolean; called: boolean })[];
}

export function clockDays(
  all: readonly DeskDivision[],
  floor: readonly DeskMatch[],
  needs: readonly ClockNeeds[],
  timetable: readonly Slot[],
): ClockDay[] {
  return byClock(all).map(({ divisionId, divisions }) => {
    const rounds = needs.find((clock) => clock.divisionId === divisionId)?.rounds ?? [];
    const turns = rounds.flatMap(({ number, waves }) =>
      Array.from({ length: waves }, (_, index) => ({ round: number, wave: index + 1 })),
    );
    const own = linesOf(timetable, divisionId);
    const lines = timetable.filter((line) => line.kind === 'ceremony' || own.includes(line));
    return { divisionId, divisions, lines, ...progressOf(divisions, floor, turns) };
  });
}

function hasStarted(clock: Clock): boolean {
  return clockPhase(clock, 0) !== 'ready';
}

function startedClock(rounds: readonly DeskRound[], turn: Turn): Clock | undefined {
  return rounds
    .filter(({ number }) => number === turn.round)
    .flatMap((round) => [...round.earlierClocks, round])
    .find(({ wave, clock }) => wave === turn.wave && hasStarted(clock))?.clock;
}

function progressOf(
  divisions: readonly DeskDivision[],
  floor: readonly DeskMatch[],
  turns: readonly Turn[],
): Pick<ClockDay, 'begun' | 'playing' | 'ahead'> {
  const stages = divisions.flatMap((division) => division.stages);
  const rounds = stages.flatMap((stage) => stage.rounds).filter(({ published }) => published);
  const latest = Math.max(0, ...rounds.map(({ number }) => number));
  const called = Math.max(0, ...rounds.filter(({ number }) => number === latest).map(({ wave }) => wave));
  const seated = rounds.flatMap((round) =>
    floor
      .filter(({ roundId, b }) => roundId === round.id && b !== null)
      .map((match) => ({ match, round, turn: { round: round.number, wave: match.wave } })),
  );
  const matchesOf = (turn: Turn): DeskMatch[] =>
    seated.filter((seat) => compareTurns(seat.turn, turn) === 0).map(({ match }) => match);
  // Scores count as a start too, since a race or a round on paper may never have its clock started.
  const isAhead = (turn: Turn): boolean => {
    if (turn.round !== latest) return turn.round > latest;
    const matches = matchesOf(turn);
    if (turn.wave < called || matches.every(({ result }) => result)) return false;
    const scored = matches.some(({ progress, result }) => progress ?? result?.kind === 'played');
    return turn.wave > called || (!scored && !startedClock(rounds, turn));
  };

  const ahead = turns.filter(isAhead);
  const isBegun = (turn: Turn): boolean => !ahead[0] || compareTurns(turn, ahead[0]) < 0;
  return {
    begun: turns.filter(isBegun).map((turn) => {
      const clock = startedClock(rounds, turn);
      return { ...turn, clock, at: clock && startOf(clock) };
    }),
    playing: seated
      .filter(({ match, round, turn }) => !match.result && match.wave <= round.wave && isBegun(turn))
      .map(({ match, round }) => tableClock(match, round)),
    // A second final is left out until it is due.
    ahead: ahead
      .filter(({ round }) => round <= lastRound(stages))
      .map((turn) => ({
        ...turn,
        thisRound: turn.round === latest,
        called: turn.round === latest && turn.wave <= called,
      })),
  };
}

/** The first line that is still to come. Rounds go by what has been played, whatever the hour. */
export function nextLine({ lines, begun, playing, ahead }: ClockDay, now: number): Slot | undefined {
  const last = begun.at(-1);
  const reached = last ? lines.findLastIndex((line) => compareTurns(line, last) <= 0) : -1;
  return lines
    .slice(reached + 1)
    .find((line) =>
      line.round === null
        ? line.at > now || (playing.length > 0 && reached >= 0)
        : ahead.some((turn) => compareTurns(line, turn) === 0),
    );
}
