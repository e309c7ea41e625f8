import { decided, type MatchFormat, type Outcome } from '@plunge/rules';
import type { Tally } from './tally';

export type TimeOutAdvice =
  /** A game dealt before 0:00 may go on for this long. */
  | { kind: 'play-on'; secondsLeft: number }
  /** A game dealt before 0:00 stops now, with this outcome. */
  | { kind: 'stop'; outcome: Outcome }
  /** The last game has been recorded. */
  | { kind: 'submit' };

/** How long after 0:00 the game under way may go on. */
export function overtimeSeconds({ rulings }: MatchFormat): number {
  return rulings.timeOut === 'grace' ? 180 : 0;
}

/** Whether a game that is undecided at 0:00 gives each team 5. */
export function splitsAtTime({ ending, rulings }: MatchFormat): boolean {
  return ending.kind === 'timed' && rulings.timeOut === 'split';
}

/** What the game on the table comes to if play stops now. Only one that the clock stopped is out of time. */
export function outcomeIfStopped(
  { onTable }: Tally,
  format: MatchFormat,
  secondsLeft: number | undefined,
): Outcome {
  const timeIsUp = secondsLeft !== undefined && secondsLeft <= 0;
  const undecided = timeIsUp && splitsAtTime(format) ? 'out-of-time' : 'void';
  return (onTable && decided(onTable)) ?? undecided;
}

/** What to do once the clock has run out. It is only advice: no tap is ever refused. */
export function timeOutAdvice(
  score: Tally,
  format: MatchFormat,
  secondsLeft: number,
): TimeOutAdvice | undefined {
  if (format.ending.kind !== 'timed' || secondsLeft > 0 || score.submitted || score.underWay?.deciding)
    return undefined;
  if (!score.underWay && (score.games.at(-1)?.clock ?? 0) < 0) return { kind: 'submit' };
  const overtimeLeft = overtimeSeconds(format) + secondsLeft;
  if (overtimeLeft > 0) return { kind: 'play-on', secondsLeft: overtimeLeft };
  return { kind: 'stop', outcome: outcomeIfStopped(score, format, secondsLeft) };
}
