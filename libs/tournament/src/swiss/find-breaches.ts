import { sharedSchool } from '../schools';
import { bestRound, cleanRoundsAfter } from './best-round';
import type { Breach } from './breach';
import { fewestByes, type Field, fieldOf, pairOf, type SwissInput } from './field';

export interface Draft {
  matches: readonly { a: string; b: string }[];
  bye: string | null;
}

/** What is wrong with a draft of the next round, however it was made. */
export function findBreaches(input: SwissInput, draft: Draft): Breach[] {
  const field = fieldOf(input);
  const breaches = [...misplacedTeams(field, draft), ...brokenRules(field, draft)];
  // The look-ahead and the choice of bye give way to the other rules, so they are judged only once those hold.
  return breaches.every(({ rule }) => rule === 'same-school')
    ? [...breaches, ...missedChances(field, draft)]
    : breaches;
}

export function brokenRules(
  { teams, positions, forbidden, schoolsApart }: Field,
  { matches, bye }: Draft,
): Breach[] {
  const breaches: Breach[] = [];
  const barred = new Set(forbidden.map(String));
  for (const { a, b } of matches) {
    for (const pair of pairOf(positions, a, b)) {
      const [first, second] = [teams[pair[0]], teams[pair[1]]];
      if (!first || !second) continue;
      const rounds = first.met.filter(({ opponent }) => opponent === pair[1]).map(({ round }) => round);
      const school = schoolsApart ? sharedSchool(first.schools, second.schools) : undefined;
      if (rounds.length > 0) breaches.push({ rule: 'rematch', teams: [a, b], rounds });
      if (barred.has(String(pair))) breaches.push({ rule: 'forbidden', teams: [a, b] });
      if (school !== undefined) breaches.push({ rule: 'same-school', teams: [a, b], school });
    }
  }
  const resting = teams.find(({ id }) => id === bye);
  if (resting && resting.byes > fewestByes(teams)) breaches.push({ rule: 'second-bye', teams: [resting.id] });
  return breaches;
}

function misplacedTeams({ teams, positions }: Field, { matches, bye }: Draft): Breach[] {
  const places = new Map(teams.map(({ id }) => [id, 0]));
  for (const id of [...matches.flatMap(({ a, b }) => [a, b]), ...(bye === null ? [] : [bye])]) {
    places.set(id, (places.get(id) ?? 0) + 1);
  }
  return [...places].flatMap(([id, count]): Breach[] => {
    if (!positions.has(id)) return [{ rule: 'not-playing', teams: [id] }];
    return count === 1 ? [] : [{ rule: count === 0 ? 'left-out' : 'placed-twice', teams: [id] }];
  });
}

/** Where the draft does worse than the best pairing, which is worked out only if there is a doubt. */
function missedChances(field: Field, { matches, bye }: Draft): Breach[] {
  const { teams, positions } = field;
  const resting = teams.find(({ id }) => id === bye);
  const round = matches.flatMap(({ a, b }) => pairOf(positions, a, b));
  if (resting) round.push([teams.indexOf(resting), teams.length]);
  const later = cleanRoundsAfter(field, round);
  const byeInDoubt =
    resting && teams.some(({ byes, points }) => byes === resting.byes && points < resting.points);
  if (later === field.laterRounds && !byeInDoubt) return [];

  const best = bestRound(field);
  const breaches: Breach[] = [];
  if (later < cleanRoundsAfter(field, best)) {
    breaches.push({ rule: 'dead-end', teams: [], round: field.round + later + 1 });
  }
  if (resting && best.some(([u, v]) => v === teams.length && (teams[u]?.points ?? 0) < resting.points)) {
    breaches.push({ rule: 'high-bye', teams: [resting.id] });
  }
  return breaches;
}
