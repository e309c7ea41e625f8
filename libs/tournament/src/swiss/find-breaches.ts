import { sharedSchool } from '../schools';
import { bestRound, cleanRoundsAfter } from './best-round';
import type { Breach } from './breach';
import { type Draft, draftOf, roundOf } from './draft';
import { fewestByes, type Field, fieldOf, pairOf, type SwissInput } from './field';

/** What is wrong with a draft of the next round, however it was made. */
export function findBreaches(input: SwissInput, draft: Draft): Breach[] {
  const field = fieldOf(input);
  const round = roundOf(field, draft);
  const broken = brokenRules(field, draft);
  const misplaced = misplacedTeams(field, draft);
  if (misplaced.length > 0) return [...misplaced, ...broken];

  // The look-ahead and the choice of bye give way to the first two rules, so they are judged only once those hold.
  const later = broken.every(({ rule }) => rule === 'same-school')
    ? cleanRoundsAfter(field, round)
    : undefined;
  const resting = field.teams.find(({ id }) => id === draft.bye);
  const lowerTeams = field.teams.filter(({ points }) => resting && points < resting.points);
  if (broken.length === 0 && later === field.laterRounds && lowerTeams.length === 0) return [];

  const best = bestRound(field);
  const bestDraft = draftOf(field, best);
  const breaches = markForced(broken, brokenRules(field, bestDraft));
  if (later === undefined) return breaches;
  if (later < cleanRoundsAfter(field, best)) {
    breaches.push({ rule: 'dead-end', teams: [], round: field.round + later + 1 });
  }
  if (resting && lowerTeams.some(({ id }) => id === bestDraft.bye)) {
    breaches.push({ rule: 'high-bye', teams: [resting.id] });
  }
  return breaches;
}

function markForced(broken: readonly Breach[], brokenAtBest: readonly Breach[]): Breach[] {
  // Rematches and forbidden pairs are one rule, so either may stand in for the other.
  const kindOf = ({ rule }: Breach): string => (rule === 'forbidden' ? 'rematch' : rule);
  const excess = new Map<string, number>();
  for (const kind of broken.map(kindOf)) excess.set(kind, (excess.get(kind) ?? 0) + 1);
  for (const kind of brokenAtBest.map(kindOf)) excess.set(kind, (excess.get(kind) ?? 0) - 1);
  return broken.map((breach) => ({ ...breach, forced: (excess.get(kindOf(breach)) ?? 0) <= 0 }));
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
