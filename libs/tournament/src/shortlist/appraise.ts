// A two-way random-effects model: mark = the team's quality + the monitor's leniency + chance.
// How much the three each vary is learned from the marks, so monitors who are alike are hardly corrected for.
// A 5 is read as "at least that good" and a 1 as "at most", or a kind monitor's 5 would count against a fine team.
// It is fitted by expectation propagation, which inverts no matrix: each pass is linear in the number of marks.
import { chanceBelow, meanAbove } from './normal';

/** One rating of one team, from 1 to 5. */
export interface Mark {
  team: string;
  monitor: string;
  value: number;
}

export interface Estimate {
  /** How far from the typical one of its kind it most likely is, on a scale with no ends. */
  effect: number;
  variance: number;
  /** The average mark that it would get from a typical monitor, or give to a typical team. */
  expected: number;
  count: number;
  average: number;
}

export interface Appraisal {
  marks: readonly Mark[];
  /** The average mark that a typical team gets from a typical monitor. */
  typical: number;
  teams: ReadonlyMap<string, Estimate>;
  monitors: ReadonlyMap<string, Estimate>;
}

/** A normal belief, in the form in which evidence adds up: its mean is `pull / precision`. */
interface Belief {
  precision: number;
  pull: number;
}

/** A team or a monitor. */
interface Party extends Belief {
  lessons: Lesson[];
}

/** What one mark says of one of its two parties. */
interface Lesson extends Belief {
  value: number;
  other: Party;
  /** What the same mark says of the other. */
  twin: Belief;
}

/** All the teams, or all the monitors, and how they are spread. */
interface Kind {
  parties: Map<string, Party>;
  centre: number;
  spread: number;
}

const PASSES = 20;
/** Where one mark gives way to the next. */
const STEPS = [1.5, 2.5, 3.5, 4.5];
/** Until there are marks to say otherwise, each of the three is taken to vary by about 0.6 of a mark. */
const PRIOR = { variance: 0.35, weight: 2 };

export function appraise(marks: readonly Mark[]): Appraisal {
  const teams: Kind = { parties: new Map(), centre: averageOf(marks), spread: PRIOR.variance };
  const monitors: Kind = { parties: new Map(), centre: 0, spread: PRIOR.variance };
  for (const { team, monitor, value } of marks) link(partyOf(teams, team), partyOf(monitors, monitor), value);

  let noise = PRIOR.variance;
  for (let pass = 0; pass < PASSES && marks.length > 0; pass++) {
    refit(monitors, noise);
    noise = refit(teams, noise);
  }
  const middle = teams.centre + monitors.centre;
  return {
    marks,
    typical: expectedMark(middle, noise),
    teams: estimatesOf(teams, middle, noise),
    monitors: estimatesOf(monitors, middle, noise),
  };
}

function averageOf(marks: readonly { value: number }[]): number {
  return marks.reduce((sum, { value }) => sum + value, 0) / Math.max(1, marks.length);
}

function partyOf({ parties, centre, spread }: Kind, id: string): Party {
  const party = parties.get(id) ?? { precision: 1 / spread, pull: centre / spread, lessons: [] };
  parties.set(id, party);
  return party;
}

function link(team: Party, monitor: Party, value: number): void {
  const forTeam: Lesson = { precision: 0, pull: 0, value, other: monitor, twin: monitor };
  const forMonitor: Lesson = { precision: 0, pull: 0, value, other: team, twin: forTeam };
  forTeam.twin = forMonitor;
  team.lessons.push(forTeam);
  monitor.lessons.push(forMonitor);
}

function steadied(sumOfSquares: number, freedom: number): number {
  return (sumOfSquares + PRIOR.variance * PRIOR.weight) / (freedom + PRIOR.weight);
}

/** Learns every party of one kind afresh, and how they are spread. It gives the variance that is left to chance. */
function refit(kind: Kind, noise: number): number {
  let [misses, freedom, sum, squares, known] = [0, 0, 0, 0, 0];
  for (const party of kind.parties.values()) {
    let [precision, pull] = [1 / kind.spread, kind.centre / kind.spread];
    for (const lesson of party.lessons) {
      const { miss, weight } = relearn(party, lesson, noise);
      misses += miss * miss;
      freedom += weight;
      precision += lesson.precision;
      pull += lesson.pull;
    }
    party.precision = precision;
    party.pull = pull;
    sum += pull / precision;
    squares += (pull / precision - kind.centre) ** 2;
    known += 1 - 1 / (precision * kind.spread);
  }
  kind.centre = sum / kind.parties.size;
  kind.spread = steadied(squares, known);
  return steadied(misses, freedom);
}

/** Sets a mark against what all the other marks lead one to expect of it. */
function relearn(party: Party, lesson: Lesson, noise: number): { miss: number; weight: number } {
  const { other, twin, value } = lesson;
  const doubt = 1 / (party.precision - lesson.precision);
  const mean = (party.pull - lesson.pull) * doubt;
  const otherDoubt = 1 / (other.precision - twin.precision);
  const foreseen = mean + (other.pull - twin.pull) * otherDoubt;
  const total = doubt + otherDoubt + noise;

  let slope = (value - foreseen) / total;
  let bend = 1 / total;
  if (value === 1 || value === 5) {
    const [way, deviation] = [value === 5 ? 1 : -1, Math.sqrt(total)];
    const edge = (way * (value - way / 2 - foreseen)) / deviation;
    const beyond = meanAbove(edge);
    slope = (way * beyond) / deviation;
    bend *= Math.min(1, beyond * (beyond - edge));
  }
  lesson.precision = bend / (1 - doubt * bend);
  lesson.pull = (slope + mean * bend) / (1 - doubt * bend);
  return { miss: noise * slope, weight: noise * bend };
}

function expectedMark(level: number, variance: number): number {
  return STEPS.reduce((mark, step) => mark + chanceBelow((level - step) / Math.sqrt(variance)), 1);
}

function estimatesOf(
  { parties, centre, spread }: Kind,
  middle: number,
  noise: number,
): Map<string, Estimate> {
  const estimates = new Map<string, Estimate>();
  for (const [id, { precision, pull, lessons }] of parties) {
    const effect = pull / precision - centre;
    const variance = 1 / (1 / spread + independentPrecision(lessons));
    const expected = expectedMark(middle + effect, noise + variance);
    estimates.set(id, { effect, variance, expected, count: lessons.length, average: averageOf(lessons) });
  }
  return estimates;
}

/** Marks from one monitor share the doubt about that monitor, so six of them say less than six from six. */
function independentPrecision(lessons: readonly Lesson[]): number {
  const times = new Map<Party, number>();
  for (const { other } of lessons) times.set(other, (times.get(other) ?? 0) + 1);
  return lessons.reduce((sum, { precision, other, twin }) => {
    const count = times.get(other) ?? 1;
    const knownElsewhere = Math.max(twin.precision, other.precision - count * twin.precision);
    return sum + precision / (1 + (precision * (count - 1)) / knownElsewhere);
  }, 0);
}
