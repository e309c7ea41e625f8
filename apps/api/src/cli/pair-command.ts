import { english } from '@plunge/i18n/catalogs';
import { describeBreach, MAX_ROUNDS, pairSwiss, type StageRecord } from '@plunge/tournament';
import { listedTables, reopened } from '../spreadsheets/listed-tables';
import type { ListOptions } from './list-options';
import { readFiles } from './read-files';
import { printReport } from './report';
import { CommandRefusal, type Terminal } from './terminal';

export interface PairOptions extends ListOptions {
  rounds?: number;
  seed: string;
  json?: boolean;
}

export async function pairCommand(
  teamsPath: string,
  resultsPath: string | undefined,
  options: PairOptions,
  terminal: Terminal,
): Promise<void> {
  const { teams, rounds, warnings, ...file } = await readFiles(teamsPath, resultsPath, options, terminal);
  const divisions = listedTables(teams, { divisions: file.divisions.map(reopened), rounds }, options.seed);
  const round = rounds + 1;
  const plannedRounds = options.rounds ?? round;
  if (plannedRounds > MAX_ROUNDS) {
    throw new CommandRefusal(`Round ${plannedRounds} is past the limit of ${MAX_ROUNDS} rounds.`);
  }
  if (plannedRounds < round) {
    throw new CommandRefusal(
      `The results reach round ${rounds}, so --rounds ${plannedRounds} leaves none to pair.`,
    );
  }

  const pairings = divisions.map(({ name, record, pools, uncounted }) => {
    const { matches, bye, breaches } = pairSwiss({
      record,
      plannedRounds: plannedRounds - uncounted,
      keepSchoolsApart: 'always',
    });
    const notes = [
      ...breaches.map((breach) => english(describeBreach(breach, (id) => id))),
      ...leftOut(record),
    ];
    if (pools) notes.push('The results are of pools, but this is a Swiss round of all their teams.');
    if (matches.length === 0) notes.push('There is no match, as fewer than two teams are playing.');
    warnings.push(...notes.map((note) => (divisions.length > 1 ? `${name}: ${note}` : note)));
    return { division: name, matches, byes: bye === null ? [] : [bye] };
  });
  const data = {
    round,
    matches: pairings.flatMap(({ division, matches }) => matches.map(({ a, b }) => ({ division, a, b }))),
    byes: pairings.flatMap(({ byes }) => byes),
    warnings,
  };
  const tables = pairings.map(({ division, matches, byes }) => ({
    title: `${division}, round ${round}`,
    headers: ['Match', 'Team A', 'Team B'],
    rows: [
      ...matches.map(({ a, b }, index) => [index + 1, a, b]),
      ...byes.map((team) => ['', team, '(bye)']),
    ],
  }));
  await printReport(data, tables, options, terminal);
}

function leftOut({ teams }: StageRecord): string[] {
  return teams
    .filter(({ status }) => status === 'late')
    .map(({ id }) => `${id} is marked late, and was not paired.`);
}
