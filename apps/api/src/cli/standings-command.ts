import { listedTables, rankedPools } from '../spreadsheets/listed-tables';
import type { ListOptions } from './list-options';
import { readFiles } from './read-files';
import { printReport } from './report';
import type { Terminal } from './terminal';

export async function standingsCommand(
  teamsPath: string,
  resultsPath: string,
  options: ListOptions & { json?: boolean },
  terminal: Terminal,
): Promise<void> {
  const { teams, divisions, rounds, warnings } = await readFiles(teamsPath, resultsPath, options, terminal);
  const ranked = listedTables(teams, { divisions, rounds }).flatMap((table) =>
    rankedPools(table).map(({ pool, rows }) => ({
      name: pool ? `${table.name}, ${pool}` : table.name,
      rows: rows.map(({ rank, team, points, wins, draws, losses, opponentPoints }) => ({
        ...{ division: table.name, rank, team },
        ...{ points, wins, draws, losses, opponentPoints, pool },
      })),
    })),
  );
  const tables = ranked.map(({ name, rows }) => ({
    title: rounds === 0 ? `${name}, before round 1` : `${name}, after round ${rounds}`,
    headers: ['Rank', 'Team', 'Points', 'Won', 'Tied', 'Lost', 'Opponents’ points', ''],
    rows: rows.map(({ rank, team, points, wins, draws, losses, opponentPoints }) => [
      rank ?? '-',
      team,
      points,
      wins,
      draws,
      losses,
      opponentPoints,
      rank === null ? 'withdrawn' : '',
    ]),
  }));
  await printReport({ standings: ranked.flatMap(({ rows }) => rows), warnings }, tables, options, terminal);
}
