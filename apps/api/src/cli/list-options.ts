import { DEFAULT_TEAM_SIZE, MAX_TEAM_SIZE } from '@plunge/tournament';
import { Option, type Command } from 'commander';
import type { EncodingOptions } from './encodings';
import { wholeNumberFrom } from './whole-number';

export interface ListOptions extends EncodingOptions {
  students?: boolean;
  teams?: boolean;
  teamSize?: number;
}

/** For a command that takes a teams file, which may turn out to be a class list. */
export function withListOptions(command: Command): Command {
  return command
    .option('--students', 'the file lists students: make teams of them, with names from US history')
    .addOption(
      new Option('--team-size <n>', `the most students in a team (default: ${DEFAULT_TEAM_SIZE})`)
        .argParser(wholeNumberFrom(1, MAX_TEAM_SIZE))
        .implies({ students: true }),
    )
    .addOption(
      new Option('--teams', 'the names are those of teams, even if they look like people').conflicts([
        'students',
        'teamSize',
      ]),
    );
}
