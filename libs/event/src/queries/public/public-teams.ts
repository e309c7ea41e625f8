import type {
  PublicStandingsView,
  PublicTeamRound,
  PublicTeamsView,
  PublicTeamView,
  StageView,
} from '@plunge/contracts';
import { tableClock } from '@plunge/tournament';
import { memoize } from '../../model/memoize';
import { outsidersOf } from '../play/outsiders';
import { stageRecord } from '../play/stage-record';
import { recordOf } from '../play/team-record';
import { waveCount } from '../play/waves';
import { memoizePerDivision } from './memoize-per-division';
import type { Pairing, PublicFacts } from './public-facts';
import { byName, lastRoundOf, publicMatch, shownRounds, type ShownRound } from './public-rounds';
import { publicStages, publicStandingsView } from './public-standings';
import { rankHistory } from './rank-history';

type Team = NonNullable<PublicTeamView>;

// Thousands of teams may each be followed, so no team's view may go through them all.
const seatsIn = memoize(({ pairings }: ShownRound) => ({
  waves: waveCount(pairings),
  byTeam: new Map(pairings.flatMap((pairing) => [pairing.a, pairing.b].map((team) => [team, pairing]))),
}));
const rowsOf = memoize(
  ({ tables }: StageView) =>
    new Map(tables.flatMap(({ standings }) => standings.map((row) => [row.team, row]))),
);
const standingsIn = memoize(({ tables, places, unplaced }: PublicStandingsView) => ({
  unplaced: new Set(unplaced?.map(({ id }) => id)),
  places: new Map(places.map(({ id, place }) => [id, place])),
  // The latest table comes first, and a later entry replaces an earlier one.
  byTeam: new Map<string, Team['standing']>(
    tables.toReversed().flatMap(({ pool, poolMessage, goesOnToMessage, standings }) =>
      standings.map((row, index) => [
        row.id,
        {
          row,
          above: row.unranked || standings[index - 1]?.unranked ? null : (standings[index - 1] ?? null),
          pool,
          poolMessage,
          goesOnToMessage,
          of: standings.length,
        },
      ]),
    ),
  ),
}));
const outsidersIn = memoizePerDivision(
  (facts, divisionId) => new Set(outsidersOf(facts, divisionId).map(({ teamId }) => teamId)),
);

export function publicTeamsView({ teams }: PublicFacts): PublicTeamsView {
  return {
    teams: teams.all
      .map(({ id, name, schools, divisionId }) => ({ id, name, schools, divisionId }))
      .sort(byName),
  };
}

/** Works out, a step at a time, what all of a division's teams share. In a very large event that is too long for one go. */
export function* warmUpFor(facts: PublicFacts, teamId: string | undefined): Generator<unknown> {
  const divisionId = facts.teams.get(teamId)?.divisionId;
  if (divisionId === undefined) return;
  yield facts;
  for (const round of shownRounds(facts, divisionId)) yield seatsIn(round);
  for (const stage of facts.stages.where('divisionId', divisionId)) yield stageRecord(facts, stage);
  yield publicStages(facts, divisionId);
  yield standingsIn(publicStandingsView(facts, divisionId));
  yield rankHistory(facts, divisionId);
}

export function publicTeamView(facts: PublicFacts, id: string): PublicTeamView {
  const team = facts.teams.get(id);
  if (!team) return null;
  const { name, schools, divisionId, status } = team;
  const all = shownRounds(facts, divisionId);
  const own = all.flatMap((round) => {
    const pairing = seatsIn(round).byTeam.get(id);
    const credit = creditFor(facts, team, round);
    return pairing || credit ? [{ round, pairing, credit }] : [];
  });
  const [last, latest] = [own.at(-1), all.at(-1)?.number ?? 0];
  const ranks = rankHistory(facts, divisionId);
  const isCurrent = last?.round.number === latest;
  const playsOn = status !== 'withdrawn' && (last ? isCurrent : !outsidersIn(facts, divisionId).has(id));
  const { byTeam, places, unplaced } = standingsIn(publicStandingsView(facts, divisionId));
  // A team that has dropped out of the top gets no chart of its fall.
  const isCharted = !byTeam.get(id)?.row.unranked && !unplaced.has(id);
  return {
    id,
    name,
    schools,
    divisionId,
    withdrawn: status === 'withdrawn',
    standing: byTeam.get(id) ?? null,
    place: places.get(id) ?? null,
    ...(unplaced.has(id) && { finishedWith: recordOf(facts, id) }),
    rounds: own.map(({ round, pairing, credit }) => ({
      number: round.number,
      name: round.name ?? null,
      nameMessage: round.nameMessage ?? null,
      match: pairing?.b ? publicMatch(facts, pairing) : null,
      bye: pairing?.b === null,
      credit,
      rank: isCharted ? (ranks.get(round.number)?.get(id) ?? null) : null,
    })),
    current: isCurrent ? seatIn(last.round, last.pairing) : null,
    // In a bracket, whether it has another round is for its result to say.
    nextRound:
      playsOn && (!last || (!last.round.name && latest < lastRoundOf(facts, last.round.stageId)))
        ? latest + 1
        : null,
  };
}

function seatIn(round: ShownRound, pairing: Pairing | undefined): Team['current'] {
  const called = pairing !== undefined && pairing.wave <= round.wave;
  return { clock: called ? tableClock(pairing, round) : null, waves: seatsIn(round).waves };
}

function creditFor(
  facts: PublicFacts,
  team: Pick<Team, 'id' | 'divisionId'>,
  round: ShownRound,
): PublicTeamRound['credit'] {
  const stage = publicStages(facts, team.divisionId).stages.find(({ id }) => id === round.stageId);
  const entry = stage && rowsOf(stage).get(team.id)?.rounds[round.number - stage.countsFrom];
  return entry ? { kind: entry.kind, points: entry.points } : null;
}
