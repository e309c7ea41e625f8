import { readResults, readTeams, type ListedTeam, type ResultsFile } from '@plunge/spreadsheets';
import { readInput } from './input-file';
import { CommandRefusal } from './terminal';

interface Files extends Pick<ResultsFile, 'meetings' | 'rounds' | 'warnings'> {
  teams: ListedTeam[];
}

/** A teams file and the results so far, with the warnings of both. */
export async function readFiles(teamsPath: string, resultsPath: string | undefined): Promise<Files> {
  if (teamsPath === '-' && resultsPath === '-')
    throw new CommandRefusal('Only one of the two files can come from standard input.');
  const { teams, warnings } = await readInput(teamsPath, readTeams);
  const results =
    resultsPath === undefined
      ? { meetings: [], rounds: 0, warnings: [] }
      : await readInput(resultsPath, (bytes) => readResults(bytes, teams));

  return {
    teams,
    meetings: results.meetings,
    rounds: results.rounds,
    warnings: [
      ...warnings.map((warning) => `Teams: ${warning}`),
      ...results.warnings.map((warning) => `Results: ${warning}`),
    ],
  };
}
