import { DEFAULT_DIVISION, readResults, readTeams } from '@plunge/spreadsheets';
import { DEFAULT_SCORING, type Entrant, type Meeting, type StageRecord } from '@plunge/tournament';
import { readInput } from './input-file';
import { CommandRefusal } from './terminal';

export interface Divisions {
  /** One Swiss stage on default settings for each division, with the teams' names as their ids. */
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

  const byName = new Map<string, { teams: Entrant[]; meetings: Meeting[] }>();
  const meetingsOf = new Map<string, Meeting[]>();
  for (const { name, schools, status, division } of teams) {
    const stage = byName.get(division || DEFAULT_DIVISION) ?? { teams: [], meetings: [] };
    byName.set(division || DEFAULT_DIVISION, stage);
    stage.teams.push({ id: name, schools, status });
    meetingsOf.set(name, stage.meetings);
  }
  for (const meeting of results.meetings) meetingsOf.get(meeting.a)?.push(meeting);

  const { rounds } = results;
  return {
    divisions: [...byName].map(([name, stage]) => ({
      name,
      record: { ...stage, rounds, scoring: DEFAULT_SCORING, seed },
    })),
    rounds,
    warnings: [
      ...warnings.map((warning) => `Teams: ${warning}`),
      ...results.warnings.map((warning) => `Results: ${warning}`),
    ],
  };
}
