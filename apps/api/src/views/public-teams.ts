import type { PublicTeamRound, PublicTeamsView, PublicTeamView } from '@plunge/contracts';
import { matchClock, waveCount } from '../seating/waves';
import type { Pairing, PublicFacts } from './public-facts';
import { byName, lastRoundOf, publicMatch, shownRounds, type ShownRound } from './public-rounds';
import { publicStages, publicStandingsView } from './public-standings';
import { rankHistory } from './rank-history';

type Team = NonNullable<PublicTeamView>;

export function publicTeamsView({ teams }: PublicFacts): PublicTeamsView {
  return {
    teams: teams.all
      .map(({ id, name, schools, divisionId }) => ({ id, name, schools, divisionId }))
      .sort(byName),
  };
}

export function publicTeamView(facts: PublicFacts, id: string): PublicTeamView {
  const team = facts.teams.get(id);
  if (!team) return null;
  const { name, schools, divisionId, status } = team;
  const all = shownRounds(facts, divisionId);
  const own = all.flatMap((round) => {
    const pairing = round.pairings.find(({ a, b }) => a === id || b === id);
    const credit = creditFor(facts, team, round);
    return pairing || credit ? [{ round, pairing, credit }] : [];
  });
  const [last, latest] = [own.at(-1), all.at(-1)?.number ?? 0];
  const ranks = rankHistory(facts, divisionId);
  const isCurrent = last?.round.number === latest;
  const playsOn = status !== 'withdrawn' && (!last || isCurrent);
  return {
    ...{ id, name, schools, divisionId, withdrawn: status === 'withdrawn' },
    standing: standingOf(facts, team),
    place: publicStandingsView(facts, divisionId).places.find((row) => row.id === id)?.place ?? null,
    rounds: own.map(({ round, pairing, credit }) => ({
      number: round.number,
      name: round.name ?? null,
      match: pairing?.b ? publicMatch(facts, pairing) : null,
      bye: pairing?.b === null,
      credit,
      rank: ranks.get(round.number)?.get(id) ?? null,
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
  return { clock: called ? matchClock(pairing, round) : null, waves: waveCount(round.pairings) };
}

function creditFor(
  facts: PublicFacts,
  team: Pick<Team, 'id' | 'divisionId'>,
  round: ShownRound,
): PublicTeamRound['credit'] {
  const stage = publicStages(facts, team.divisionId).stages.find(({ id }) => id === round.stageId);
  for (const { standings } of stage?.tables ?? []) {
    const entry = standings.find((row) => row.team === team.id)?.rounds[
      round.number - (stage?.countsFrom ?? 1)
    ];
    if (entry) return { kind: entry.kind, points: entry.points };
  }
  return null;
}

function standingOf(facts: PublicFacts, team: Pick<Team, 'id' | 'divisionId'>): Team['standing'] {
  for (const { pool, standings } of publicStandingsView(facts, team.divisionId).tables) {
    const index = standings.findIndex(({ id }) => id === team.id);
    const row = standings[index];
    if (row) return { row, above: standings[index - 1] ?? null, pool, of: standings.length };
  }
  return null;
}
