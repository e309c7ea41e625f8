import { randomBytes } from 'node:crypto';
import { Injectable } from '@nestjs/common';
import type { NewStarterLink, OrganizerNames, Setup, StarterLink } from '@plunge/contracts';
import { found, Refusal } from '@plunge/event';
import { nameKey } from '@plunge/tournament';
import { OrganizersService } from '../access/organizers.service';
import { hashPassword } from '../access/passwords';
import { setPassword } from '../access/set-password';
import { hashOf, issueToken } from '../access/tokens';
import { Site } from '../site';
import { Database } from '../storage/database/database';
import { OrganizerEntity } from '../storage/entities/organizer';
import { starterOf } from './starter';

const PASSWORD_LINK_MS = 10 * 60 * 1000;

/** The links that a double click opens. Being on this computer's network address proves nothing, so none signs anybody in by itself. */
@Injectable()
export class StarterLinksService {
  private setupToken?: Promise<string | undefined>;
  private passwordLink?: { hash: string; expiresAt: number };

  constructor(
    private readonly database: Database,
    private readonly organizers: OrganizersService,
    private readonly site: Site,
  ) {}

  async linkTo({ to }: NewStarterLink): Promise<StarterLink> {
    // Every click gets the same set-up link, so that none spoils a page that is already open.
    if (await this.organizers.needsSetup())
      return { path: `/desk/setup#${await (this.setupToken ??= this.organizers.newSetupToken())}` };
    if (to === 'desk') return { path: '/desk' };
    const token = randomBytes(24).toString('base64url');
    this.passwordLink = { hash: hashOf(token), expiresAt: Date.now() + PASSWORD_LINK_MS };
    return { path: `/desk/new-password#${token}` };
  }

  async names(token: string): Promise<OrganizerNames> {
    this.checkPasswordLink(token);
    const organizers = await this.database.read((manager) =>
      manager.find(OrganizerEntity, { order: { createdAt: 'ASC', id: 'ASC' } }),
    );
    return { names: organizers.map(({ name }) => name) };
  }

  /** Spends the link, ends the organizer's sign-ins, and returns the secret of a new one. */
  async setNewPassword({ token, name, password }: Setup): Promise<string> {
    this.checkPasswordLink(token);
    const passwordHash = await hashPassword(password);
    return this.database.writeOutsideEvents(async (manager) => {
      const { id } = found(await manager.findOneBy(OrganizerEntity, { nameKey: nameKey(name) }), 'organizer');
      this.checkPasswordLink(token);
      this.passwordLink = undefined;
      await setPassword(this.database.privacy, manager, id, passwordHash);
      return issueToken(manager, 'session', id);
    });
  }

  private checkPasswordLink(token: string): void {
    starterOf(this.site.options);
    if (this.passwordLink?.hash === hashOf(token) && Date.now() < this.passwordLink.expiresAt) return;
    throw new Refusal(
      'wrong-link',
      'This link works once, for ten minutes. Double-click “Forgot password” again for a new one.',
    );
  }
}
