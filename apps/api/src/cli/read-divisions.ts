import { readResults, readTeams } from '@plunge/spreadsheets';
import type { StageRecord } from '@plunge/tournament';
import { swissRecords } from '../imports/swiss-records';
import { readInput } from './input-file';
import { CommandRefusal } from './terminal';

export interface Divisions {
  divisions: { name: string; record: StageRecord }[];
  rounds: number;
  warnings: string[];
}

export async function readDivisions(teamsPath: string, resultsPath?: string, seed = '1'): Promise<Divisions> {
  if (teamsPath === '-' && resultsPath === '-') {
    throw new CommandRefusal('Only one of the two files can come from standard input.');
  }
  const { teams, warnings } = await readInput(teamsPath, readTeams);
  const results =
    resultsPath === undefined
      ? { meetings: [], rounds: 0, warnings: [] }
      : await readInput(resultsPath, (bytes) => readResults(bytes, teams));

  return {
    divisions: swissRecords(teams, results, seed),
    rounds: results.rounds,
    warnings: [
      ...warnings.map((warning) => `Teams: ${warning}`),
      ...results.warnings.map((warning) => `Results: ${warning}`),
    ],
  };
}
