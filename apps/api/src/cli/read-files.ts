import { readResults, unplayedDivisions, type ListedTeam, type ResultsFile } from '@plunge/spreadsheets';
import { encodingNote } from './encodings';
import { readInput } from './input-file';
import type { ListOptions } from './list-options';
import { readTeamsFile } from './teams-file';
import { CommandRefusal, type Terminal } from './terminal';

interface Files extends Pick<ResultsFile, 'meetings' | 'divisions' | 'rounds' | 'warnings'> {
  teams: ListedTeam[];
}

/** A teams file and the results so far, with the warnings of both. */
export async function readFiles(
  teamsPath: string,
  resultsPath: string | undefined,
  options: ListOptions,
  terminal: Terminal,
): Promise<Files> {
  if (teamsPath === '-' && resultsPath === '-')
    throw new CommandRefusal('Only one of the two files can come from standard input.');
  const { encoding, resultsEncoding = encoding } = options;
  const { teams, warnings, reading } = await readTeamsFile(teamsPath, options);
  const results =
    resultsPath === undefined
      ? { meetings: [], divisions: unplayedDivisions(teams), rounds: 0, warnings: [], reading: undefined }
      : await readInput(resultsPath, (bytes) => readResults(bytes, teams, { encoding: resultsEncoding }));
  terminal.err(encodingNote({ teams: reading.encoding, results: results.reading?.encoding }));

  return {
    teams,
    meetings: results.meetings,
    divisions: results.divisions,
    rounds: results.rounds,
    warnings: [
      ...warnings.map((warning) => `Teams: ${warning}`),
      ...results.warnings.map((warning) => `Results: ${warning}`),
    ],
  };
}
