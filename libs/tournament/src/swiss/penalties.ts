import { MAX_EARLIER_WEIGHT } from '../limits';
import type { Graph } from '../matching/cost';
import { membersBySchool } from '../schools';
import { fewestByes, type Field } from './field';

/** The rules as costs: the gaps and earlier meetings in `minor`, and the others, but for the look-ahead, in `major`. */
export interface Penalties extends Graph {
  /** Dividing a matching's `major` by this leaves only the rules that outrank the look-ahead. */
  lookAheadRank: number;
}

// One byte describes two teams: two flags, and above them how often they have met.
const SAME_SCHOOL = 1;
const FORBIDDEN = 2;
const MET = 4;
const MAX_MEETINGS = 63;

/** The matching needs exact sums, so wider gaps, which only a slip of the keyboard can make, count as this. */
const WIDEST_GAP = 1e6;

export function penaltiesOf(field: Field): Penalties {
  const { teams } = field;
  const count = teams.length;
  const matches = Math.floor(count / 2);
  const schools = field.schoolsApart ? [...membersBySchool(teams).values()] : [];
  const { clashes, mostMeetings } = clashesOf(field, schools);
  const fewest = fewestByes(teams);
  const fromBottom = stepsFromBottom(field);

  // Each weight is more than everything below it can add up to in one round.
  const school = (fromBottom[0] ?? 0) + 1;
  const extraBye = school * (matches + 1);
  const thirdMeeting = extraBye * teams.reduce((most, { byes }) => Math.max(most, byes - fewest + 1), 1);
  const broken = thirdMeeting * (matches * Math.max(0, mostMeetings - 1) + 1);

  const clashCosts = new Float64Array(MET * (mostMeetings + 1)).map((_, clash) => {
    const meetings = Math.floor(clash / MET);
    const rematch = meetings > 0 ? broken + (meetings - 1) * thirdMeeting : 0;
    return rematch + (clash & FORBIDDEN ? broken : 0) + (clash & SAME_SCHOOL ? school : 0);
  });
  const byeCosts = teams.map(({ byes }, index) => (byes - fewest) * extraBye + (fromBottom[index] ?? 0));

  const size = count + (count % 2);
  const major: Graph['major'] = (u, v) =>
    (u === count || v === count ? byeCosts[Math.min(u, v)] : clashCosts[clashes[u * count + v] ?? 0]) ?? 0;
  const majority = schools.find((members) => members.size > size / 2);
  const gaps = field.seeded ? seedingGaps(count) : squaredGaps(field);
  const hasEarlier = field.earlier.length > 0;

  return {
    size,
    lookAheadRank: extraBye,
    major: majority ? lessForcedPairs(major, majority, size, school) : major,
    minor: hasEarlier ? thenEarlierOpponents(gaps, field) : gaps,
    runStarts: field.seeded || hasEarlier ? undefined : startsOfEqualPoints(field),
  };
}

/** The weakest rule. All the weights of a round come to less than the smallest step in the gaps. */
function thenEarlierOpponents(gaps: Graph['minor'], { teams, earlier }: Field): Graph['minor'] {
  const size = teams.length + 1;
  const weights = new Uint16Array(size * size);
  for (const { pair, weight } of earlier) {
    const [u, v] = pair;
    weights[u * size + v] = weights[v * size + u] = weight;
  }
  const step = MAX_EARLIER_WEIGHT * Math.floor(teams.length / 2) + 1;
  const widest = Math.floor(WIDEST_GAP ** 2 / step);
  return (u, v) => Math.min(widest, gaps(u, v)) * step + (weights[u * size + v] ?? 0);
}

/**
 * A school with most of the teams must meet itself, once more for every two outsiders that are paired. Charging
 * those instead lowers every pairing's cost alike, and spares the matching a long search for each forced pair.
 */
function lessForcedPairs(
  major: Graph['major'],
  majority: Set<number>,
  size: number,
  weight: number,
): Graph['major'] {
  const shift = Float64Array.from({ length: size }, (_, team) => (majority.has(team) ? -weight : weight) / 2);
  return (u, v) => major(u, v) + (shift[u] ?? 0) + (shift[v] ?? 0);
}

function clashesOf(
  { teams, forbidden }: Field,
  schools: readonly Set<number>[],
): { clashes: Uint8Array; mostMeetings: number } {
  const count = teams.length;
  const clashes = new Uint8Array(count * count);
  const flag = (u: number, v: number, clash: number): void => {
    clashes[u * count + v] = (clashes[u * count + v] ?? 0) | clash;
  };

  let mostMeetings = 0;
  teams.forEach(({ met }, team) => {
    for (const { opponent } of met) {
      const meetings = Math.min(MAX_MEETINGS, (clashes[team * count + opponent] ?? 0) / MET + 1);
      clashes[team * count + opponent] = meetings * MET;
      mostMeetings = Math.max(mostMeetings, meetings);
    }
  });
  for (const [u, v] of forbidden) {
    flag(u, v, FORBIDDEN);
    flag(v, u, FORBIDDEN);
  }
  for (const members of schools) {
    for (const u of members) for (const v of members) flag(u, v, SAME_SCHOOL);
  }
  return { clashes, mostMeetings };
}

/** How many different totals lie below each team's. Only their order matters for the bye, and this keeps weights small. */
function stepsFromBottom({ teams, seeded }: Field): number[] {
  if (seeded) return teams.map((_, index) => teams.length - 1 - index);
  const totals = [...new Set(teams.map(({ points }) => points))].reverse();
  const steps = new Map(totals.map((points, index) => [points, index]));
  return teams.map(({ points }) => steps.get(points) ?? 0);
}

/** The bye stands alone, after the last team. */
function startsOfEqualPoints({ teams }: Field): number[] {
  const starts = teams.flatMap(({ points }, index) => (points === teams[index - 1]?.points ? [] : [index]));
  return teams.length % 2 === 1 ? [...starts, teams.length] : starts;
}

function squaredGaps({ teams }: Field): Graph['minor'] {
  const points = Float64Array.from(teams, (team) => Math.round(team.points));
  const count = teams.length;
  return (u, v) => {
    if (u === count || v === count) return 0;
    const gap = (points[u] ?? 0) - (points[v] ?? 0);
    return gap * gap < WIDEST_GAP ** 2 ? gap * gap : WIDEST_GAP ** 2;
  };
}

/** The top half meets the bottom half in order, as nearly as the rules allow. */
function seedingGaps(count: number): Graph['minor'] {
  const half = Math.floor(count / 2);
  return (u, v) => {
    if (u === count || v === count) return 0;
    return (Math.abs(u - v) - half) ** 2 + (u < half === v < half ? count ** 2 : 0);
  };
}
