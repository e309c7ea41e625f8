import { Option, type Command } from 'commander';
import type { DataOptions } from './data-folder';
import type { ImportOptions } from './import-command';
import type { ResetPasswordOptions } from './reset-password-command';
import type { Terminal } from './terminal';
import { wholeNumberFrom } from './whole-number';

export function dataOption(description = 'the folder that holds the database'): Option {
  return new Option('--data <folder>', description).env('PLUNGE_DATA').default('data');
}

/** The commands that work on a data folder, with no server of their own. */
export function addDataCommands(program: Command, terminal: Terminal): void {
  program
    .command('import')
    .description('make a Swiss event from a teams file and a results file')
    .argument('<teams>', 'the teams file: see plunge teams --help')
    .argument('[results]', 'the rounds played so far: see plunge standings --help')
    .requiredOption('--name <name>', "the event's name")
    .option('--rounds <n>', 'how many rounds there are in all', wholeNumberFrom(1, 100))
    .option('--time-zone <zone>', "such as America/Chicago (default: this computer's)")
    .addOption(dataOption())
    .action(async (teams: string, results: string | undefined, options: ImportOptions) => {
      const { importCommand } = await import('./import-command');
      await importCommand(teams, results, options, terminal);
    });

  program
    .command('backup')
    .description('copy every event and organizer to a file, even while the console is running')
    .argument('<file>', 'a new file, or an earlier backup to replace')
    .addOption(dataOption())
    .action(async (file: string, options: DataOptions) => {
      const { backupCommand } = await import('./backup-command');
      await backupCommand(file, options, terminal);
    });

  program
    .command('restore')
    .description('replace everything with a backup, after saving what is there; stop the console first')
    .argument('<file>', 'the backup')
    .addOption(dataOption())
    .action(async (file: string, options: DataOptions) => {
      const { restoreCommand } = await import('./restore-command');
      await restoreCommand(file, options, terminal);
    });

  program
    .command('reset-password')
    .description('give an organizer a new password, and print it')
    .argument('[name]', 'the organizer (default: the first)')
    .option('--stdin', 'read the new password from standard input')
    .addOption(dataOption())
    .action(async (name: string | undefined, options: ResetPasswordOptions) => {
      const { resetPasswordCommand } = await import('./reset-password-command');
      await resetPasswordCommand(name, options, terminal);
    });
}
