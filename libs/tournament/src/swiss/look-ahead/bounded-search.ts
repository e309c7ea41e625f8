import { cheapestMatching } from '../../matching/cheapest-matching';
import { NO_EDGE, type Pair } from '../../matching/cost';
import { seededRandom, shuffled } from '../../random';
import { afterRound, mayPairIn, type Prospect, spareChoices } from './prospect';

/** How many rounds a quick search may draw. Counting work, not time, keeps the answer the same on every machine. */
export function drawsAllowed(rounds: number): number {
  return 60 + 4 * rounds;
}

/** The longest run of clean rounds, up to `rounds`, found by drawing round after round and starting again when stuck. */
export function findSchedule(
  start: Prospect,
  rounds: number,
  seed: string,
  draws = drawsAllowed(rounds),
): Pair[][] {
  const random = seededRandom(`${seed}/look-ahead`);
  let longest: Pair[][] = [];
  let schedule: Pair[][] = [];
  let prospect = start;
  for (let drawn = 0; drawn < draws && longest.length < rounds; drawn++) {
    const round = drawRound(prospect, rounds - schedule.length, random);
    if (!round && schedule.length === 0) break;
    schedule = round ? [...schedule, round] : [];
    prospect = round ? afterRound(prospect, round) : start;
    if (schedule.length > longest.length) longest = schedule;
  }
  return longest;
}

/** No more clean rounds than this can be played, since some team would run out of opponents. */
export function roundsAtMost(prospect: Prospect, limit: number): number {
  let rounds = limit;
  while (rounds > 0 && spareChoices(prospect, rounds).some((spare) => spare < 0)) rounds--;
  return rounds;
}

/** Saves for last the matches that neither team needs, and gives the bye to a team that is short of opponents. */
function drawRound(prospect: Prospect, roundsLeft: number, random: () => number): Pair[] | undefined {
  const count = prospect.byes.length;
  const order = shuffled([...Array(count + (count % 2)).keys()], random);
  const at = (index: number): number => order[index] ?? 0;
  const mayPair = mayPairIn(prospect);
  const left = prospect.opponentsLeft;
  const spare = spareChoices(prospect, roundsLeft);
  const reluctance = (u: number, v: number): number =>
    v === count
      ? 2 * Number((left[u] ?? 0) >= roundsLeft)
      : Number((spare[u] ?? 0) > 0 && (spare[v] ?? 0) > 0);
  const pairAt = (x: number, y: number): Pair => [Math.min(at(x), at(y)), Math.max(at(x), at(y))];

  return cheapestMatching({
    size: order.length,
    major: (x, y) => (mayPair(at(x), at(y)) ? 0 : NO_EDGE),
    minor: (x, y) => reluctance(Math.min(at(x), at(y)), Math.max(at(x), at(y))),
  })?.map(([x, y]) => pairAt(x, y));
}
