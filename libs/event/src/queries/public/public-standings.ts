import type {
  PublicBracketsView,
  PublicStanding,
  PublicStandingsView,
  StageStanding,
  StagesView,
} from '@plunge/contracts';
import { isBracket } from '@plunge/tournament';
import { stagesView } from '../play/stages-view';
import { memoizePerDivision } from './memoize-per-division';
import type { PublicFacts } from './public-facts';

export const publicStages = memoizePerDivision((facts, divisionId): StagesView =>
  stagesView(facts, divisionId),
);

export const publicStandingsView = memoizePerDivision((facts, divisionId): PublicStandingsView => {
  const { stages, places } = publicStages(facts, divisionId);
  const hidden = facts.hiddenRounds.some(({ stageId }) => stages.some(({ id }) => id === stageId));
  const startOf = ({ id }: { id: string }): number => facts.rounds.where('stageId', id)[0]?.number ?? 0;
  const latestFirst = stages.toSorted((one, other) => startOf(other) - startOf(one));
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
    // A single table is its own list of places.
    places:
      hidden || (stages.length === 1 && !stages.some(isBracket))
        ? []
        : places.map((row) => ({ ...row, schools: facts.teams.get(row.id)?.schools ?? [] })),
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
