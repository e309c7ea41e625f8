import type { Appraisal } from './appraise';
import { chancesOfBest } from './chance-of-best';

/** With fewer ratings than this, one good or bad match says too much. */
export const ENOUGH_RATINGS = 3;

export interface Candidate {
  team: string;
  /** The average that a typical monitor would be expected to give it. */
  fair: number;
  average: number;
  count: number;
  /** That it is truly the best of those listed, from 0 to 1. */
  chance: number;
}

/** Why the ratings cannot tell, or cannot be checked. */
export type BlindSpot =
  | 'no-ratings'
  | 'one-team'
  | 'all-equal'
  | 'one-monitor'
  /** No team has had two monitors, so a kind monitor looks just like two good teams. */
  | 'no-overlap';

export interface Shortlist {
  /** Every rated team of the field, best first. Level teams keep the field's order. */
  candidates: Candidate[];
  blindSpots: BlindSpot[];
  /** How far the first can be trusted to be the best. Null where there is no order. */
  lead: 'clear' | 'likely' | 'close' | null;
}

function rounded(value: number, places: number): number {
  return Math.round(value * 10 ** places) / 10 ** places;
}

/** Orders the teams of `field`. Marks of other teams still count toward knowing the monitors. */
export function shortlist(appraisal: Appraisal, field: readonly string[]): Shortlist {
  const rated = field.flatMap((team) => {
    const estimate = appraisal.teams.get(team);
    return estimate ? [{ team, estimate }] : [];
  });
  const blindSpots = blindSpotsOf(appraisal, new Set(rated.map(({ team }) => team)));
  const level = blindSpots.includes('all-equal');
  const chances = chancesOfBest(rated.map(({ estimate }) => estimate));
  const candidates = rated
    .map(({ team, estimate: { expected, average, count } }, index) => ({
      team,
      fair: level ? average : rounded(expected, 3),
      average: rounded(average, 2),
      count,
      chance: rounded(level ? 1 / rated.length : (chances[index] ?? 0), 2),
    }))
    .sort((one, other) => other.fair - one.fair);
  const [first, second] = candidates;
  return { candidates, blindSpots, lead: first && second && !level ? leadOf(first) : null };
}

function leadOf({ chance, count }: Candidate): Shortlist['lead'] {
  if (chance >= 0.8 && count >= ENOUGH_RATINGS) return 'clear';
  return chance > 0.5 ? 'likely' : 'close';
}

function blindSpotsOf(appraisal: Appraisal, field: ReadonlySet<string>): BlindSpot[] {
  if (field.size === 0) return ['no-ratings'];
  if (field.size === 1) return ['one-team'];
  const marks = appraisal.marks.filter(({ team }) => field.has(team));
  const spots: BlindSpot[] = marks.every(({ value }) => value === marks[0]?.value) ? ['all-equal'] : [];
  if (marks.every(({ monitor }) => monitor === marks[0]?.monitor)) return [...spots, 'one-monitor'];
  const anyMonitor = new Map(appraisal.marks.map(({ team, monitor }) => [team, monitor]));
  const overlap = appraisal.marks.some(({ team, monitor }) => anyMonitor.get(team) !== monitor);
  return overlap ? spots : [...spots, 'no-overlap'];
}
