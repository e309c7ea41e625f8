import { sharedSchool } from '../schools';
import type { Draft } from './draft';
import { type Contender, fewestByes, type Field, fieldOf, type SwissInput } from './field';

/** How many of the teams that were passed over are named. */
const NAMED = 4;

interface Naming {
  nameOf: (id: string) => string;
  /** Rounds of the day that came before the record's first. */
  roundsBefore: number;
}

interface Scene extends Naming {
  field: Field;
  draft: Draft;
}

/** Why a team has its opponent, or the bye, in the round after the last of the record. A sentence to a line. */
export function explainPairing(input: SwissInput, draft: Draft, teamId: string, naming: Naming): string[] {
  const scene = { field: fieldOf(input), draft, ...naming };
  const team = contender(scene, teamId);
  if (!team) return [];
  const opponent = opponentOf(scene, team);
  if (opponent) return explainMatch(scene, team, opponent);
  return draft.bye === teamId ? explainBye(scene, team) : [];
}

function contender({ field }: Scene, id: string | undefined): Contender | undefined {
  return field.teams[field.positions.get(id ?? '') ?? -1];
}

function opponentOf(scene: Scene, { id }: Contender): Contender | undefined {
  const match = scene.draft.matches.find(({ a, b }) => a === id || b === id);
  return contender(scene, match?.a === id ? match.b : match?.a);
}

function gap(one: Contender, other: Contender): number {
  return Math.abs(one.points - other.points);
}

function explainMatch(scene: Scene, one: Contender, other: Contender): string[] {
  const { field, nameOf } = scene;
  if (field.round === 1 && field.teams.every((team) => gap(team, one) === 0)) {
    const how = field.seeded ? 'follows the seeding' : 'is drawn by lot';
    const apart = field.schoolsApart ? ', keeping teams of one school apart' : '';
    return [`Nobody has points yet, so the first round ${how}${apart}.`];
  }
  if (gap(one, other) === 0) return [`Both teams have ${one.points} points, so no opponent is closer.`];
  return [
    `${nameOf(one.id)} on ${one.points} points and ${nameOf(other.id)} on ${other.points}: a gap of ${gap(one, other)}.`,
    ...[one, other].flatMap((team) => closerTeams(scene, team, gap(one, other))),
  ];
}

function closerTeams(scene: Scene, team: Contender, within: number): string[] {
  const { field, nameOf } = scene;
  const closer = field.teams
    .filter((other) => other !== team && gap(team, other) < within)
    .sort((x, y) => gap(team, x) - gap(team, y));
  if (closer.length === 0) return [`No team is closer to ${nameOf(team.id)}.`];
  return shortened(
    closer,
    (other) =>
      `${nameOf(other.id)} (${other.points}) is closer to ${nameOf(team.id)}, but ${obstacle(scene, team, other)}.`,
    `closer to ${nameOf(team.id)}`,
  );
}

function obstacle(scene: Scene, team: Contender, other: Contender): string {
  const { field, nameOf } = scene;
  const [u, v] = [team, other].map(({ id }) => field.positions.get(id));
  const met = team.met.find(({ opponent }) => opponent === v);
  if (met) return `they met in round ${scene.roundsBefore + met.round}`;
  if (field.forbidden.some(([x, y]) => (x === u && y === v) || (x === v && y === u)))
    return 'you asked to keep them apart';
  const school = field.schoolsApart ? sharedSchool(team.schools, other.schools) : undefined;
  if (school !== undefined) return `both are from ${school}`;
  const opponent = opponentOf(scene, other);
  return opponent ? `is playing ${nameOf(opponent.id)} (${opponent.points})` : 'has the bye';
}

function explainBye({ field, nameOf }: Scene, team: Contender): string[] {
  const odd = `With ${field.teams.length} teams, one must sit out.`;
  if (field.round === 1)
    return [odd, `In the first round the bye ${field.seeded ? 'follows the seeding' : 'is drawn by lot'}.`];
  const byes = ['no bye', 'one bye'][team.byes] ?? `${team.byes} byes`;
  const fewest = team.byes === fewestByes(field.teams) ? ', and no team has had fewer' : '';
  const lower = field.teams.filter(({ points }) => points < team.points).reverse();
  return [
    odd,
    `${nameOf(team.id)} has had ${byes}${fewest}.`,
    ...(lower.length === 0 ? [`No team has fewer than its ${team.points} points.`] : []),
    ...shortened(
      lower,
      ({ id, points, byes }) =>
        `${nameOf(id)} has fewer points (${points})` +
        (byes > team.byes
          ? ', but has already had a bye or a win by forfeit.'
          : '. Points count only after rematches, forbidden pairs and schools, in this round and those to come.'),
      'lower',
    ),
  ];
}

function shortened(teams: readonly Contender[], say: (team: Contender) => string, what: string): string[] {
  if (teams.length <= NAMED + 1) return teams.map(say);
  return [...teams.slice(0, NAMED).map(say), `${teams.length - NAMED} more teams are ${what}.`];
}
