import { DEFAULT_DIVISION, readTeams } from '@plunge/spreadsheets';
import { encodingNote, type EncodingOptions } from './encodings';
import { readInput } from './input-file';
import { printReport } from './report';
import type { Terminal } from './terminal';

export async function teamsCommand(
  path: string,
  options: EncodingOptions & { json?: boolean },
  terminal: Terminal,
): Promise<void> {
  const {
    teams: listed,
    warnings,
    reading,
  } = await readInput(path, (bytes) => readTeams(bytes, { encoding: options.encoding }));
  terminal.err(encodingNote({ teams: reading.encoding }));
  const teams = listed.map(({ name, schools, division, players, status }) => ({
    name,
    schools,
    division: division || DEFAULT_DIVISION,
    players,
    status,
  }));
  const table = {
    title: `${teams.length} ${teams.length === 1 ? 'team' : 'teams'} (${reading.format}; header in row ${reading.headerRow})`,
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
