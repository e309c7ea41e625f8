import { Injectable } from '@nestjs/common';
import type { NewStarterLink, StarterLink } from '@plunge/contracts';
import { OrganizersService } from '../access/organizers.service';
import { PasswordLinksService } from '../access/password-links.service';
import { hashOf } from '../access/tokens';
import { Database } from '../storage/database/database';
import { findOwner } from '../storage/database/owner';
import { TokenEntity } from '../storage/entities/token';

/** A link that nobody used stays in the browser's history, where a student could find it. */
const PASSWORD_LINK_MS = 10 * 60 * 1000;

/** The links that a double click opens. None signs anybody in by itself. */
@Injectable()
export class StarterLinksService {
  private setupToken?: Promise<string | undefined>;

  constructor(
    private readonly database: Database,
    private readonly organizers: OrganizersService,
    private readonly passwordLinks: PasswordLinksService,
  ) {}

  async linkTo({ to }: NewStarterLink): Promise<StarterLink> {
    const owner = await this.database.read(findOwner);
    // Every click gets the same setup link, so that none spoils a page that is already open.
    if (!owner) return { path: `/desk/setup#${await (this.setupToken ??= this.organizers.newSetupToken())}` };
    if (to === 'desk') return { path: '/desk' };
    return this.database.writeOutsideEvents(async (manager) => {
      const secret = await this.passwordLinks.issue(manager, owner.id);
      await manager.update(
        TokenEntity,
        { hash: hashOf(secret) },
        { expiresAt: Date.now() + PASSWORD_LINK_MS },
      );
      return { path: `/desk/password#${secret}` };
    });
  }
}
