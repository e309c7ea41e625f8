import { Option, type Command } from 'commander';
import type { DataOptions } from './data-place';
import { withEncodings } from './encodings';
import type { ImportOptions } from './import-command';
import { withListOptions } from './list-options';
import type { ResetPasswordOptions } from './reset-password-command';
import type { Terminal } from './terminal';
import { wholeNumberFrom } from './whole-number';

/** A database URL always wins over a folder, so that one of several servers cannot end up on its own SQLite file. */
export function withDataOptions(command: Command, unused?: string): Command {
  return command
    .addOption(
      new Option('--data <folder>', unused ?? 'the folder that holds the database')
        .env('PLUNGE_DATA')
        .default('data'),
    )
    .addOption(
      new Option('--database <url>', unused ?? 'a PostgreSQL database, in place of the folder').env(
        'DATABASE_URL',
      ),
    );
}

/** The download's `plunge` script sets PLUNGE_DOWNLOAD. */
function withConsoleData(command: Command): Command {
  if (!process.env['PLUNGE_DOWNLOAD']) return withDataOptions(command);
  withDataOptions(command)
    .options.find((option) => option.name() === 'data')
    ?.default('data', 'that of the console which a double click starts');
  return command.hook('preAction', async () => {
    const { data, database } = command.opts<DataOptions>();
    if (database || command.getOptionValueSource('data') !== 'default') return;
    const { downloadFolder } = await import('./default-data');
    command.setOptionValue('data', downloadFolder(data));
  });
}

/** The commands that work on the data, with no server of their own. */
export function addDataCommands(program: Command, terminal: Terminal): void {
  withConsoleData(withListOptions(withEncodings(program.command('import'))))
    .description('make an event from a teams file and a results file')
    .argument('<teams>', 'the teams file: see plunge teams --help')
    .argument('[results]', 'the rounds played so far: see plunge standings --help')
    .requiredOption('--name <name>', "the event's name")
    .option('--rounds <n>', 'how many rounds there are in all', wholeNumberFrom(1, 100))
    .option('--time-zone <zone>', "such as America/Chicago (default: this computer's)")
    .action(async (teams: string, results: string | undefined, options: ImportOptions) => {
      const { importCommand } = await import('./import-command');
      await importCommand(teams, results, options, terminal);
    });

  withConsoleData(program.command('backup'))
    .description('copy every event and organizer to a file, even while the console is running')
    .argument('<file>', 'a new file, or an earlier backup to replace')
    .action(async (file: string, options: DataOptions) => {
      const { backupCommand } = await import('./backup-command');
      await backupCommand(file, options, terminal);
    });

  withConsoleData(program.command('restore'))
    .description(
      'replace everything with a backup, or one event with its save, after saving what is there; on a folder, stop the console first',
    )
    .argument('<file>', 'the backup')
    .action(async (file: string, options: DataOptions) => {
      const { restoreCommand } = await import('./restore-command');
      await restoreCommand(file, options, terminal);
    });

  withConsoleData(program.command('reset-password'))
    .description('give an organizer a new password, and print it')
    .argument('[name]', 'the organizer (default: the first)')
    .option('--stdin', 'read the new password from standard input')
    .action(async (name: string | undefined, options: ResetPasswordOptions) => {
      const { resetPasswordCommand } = await import('./reset-password-command');
      await resetPasswordCommand(name, options, terminal);
    });
}
