import type { DeskDivision, DeskMatch, DeskRound, DeskTeam, DraftRequest } from '@plunge/contracts';
import { clockPhase } from '@plunge/tournament';

/** Where the day stands, across all divisions. */
export interface Day {
  drafts: DeskRound[];
  /** Each division's latest published round. */
  current: DeskRound[];
  /** Those of them that are still being played against the clock. */
  timed: DeskRound[];
  /** Published matches, byes among them. */
  matches: DeskMatch[];
  unfinished: DeskMatch[];
  /** The next round of each division that has one left, and two teams to play it. */
  toPair: DraftRequest['rounds'];
  plannedRounds: number;
  /** A division has rounds left, and too few teams for them. */
  shortOfTeams: DeskDivision[];
}

export type Step = 'add-teams' | 'pair' | 'pair-again' | 'publish' | 'start' | 'resume' | 'wait' | 'awards';

export function dayOf(
  divisions: readonly DeskDivision[],
  teams: readonly DeskTeam[],
  floor: readonly DeskMatch[],
): Day {
  const stages = divisions.flatMap((division) =>
    division.stages.slice(-1).map((stage) => ({ ...stage, division })),
  );
  const drafts = stages.flatMap(({ rounds }) => rounds.filter(({ published }) => !published));
  const current = stages.flatMap(({ rounds }) => rounds.filter(({ published }) => published).slice(-1));
  const published = new Set(
    stages.flatMap(({ rounds }) => rounds.filter((round) => round.published).map(({ id }) => id)),
  );
  const matches = floor.filter(({ roundId }) => published.has(roundId));
  const unfinished = matches.filter(({ b, result }) => b !== null && result === null);

  const open = stages.filter(
    ({ rounds, plannedRounds }) => rounds.length < plannedRounds && rounds.every((round) => round.published),
  );
  const playing = (division: DeskDivision): number =>
    teams.filter(
      ({ divisionId, status }) =>
        divisionId === division.id && (status === 'expected' || status === 'present'),
    ).length;

  return {
    drafts,
    current,
    timed: current.filter(
      ({ id, target }) => target === null && unfinished.some(({ roundId }) => roundId === id),
    ),
    matches,
    unfinished,
    toPair: open
      .filter(({ division }) => playing(division) >= 2)
      .map(({ id, rounds }) => ({ stageId: id, number: rounds.length + 1 })),
    plannedRounds: Math.max(0, ...stages.map(({ plannedRounds }) => plannedRounds)),
    shortOfTeams: open
      .map(({ division }) => division)
      .filter(
        (division) => playing(division) < 2 && teams.some(({ divisionId }) => divisionId === division.id),
      ),
  };
}

/** The one thing for the organizer to do now. */
export function nextStep({ drafts, current, timed, unfinished, toPair }: Day, now: number): Step {
  if (drafts.length > 0) return drafts.some(({ stale }) => stale) ? 'pair-again' : 'publish';
  const phases = timed.map(({ clock }) => clockPhase(clock, now));
  if (phases.includes('ready')) return 'start';
  if (phases.includes('paused')) return 'resume';
  if (unfinished.length > 0) return 'wait';
  if (toPair.length > 0) return 'pair';
  return current.length > 0 ? 'awards' : 'add-teams';
}

/** "round 3", or plain words where the divisions are not in step. */
export function roundName(rounds: readonly { number: number }[], otherwise: string): string {
  const [number, ...others] = new Set(rounds.map((round) => round.number));
  return number !== undefined && others.length === 0 ? `round ${number}` : otherwise;
}
