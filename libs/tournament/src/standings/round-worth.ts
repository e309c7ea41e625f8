import type { StageRecord } from '../vocabulary';

/** What a round gives to teams that did not play in it. */
export interface RoundWorth {
  bye: number;
  missed: number;
}

/** One entry for each published round, the first round first. */
export function roundWorths({ meetings, rounds, scoring }: StageRecord): RoundWorth[] {
  const finished = Array.from({ length: rounds }, (): { a: number; b: number }[] => []);
  for (const meeting of meetings) {
    if (meeting.kind === 'played') finished[meeting.round - 1]?.push(meeting.points);
  }
  return finished.map((scores) => ({
    bye: scoring.bye === 'typical' ? typicalWinningScore(scores) : scoring.bye,
    missed: scoring.missedRounds === 'draw' ? typicalDraw(scores) : 0,
  }));
}

function typicalWinningScore(scores: readonly { a: number; b: number }[]): number {
  const higher = Float64Array.from(scores.map(({ a, b }) => Math.max(a, b))).sort();
  return higher[Math.floor((higher.length - 1) / 2)] ?? 0;
}

function typicalDraw(scores: readonly { a: number; b: number }[]): number {
  if (scores.length === 0) return 0;
  const total = scores.reduce((sum, { a, b }) => sum + a + b, 0);
  return 5 * Math.floor(total / (2 * scores.length * 5));
}
