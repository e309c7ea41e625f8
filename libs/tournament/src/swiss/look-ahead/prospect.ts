import type { Pair } from '../../matching/cost';
import type { Field } from '../field';

/** All that matters for later rounds: who may not meet whom, and who has had how many byes. */
export interface Prospect {
  closed: readonly ReadonlySet<number>[];
  byes: readonly number[];
}

export function prospectOf({ teams, forbidden }: Field): Prospect {
  const closed = teams.map(({ met }) => new Set(met.map(({ opponent }) => opponent)));
  for (const [u, v] of forbidden) {
    closed[u]?.add(v);
    closed[v]?.add(u);
  }
  return { closed, byes: teams.map(({ byes }) => byes) };
}

export function afterRound(prospect: Prospect, round: readonly Pair[]): Prospect {
  const closed = prospect.closed.map((opponents) => new Set(opponents));
  const byes = [...prospect.byes];
  for (const [u, v] of round) {
    if (v === byes.length) byes[u] = (byes[u] ?? 0) + 1;
    else {
      closed[u]?.add(v);
      closed[v]?.add(u);
    }
  }
  return { closed, byes };
}

/** Whether two positions may be paired in the next round, one of which may be the bye. */
export function mayPairIn({ closed, byes }: Prospect): (u: number, v: number) => boolean {
  const fewest = Math.min(...byes);
  return (u, v) => (Math.max(u, v) === byes.length ? byes[Math.min(u, v)] === fewest : !closed[u]?.has(v));
}

export function opponentsLeft({ closed }: Prospect): number[] {
  return closed.map((opponents) => closed.length - 1 - opponents.size);
}

/** How the byes of some rounds must fall: `sure` ones for each team, then `open` more, one each among the `eligible`. */
export interface ByeShares {
  sure: number[];
  eligible: boolean[];
  open: number;
}

export function byeShares({ byes }: Prospect, rounds: number): ByeShares {
  let open = byes.length % 2 === 1 ? rounds : 0;
  if (open === 0) return { sure: byes.map(() => 0), eligible: byes.map(() => false), open };
  for (let level = Math.min(...byes); ; level++) {
    const due = byes.filter((had) => had <= level).length;
    if (open < due) {
      const sure = byes.map((had) => Math.max(0, level - had));
      return { sure, eligible: byes.map((had) => open > 0 && had <= level), open };
    }
    open -= due;
  }
}

/** For each team, the opponents and byes it could have in so many rounds, less those it needs. */
export function spareChoices(prospect: Prospect, rounds: number): number[] {
  const { sure, eligible } = byeShares(prospect, rounds);
  return opponentsLeft(prospect).map(
    (left, team) => left + (sure[team] ?? 0) + Number(eligible[team]) - rounds,
  );
}

/**
 * True if so many clean rounds can be played however each is paired. By Dirac's theorem a round exists
 * while every team may still meet half the field.
 */
export function isRoomy(prospect: Prospect, rounds: number): boolean {
  const half = Math.ceil(prospect.byes.length / 2);
  return rounds === 0 || opponentsLeft(prospect).every((left) => left - (rounds - 1) >= half);
}
