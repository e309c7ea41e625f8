import { msg, type Message } from '@plunge/i18n';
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
export function explainPairing(input: SwissInput, draft: Draft, teamId: string, naming: Naming): Message[] {
  const scene = { field: fieldOf(input), draft, ...naming };
  const team = contender(scene, teamId);
  if (!team) return [];
  const opponent = opponentOf(scene, team);
  const earlier = scene.field.earlier.length > 0 ? [msg('stages.earlierMeetings')] : [];
  if (opponent) return [...explainMatch(scene, team, opponent), ...earlier];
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

function explainMatch(scene: Scene, one: Contender, other: Contender): Message[] {
  const { field, nameOf } = scene;
  if (field.round === 1 && field.teams.every((team) => gap(team, one) === 0)) {
    return [msg('stages.firstRound', { seeded: field.seeded, apart: field.schoolsApart })];
  }
  if (gap(one, other) === 0) return [msg('stages.samePoints', { points: one.points })];
  return [
    msg('stages.gap', {
      one: nameOf(one.id),
      points: one.points,
      other: nameOf(other.id),
      otherPoints: other.points,
      gap: gap(one, other),
    }),
    ...[one, other].flatMap((team) => closerTeams(scene, team, gap(one, other))),
  ];
}

function closerTeams(scene: Scene, team: Contender, within: number): Message[] {
  const { field, nameOf } = scene;
  const closer = field.teams
    .filter((other) => other !== team && gap(team, other) < within)
    .sort((x, y) => gap(team, x) - gap(team, y));
  if (closer.length === 0) return [msg('stages.noneCloser', { team: nameOf(team.id) })];
  return shortened(
    closer,
    (other) => obstacle(scene, team, other),
    (count) => msg('stages.moreCloser', { count, team: nameOf(team.id) }),
  );
}

function obstacle(scene: Scene, team: Contender, other: Contender): Message {
  const { field, nameOf } = scene;
  const closer = { other: nameOf(other.id), points: other.points, team: nameOf(team.id) };
  const [u, v] = [team, other].map(({ id }) => field.positions.get(id));
  const met = team.met.find(({ opponent }) => opponent === v);
  if (met) return msg('stages.closerMet', { ...closer, round: scene.roundsBefore + met.round });
  if (field.forbidden.some(([x, y]) => (x === u && y === v) || (x === v && y === u)))
    return msg('stages.closerApart', closer);
  const school = field.schoolsApart ? sharedSchool(team.schools, other.schools) : undefined;
  if (school !== undefined) return msg('stages.closerSchool', { ...closer, school });
  const opponent = opponentOf(scene, other);
  return opponent
    ? msg('stages.closerPlaying', {
        ...closer,
        opponent: nameOf(opponent.id),
        opponentPoints: opponent.points,
      })
    : msg('stages.closerBye', closer);
}

function explainBye({ field, nameOf }: Scene, team: Contender): Message[] {
  const odd = msg('stages.oddTeams', { count: field.teams.length });
  if (field.round === 1) return [odd, msg('stages.firstBye', { seeded: field.seeded })];
  const fewest = team.byes === fewestByes(field.teams);
  const lower = field.teams.filter(({ points }) => points < team.points).reverse();
  return [
    odd,
    msg('stages.byesSoFar', { team: nameOf(team.id), byes: team.byes, fewest }),
    ...(lower.length === 0 ? [msg('stages.fewestPoints', { points: team.points })] : []),
    ...shortened(
      lower,
      ({ id, points, byes }) =>
        byes > team.byes
          ? msg('stages.lowerHadBye', { team: nameOf(id), points })
          : msg('stages.lowerPassedOver', { team: nameOf(id), points }),
      (count) => msg('stages.moreLower', { count }),
    ),
  ];
}

function shortened(
  teams: readonly Contender[],
  say: (team: Contender) => Message,
  more: (count: number) => Message,
): Message[] {
  if (teams.length <= NAMED + 1) return teams.map(say);
  return [...teams.slice(0, NAMED).map(say), more(teams.length - NAMED)];
}
