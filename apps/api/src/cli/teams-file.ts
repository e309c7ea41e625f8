import { verbatim } from '@plunge/i18n';
import { english } from '@plunge/i18n/catalogs';
import { FileRefusal, readTeams, type ListedTeam, type TeamsFile } from '@plunge/spreadsheets';
import { asRosterTeam, madeUpNames, makeTeams, MAX_TEAMS } from '@plunge/tournament';
import { readInput } from './input-file';
import type { ListOptions } from './list-options';

const WAYS_ON = 'Give --students to make teams of them, or --teams to take the names as they are.';

/**
 * The teams of a file. A list of people is refused, with `waysOn`, until an option says what it is. The same
 * list always makes the same teams, so one command shows what another will save.
 */
export function readTeamsFile(
  path: string,
  options: ListOptions,
  waysOn = WAYS_ON,
): Promise<Pick<TeamsFile, 'warnings' | 'reading'> & { teams: ListedTeam[] }> {
  const list = options.students ? 'students' : options.teams ? 'teams' : undefined;
  return readInput(path, async (bytes) => {
    const file = await readTeams(bytes, { encoding: options.encoding, list, noCoaches: true });
    if (!file.students) return file;
    if (!list) {
      throw new FileRefusal(
        verbatim(
          `This looks like a list of students, and the names of teams are public. ${file.people}\n${waysOn}`,
        ),
      );
    }
    const teams = makeTeams(file.students, {
      size: options.teamSize,
      seed: '1',
      names: madeUpNames(english),
    }).map(asRosterTeam);
    if (teams.length > MAX_TEAMS)
      throw new FileRefusal(verbatim('These students make more teams than the limit of 5,000.'));
    return { ...file, teams };
  });
}
