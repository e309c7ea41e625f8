import type { ExportName } from '@plunge/contracts';
import { found, stagesView, type Facts } from '@plunge/event';
import { resultsCells, teamsCells, type Cells } from '@plunge/spreadsheets';
import { resultDetails, resultRows, stagesAt } from './result-rows';

// Not translated: an export's headings are its layout, which programs read.
const STANDINGS = [
  'Division',
  'Pool',
  'Rank',
  'Team',
  'School',
  'Points',
  'Won',
  'Drawn',
  'Lost',
  'Opponents’ points',
  'Final place',
  'Note',
];

/** A bracket has no table of points, so its teams are given by their final places alone. */
function standingsCells(facts: Facts, place: number): Cells {
  const rows = stagesAt(facts, place).flatMap(({ divisionId }): Cells => {
    const division = facts.divisions.get(divisionId)?.name ?? '';
    const { stages, places } = stagesView(facts, divisionId);
    const { tables, bracket } = found(stages[place - 1], 'stage');
    const finalPlaces = new Map(places.map((team) => [team.id, team.place]));
    if (bracket) {
      return places.map(({ id, name, place }) => [
        ...[division, '', '', name, facts.teams.get(id)?.schools.join('; ') ?? ''],
        ...['', '', '', '', '', place, ''],
      ]);
    }
    return tables.flatMap(({ pool, standings }) =>
      standings.map((row) => [
        ...[division, pool ?? '', row.rank ?? '', row.name, row.schools.join('; ')],
        ...[row.points, row.wins, row.draws, row.losses, row.opponentPoints],
        ...[finalPlaces.get(row.team) ?? '', row.withdrawn ? 'withdrawn' : ''],
      ]),
    );
  });
  return [STANDINGS, ...rows];
}

/** What an organizer downloads. Unlike the public files, these have the players and any hidden results. */
export const EXPORT_CELLS: Record<ExportName, (facts: Facts, stage: number) => Cells> = {
  teams: (facts) =>
    teamsCells(
      facts.teams.all.map((team) => ({
        ...team,
        division: facts.divisions.get(team.divisionId)?.name ?? '',
      })),
      { players: true },
    ),
  results: (facts, stage) => resultsCells(resultRows(facts, stage), resultDetails(facts, stage)),
  standings: standingsCells,
};
