import { Command, CommanderError, InvalidArgumentError, Option } from 'commander';
import { addDataCommands, withDataOptions } from './data-commands';
import type { DemoOptions } from './demo-command';
import { withEncoding, withEncodings } from './encodings';
import { withListOptions } from './list-options';
import type { OpenOptions } from './open-command';
import type { PairOptions } from './pair-command';
import type { ServeOptions } from './serving';
import { CommandRefusal, type Terminal } from './terminal';
import { wholeNumberFrom } from './whole-number';

const TEAMS = 'the teams file: CSV, TSV or xlsx, or - for standard input';
const RESULTS = 'the results file, in any of the same forms';
const JSON_OPTION = 'print JSON in place of a table';

const TEAMS_LAYOUT = `
A teams file needs only the Team column. Several schools or players are parted by ";".
A list of students is refused until --students or --teams says what to do with it.
  Team,School,Division,Players,Status
  Otters,Maple Elementary,Junior,Ada; Ben,
  Hawks,Oak Middle,Junior,,withdrawn`;
const RESULTS_LAYOUT = `
A results file has a row for each match. Note is empty, bye, excused, forfeit (Team B did not come),
neither-came or adjustment. One Score column, such as 35-25, can take the place of the two for points.
  Round,Team A,Team B,Points A,Points B,Note
  1,Otters,Hawks,35,25,
  1,Owls,,,,bye`;

/** Runs a command line, and answers with its exit code. */
export async function runProgram(args: readonly string[], terminal: Terminal): Promise<number> {
  const program = new Command('plunge')
    .description('Runs tournaments of HistoryPlunge, the US-history card game. Unofficial.')
    .configureOutput({ writeOut: terminal.out, writeErr: terminal.err })
    .showHelpAfterError('Add --help to see how the command is used.')
    .exitOverride();
  addServerCommands(program, terminal);
  addFileCommands(program, terminal);
  addDataCommands(program, terminal);

  try {
    await program.parseAsync(args, { from: 'user' });
    return 0;
  } catch (error) {
    if (error instanceof CommanderError) return error.exitCode;
    if (!(error instanceof CommandRefusal)) throw error;
    terminal.err(`${error.message}\n`);
    return 1;
  }
}

function origin(text: string): string {
  const url = /^https?:\/\//.test(text) && URL.canParse(text) ? new URL(text) : undefined;
  if (url?.href === `${url?.origin}/` || text === '') return url?.origin ?? '';
  throw new InvalidArgumentError('It must be an address with no path, such as https://plunge.example.org.');
}

function hostOption(): Option {
  return new Option('--host <address>', 'the address to listen on')
    .env('PLUNGE_HOST')
    .default('0.0.0.0', 'every network');
}

function logLevelOption(): Option {
  return new Option('--log-level <level>', 'how much goes to standard error; info adds each request')
    .env('PLUNGE_LOG_LEVEL')
    .choices(['silent', 'error', 'warn', 'info', 'debug'])
    .default('warn');
}

function withServeOptions(command: Command, data?: string): Command {
  return withDataOptions(command, data)
    .addOption(
      new Option('--port <number>', 'the port, or 0 for any free one')
        .env('PORT')
        .default(3000)
        .argParser(wholeNumberFrom(0, 65535)),
    )
    .addOption(hostOption())
    .addOption(
      new Option('--public-url <url>', 'the address at which people reach it, behind a proxy')
        .env('PLUNGE_PUBLIC_URL')
        .argParser(origin),
    )
    .addOption(
      new Option(
        '--trust-proxy <addresses>',
        'the proxies, or their ranges, that may say who is calling',
      ).env('PLUNGE_TRUST_PROXY'),
    )
    .addOption(logLevelOption())
    .addOption(
      new Option('--metrics-token <token>', 'the bearer token that opens /api/metrics').env(
        'PLUNGE_METRICS_TOKEN',
      ),
    );
}

function addServerCommands(program: Command, terminal: Terminal): void {
  program
    .command('open')
    .description('run the console on your own computer, unless it is running, and open it in the browser')
    .option('--new-password', 'open a page on which an organizer chooses a new password')
    .addOption(
      new Option(
        '--data <folder>',
        'the folder that holds the database (default: in your application data)',
      ).env('PLUNGE_DATA'),
    )
    .option(
      '--port <number>',
      'the port to try first (default: that of the last start, or 3000)',
      wholeNumberFrom(0, 65535),
    )
    .addOption(hostOption())
    .addOption(logLevelOption())
    .action(async (options: OpenOptions) => {
      const { openCommand } = await import('./open-command');
      await openCommand(options, terminal);
    });

  withServeOptions(program.command('serve'))
    .description('run the console')
    .action(async (options: ServeOptions) => {
      const { serveCommand } = await import('./serve-command');
      await serveCommand(options, terminal);
    });

  withServeOptions(
    withEncoding(program.command('demo')),
    'left untouched: the demo lives in a temporary folder',
  )
    .description('run the console with a simulated event of 8 rounds, apart from real data')
    .option('--teams <file>', 'a teams file, in place of the 16 made-up teams')
    .option('--played <rounds>', 'how many rounds are already finished', wholeNumberFrom(0, 8), 2)
    .option('--still', 'keep the simulated tables from playing on')
    .action(async (options: DemoOptions) => {
      const { demoCommand } = await import('./demo-command');
      await demoCommand(options, terminal);
    });
}

/** Each action imports its own code, so a file command never waits for the server's to load. */
function addFileCommands(program: Command, terminal: Terminal): void {
  withListOptions(withEncoding(program.command('teams')))
    .description('show a teams file as it is read')
    .argument('<teams>', TEAMS)
    .option('--json', JSON_OPTION)
    .addHelpText('after', TEAMS_LAYOUT)
    .action(async (teams: string, options: { json?: boolean }) => {
      const { teamsCommand } = await import('./teams-command');
      await teamsCommand(teams, options, terminal);
    });

  withListOptions(withEncodings(program.command('standings')))
    .description('rank the teams from a results file')
    .argument('<teams>', TEAMS)
    .argument('<results>', RESULTS)
    .option('--json', JSON_OPTION)
    .addHelpText('after', `${TEAMS_LAYOUT}\n${RESULTS_LAYOUT}`)
    .action(async (teams: string, results: string, options: { json?: boolean }) => {
      const { standingsCommand } = await import('./standings-command');
      await standingsCommand(teams, results, options, terminal);
    });

  withListOptions(withEncodings(program.command('pair')))
    .description('pair the next Swiss round')
    .argument('<teams>', TEAMS)
    .argument('[results]', `${RESULTS}; without it, round 1 is drawn`)
    .option(
      '--rounds <n>',
      'how many rounds there are in all, so that the later ones stay free of rematches',
      wholeNumberFrom(1),
    )
    .option('--seed <text>', 'another seed gives another draw among equally good ones', '1')
    .option('--json', JSON_OPTION)
    .addHelpText('after', `${TEAMS_LAYOUT}\n${RESULTS_LAYOUT}`)
    .action(async (teams: string, results: string | undefined, options: PairOptions) => {
      const { pairCommand } = await import('./pair-command');
      await pairCommand(teams, results, options, terminal);
    });
}
