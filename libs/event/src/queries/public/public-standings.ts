import type {
  PublicBracketsView,
  PublicStanding,
  PublicStandingsView,
  StageStanding,
  StagesView,
} from '@plunge/contracts';
import { isBracket } from '@plunge/tournament';
import { postedStages } from '../play/top-ranks';
import { memoizePerDivision } from './memoize-per-division';
import type { PublicFacts } from './public-facts';

/** Every public table, place and bracket is read from here, where the ranks below the event's top are taken out. */
export const publicStages = memoizePerDivision((facts, divisionId): StagesView =>
  postedStages(facts, divisionId, facts.event.rankTop),
);

export const publicStandingsView = memoizePerDivision((facts, divisionId): PublicStandingsView => {
  const { stages, places, unplaced } = publicStages(facts, divisionId);
  const hidden = facts.hiddenRounds.some(({ stageId }) => stages.some(({ id }) => id === stageId));
  const startOf = ({ id }: { id: string }): number => facts.rounds.where('stageId', id)[0]?.number ?? 0;
  const latestFirst = stages.toSorted((one, other) => startOf(other) - startOf(one));
  // A single table is its own list of places.
  const hasPlaces = !hidden && (stages.length > 1 || stages.some(isBracket));
  const withSchools = <Row extends { id: string }>(row: Row): Row & { schools: string[] } => ({
    ...row,
    schools: facts.teams.get(row.id)?.schools ?? [],
  });
  return {
    tables: latestFirst.flatMap(({ name, nameMessage, tables }) =>
      tables.map(({ pool, poolMessage, goesOnToMessage, standings }) => ({
        stage: name,
        stageMessage: nameMessage,
        pool,
        poolMessage,
        goesOnToMessage: hidden ? null : goesOnToMessage,
        standings: standings.map((row) => publicStanding(row, hidden)),
      })),
    ),
    places: hasPlaces ? places.map(withSchools) : [],
    ...(hasPlaces && unplaced && { unplaced: unplaced.map(withSchools) }),
    hidden,
  };
});

/** Who would go on is left out while results are hidden, as it would rest on an old table. */
function publicStanding(row: StageStanding, hidden: boolean): PublicStanding {
  return {
    id: row.team,
    name: row.name,
    schools: row.schools,
    rank: row.rank,
    points: row.points,
    adjustment: row.adjustment,
    wins: row.wins,
    draws: row.draws,
    losses: row.losses,
    opponentPoints: row.opponentPoints,
    shareOfPoints: row.shareOfPoints,
    separatedBy: row.separatedBy,
    goesOnTo: hidden ? null : row.goesOnTo,
    ...(row.unranked && { unranked: true }),
  };
}

export function publicBracketsView(facts: PublicFacts, divisionId: string): PublicBracketsView {
  return {
    brackets: publicStages(facts, divisionId)
      .stages.filter(isBracket)
      .map(({ id, name, nameMessage, bracket }) => ({
        name,
        nameMessage,
        bracket: facts.hiddenRounds.some(({ stageId }) => stageId === id) ? null : bracket,
      })),
  };
}
