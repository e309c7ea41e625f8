import { DEFAULT_DIVISION } from '@plunge/tournament';
import { encodingNote } from './encodings';
import type { ListOptions } from './list-options';
import { printReport } from './report';
import { readTeamsFile } from './teams-file';
import type { Terminal } from './terminal';

export async function teamsCommand(
  path: string,
  options: ListOptions & { json?: boolean },
  terminal: Terminal,
): Promise<void> {
  const { teams: listed, warnings, reading } = await readTeamsFile(path, options);
  const header = reading.headerRow === null ? 'no header' : `header in row ${reading.headerRow}`;
  terminal.err(encodingNote({ teams: reading.encoding }));
  const teams = listed.map(({ name, schools, division, players, status }) => ({
    name,
    schools,
    division: division || DEFAULT_DIVISION,
    players,
    status,
  }));
  const table = {
    title: `${teams.length} ${teams.length === 1 ? 'team' : 'teams'} (${reading.format}; ${header})`,
    headers: ['Team', 'School', 'Division', 'Status', 'Players'],
    rows: teams.map((team) => [
      team.name,
      team.schools.join('; '),
      team.division,
      team.status,
      team.players.join('; '),
    ]),
  };
  await printReport({ teams, warnings }, [table], options, terminal);
}
