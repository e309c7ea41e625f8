import { text } from 'node:stream/consumers';
import { setupSchema } from '@plunge/contracts';
import { newTableCode } from '@plunge/event';
import { nameKey } from '@plunge/tournament';
import { hashPassword } from '../access/passwords';
import { setPassword } from '../access/set-password';
import { realSources } from '../sources';
import type { Database } from '../storage/database/database';
import { findOwner } from '../storage/database/owner';
import { OrganizerEntity, type Organizer } from '../storage/entities/organizer';
import { checkDatabaseExists, explaining, withDatabase, type DataOptions } from './data-place';
import { CommandRefusal, type Terminal } from './terminal';

export interface ResetPasswordOptions extends DataOptions {
  stdin?: boolean;
}

export async function resetPasswordCommand(
  name: string | undefined,
  options: ResetPasswordOptions,
  terminal: Terminal,
): Promise<void> {
  checkDatabaseExists(options);
  const password = options.stdin
    ? await givenPassword()
    : `${newTableCode(realSources())}-${newTableCode(realSources())}`.toLowerCase();
  const passwordHash = await hashPassword(password);
  const organizer = await explaining('The password was not changed.', () =>
    withDatabase(options, async (database) => {
      const chosen = await organizerNamed(database, name);
      await database.writeOutsideEvents((manager) =>
        setPassword(database.privacy, manager, chosen.id, passwordHash),
      );
      return chosen;
    }),
  );
  terminal.out(
    `The old password no longer works, and its sign-ins are ended. Sign in at the desk with\n\n  Name      ${organizer.name}\n  Password  ${options.stdin ? '(as you gave it)' : password}\n`,
  );
}

async function givenPassword(): Promise<string> {
  const password = (await text(process.stdin)).replace(/\r?\n$/, '');
  if (setupSchema.shape.password.safeParse(password).success) return password;
  throw new CommandRefusal('A password must have 8 to 200 characters.');
}

async function organizerNamed(database: Database, name: string | undefined): Promise<Organizer> {
  const owner = await database.read(findOwner);
  if (!owner)
    throw new CommandRefusal(
      'There is no organizer yet. Start the console, and open the set-up link that it prints.',
    );
  if (name === undefined) return owner;
  const all = await database.read((manager) =>
    manager.find(OrganizerEntity, { order: { createdAt: 'ASC' } }),
  );
  const named = all.find((each) => each.nameKey === nameKey(name));
  if (named) return named;
  throw new CommandRefusal(
    `No organizer has that name. There are:\n${all.map((each) => `  ${each.name}`).join('\n')}`,
  );
}
