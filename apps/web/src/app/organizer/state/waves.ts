import type { DeskMatch, DeskRound, WaveCall } from '@plunge/contracts';

/** Of some unfinished matches, those whose wave has yet to be called. */
export function waitingMatches(rounds: readonly DeskRound[], unfinished: readonly DeskMatch[]): DeskMatch[] {
  const called = new Map(rounds.map(({ id, wave }) => [id, wave]));
  return unfinished.filter(({ roundId, wave }) => wave > (called.get(roundId) ?? wave));
}

export function nextWave(waiting: readonly DeskMatch[]): WaveCall {
  const wave = Math.min(...waiting.map((match) => match.wave));
  const due = waiting.filter((match) => match.wave === wave);
  return { wave, roundIds: [...new Set(due.map(({ roundId }) => roundId))] };
}
