import { newEventSchema, parseToFirstFault } from '@plunge/contracts';
import { joined } from '@plunge/i18n';
import { english } from '@plunge/i18n/catalogs';
import { importResults, importWarnings } from '../spreadsheets/import-results';
import { EventsService } from '../storage/database/events.service';
import { findOwner, giveOwnerUnclaimedEvents } from '../storage/database/owner';
import { explaining, placeName, withDatabase, type DataOptions } from './data-place';
import type { ListOptions } from './list-options';
import { readFiles } from './read-files';
import { CommandRefusal, type Terminal } from './terminal';

export interface ImportOptions extends DataOptions, ListOptions {
  name: string;
  rounds?: number;
  timeZone?: string;
}

export async function importCommand(
  teamsPath: string,
  resultsPath: string | undefined,
  options: ImportOptions,
  terminal: Terminal,
): Promise<void> {
  const { teams, meetings, divisions, rounds, warnings } = await readFiles(
    teamsPath,
    resultsPath,
    options,
    terminal,
  );
  const { data: event, faults } = parseToFirstFault(newEventSchema, {
    name: options.name,
    timeZone: options.timeZone,
    teams,
  });
  if (faults) throw new CommandRefusal(english(joined(faults.map(({ said }) => said))));

  const { name, slug, owner } = await explaining('Nothing was imported.', () =>
    withDatabase(options, async (database) => {
      const made = await new EventsService(database).create(undefined, event, async (transaction) => {
        await importResults(transaction, { meetings, divisions }, options.rounds);
        await giveOwnerUnclaimedEvents(transaction.manager);
      });
      return { ...made, owner: await database.read(findOwner) };
    }),
  );
  for (const warning of [...warnings, ...importWarnings(divisions).map((said) => english(said))])
    terminal.err(`Warning: ${warning}\n`);
  terminal.out(
    [
      `Imported ${name} (teams: ${teams.length}, rounds: ${rounds}) into ${placeName(options)}`,
      owner
        ? `It is on the desk of ${owner.name}.`
        : 'It will belong to the first organizer: run plunge serve, and open the set-up link.',
      `Its public page is /?event=${slug}\n`,
    ].join('\n'),
  );
}
