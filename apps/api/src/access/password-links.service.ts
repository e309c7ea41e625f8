import { Injectable } from '@nestjs/common';
import type { NewPassword } from '@plunge/contracts';
import { Refusal } from '@plunge/event';
import { msg } from '@plunge/i18n';
import type { EntityManager } from 'typeorm';
import { Database } from '../storage/database/database';
import { endLinks } from '../storage/database/note-privacy';
import { OrganizerEntity, type Organizer } from '../storage/entities/organizer';
import { hashPassword } from './passwords';
import { setPassword } from './set-password';
import { findToken, issueToken } from './tokens';

async function holderOf(manager: EntityManager, secret: string): Promise<Organizer> {
  const id = (await findToken(manager, 'password', secret))?.organizerId;
  if (id) return manager.findOneByOrFail(OrganizerEntity, { id });
  throw new Refusal('wrong-link', msg('access.passwordLinkSpent'));
}

/** The one-time links on which an organizer chooses a password. Nobody else ever sees the password. */
@Injectable()
export class PasswordLinksService {
  constructor(private readonly database: Database) {}

  /** Gives the link's secret. An organizer has one link at most, and keeps their password until they use it. */
  async issue(manager: EntityManager, organizerId: string): Promise<string> {
    await this.cancel(manager, organizerId);
    return issueToken(manager, 'password', organizerId);
  }

  async cancel(manager: EntityManager, organizerId: string): Promise<void> {
    await endLinks(this.database.privacy, manager, { purpose: 'password', organizerId });
  }

  holder(secret: string): Promise<Organizer> {
    return this.database.read((manager) => holderOf(manager, secret));
  }

  /** Gives a session's secret, for the cookie. */
  async choose({ token, password }: NewPassword): Promise<string> {
    // Hashing is slow, so a stranger must not be able to ask for it.
    await this.holder(token);
    const passwordHash = await hashPassword(password);
    return this.database.writeOutsideEvents(async (manager) => {
      const { id } = await holderOf(manager, token);
      await setPassword(this.database.privacy, manager, id, passwordHash);
      return issueToken(manager, 'session', id);
    });
  }
}
