import type { Pair } from '../../matching/cost';
import type { Field } from '../field';

/** All that matters for later rounds: who may not meet whom, and who has had how many byes. */
export interface Prospect {
  /** A row of bytes for each team, with 1 for those it may not meet. A search copies this for every round it tries. */
  closed: Readonly<Uint8Array>;
  opponentsLeft: readonly number[];
  byes: readonly number[];
}

export function prospectOf({ teams, forbidden }: Field): Prospect {
  const count = teams.length;
  const prospect = {
    closed: new Uint8Array(count * count),
    opponentsLeft: teams.map(() => count - 1),
    byes: teams.map(({ byes }) => byes),
  };
  teams.forEach(({ met }, team) => {
    for (const { opponent } of met) close(prospect, team, opponent);
  });
  for (const [u, v] of forbidden) close(prospect, u, v);
  return prospect;
}

export function afterRound({ closed, opponentsLeft, byes }: Prospect, round: readonly Pair[]): Prospect {
  const next = { closed: closed.slice(), opponentsLeft: [...opponentsLeft], byes: [...byes] };
  for (const [u, v] of round) {
    if (v === byes.length) next.byes[u] = (byes[u] ?? 0) + 1;
    else close(next, u, v);
  }
  return next;
}

function close(
  { closed, opponentsLeft }: { closed: Uint8Array; opponentsLeft: number[] },
  u: number,
  v: number,
): void {
  const count = opponentsLeft.length;
  if (closed[u * count + v] === 1) return;
  closed[u * count + v] = closed[v * count + u] = 1;
  opponentsLeft[u] = (opponentsLeft[u] ?? 0) - 1;
  opponentsLeft[v] = (opponentsLeft[v] ?? 0) - 1;
}

/** Whether two positions may be paired in the next round, one of which may be the bye. */
export function mayPairIn({ closed, byes }: Prospect): (u: number, v: number) => boolean {
  const count = byes.length;
  const fewest = Math.min(...byes);
  return (u, v) =>
    u === count || v === count ? byes[Math.min(u, v)] === fewest : closed[u * count + v] === 0;
}

/** For each team of a small field, those it may still meet, as a set of bits. */
export function openSets({ closed, byes }: Prospect): number[] {
  return byes.map((_, team) => {
    let set = 0;
    for (let other = 0; other < byes.length; other++) {
      if (other !== team && closed[team * byes.length + other] === 0) set |= 1 << other;
    }
    return set;
  });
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
    const due = byes.reduce((teams, had) => teams + Number(had <= level), 0);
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
  return prospect.opponentsLeft.map(
    (left, team) => left + (sure[team] ?? 0) + Number(eligible[team]) - rounds,
  );
}

/**
 * True if so many clean rounds can be played however each is paired. By Dirac's theorem a round exists
 * while every team may still meet half the field.
 */
export function isRoomy(prospect: Prospect, rounds: number): boolean {
  const half = Math.ceil(prospect.byes.length / 2);
  return rounds === 0 || prospect.opponentsLeft.every((left) => left - (rounds - 1) >= half);
}
