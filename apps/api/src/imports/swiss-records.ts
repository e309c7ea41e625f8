import { DEFAULT_DIVISION, type ListedTeam, type ResultsFile } from '@plunge/spreadsheets';
import { DEFAULT_SCORING, type Entrant, type Meeting, type StageRecord } from '@plunge/tournament';

/** One Swiss stage on default settings for each division of the two files, with the teams' names as their ids. */
export function swissRecords(
  teams: readonly ListedTeam[],
  { meetings, rounds }: Pick<ResultsFile, 'meetings' | 'rounds'>,
  seed = '1',
): { name: string; record: StageRecord }[] {
  const byName = new Map<string, { teams: Entrant[]; meetings: Meeting[] }>();
  const meetingsOf = new Map<string, Meeting[]>();
  for (const { name, schools, status, division } of teams) {
    const stage = byName.get(division || DEFAULT_DIVISION) ?? { teams: [], meetings: [] };
    byName.set(division || DEFAULT_DIVISION, stage);
    stage.teams.push({ id: name, schools, status });
    meetingsOf.set(name, stage.meetings);
  }
  for (const meeting of meetings) meetingsOf.get(meeting.a)?.push(meeting);
  return [...byName].map(([name, stage]) => ({
    name,
    record: { ...stage, rounds, scoring: DEFAULT_SCORING, seed },
  }));
}
