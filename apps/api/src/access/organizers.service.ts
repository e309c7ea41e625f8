import { Injectable } from '@nestjs/common';
import type { Access, Setup, SignIn } from '@plunge/contracts';
import { Refusal } from '@plunge/event';
import { msg } from '@plunge/i18n';
import { nameKey } from '@plunge/tournament';
import { Subject } from 'rxjs';
import type { EntityManager } from 'typeorm';
import { newId } from '../new-id';
import { Database } from '../storage/database/database';
import { findOwner, giveOwnerUnclaimedEvents } from '../storage/database/owner';
import { MembershipEntity } from '../storage/entities/event-tables';
import { OrganizerEntity, type Organizer } from '../storage/entities/organizer';
import { TokenEntity } from '../storage/entities/token';
import { rowsWith } from '../storage/sql/plain-sql';
import { hashPassword, passwordMatches } from './passwords';
import { Throttle, tooManyTries } from './throttle';
import { findToken, hashOf, issueToken, spendToken } from './tokens';

const NAME_TAKEN = msg('access.nameTaken');
const WRONG_SETUP_LINK = msg('access.setupLinkSpent');

/** Gives the new organizer's id, unless the name is taken. */
export async function addOrganizer(
  manager: EntityManager,
  name: string,
  passwordHash: string,
): Promise<string | undefined> {
  if (await manager.existsBy(OrganizerEntity, { nameKey: nameKey(name) })) return undefined;
  const id = newId();
  // The earliest organizer is the owner, so a clock that has been set back must not make a newcomer earlier.
  const createdAt = Math.max(Date.now(), ((await findOwner(manager))?.createdAt ?? 0) + 1);
  await manager.insert(OrganizerEntity, { id, name, nameKey: nameKey(name), passwordHash, createdAt });
  return id;
}

async function signUp(manager: EntityManager, name: string, passwordHash: string): Promise<string> {
  const id = await addOrganizer(manager, name, passwordHash);
  if (!id) throw new Refusal('conflict', NAME_TAKEN);
  return issueToken(manager, 'session', id);
}

/** Organizers' accounts and sessions. Each way of signing in returns a session's secret, for the cookie. */
@Injectable()
export class OrganizersService {
  private readonly byName = new Throttle(10, 2_000);
  /** Each try costs a slow hash, so tries are also limited by address, whatever the name. */
  private readonly byAddress = new Throttle(30, 1_000);
  /** The secret of each session that is signed out. */
  readonly signedOut$ = new Subject<string>();

  constructor(private readonly database: Database) {}

  needsSetup(): Promise<boolean> {
    return this.database.read(async (manager) => !(await manager.exists(OrganizerEntity)));
  }

  async accessOf(session: string | undefined): Promise<Access> {
    const organizer = await this.ofSession(session);
    const owner = await this.database.read(findOwner);
    return {
      organizer: organizer && { name: organizer.name, isFirst: organizer.id === owner?.id },
      needsSetup: !owner,
    };
  }

  /** Makes the setup link's secret, while there is no organizer. Earlier links end, unless another server may have printed them. */
  async newSetupToken(): Promise<string | undefined> {
    if (!(await this.needsSetup())) return undefined;
    return this.database.writeOutsideEvents(async (manager) => {
      if (!this.database.isShared) await manager.delete(TokenEntity, { purpose: 'setup' });
      return issueToken(manager, 'setup', null);
    });
  }

  async setUp({ token, name, password }: Setup): Promise<string> {
    // Hashing is slow, so a stranger must not be able to ask for it.
    if (!(await this.database.read((manager) => findToken(manager, 'setup', token))))
      throw new Refusal('wrong-link', WRONG_SETUP_LINK);
    const passwordHash = await hashPassword(password);
    return this.database.writeOutsideEvents(async (manager) => {
      if (!(await spendToken(manager, 'setup', token)) || (await manager.exists(OrganizerEntity)))
        throw new Refusal('wrong-link', WRONG_SETUP_LINK);
      await manager.delete(TokenEntity, { purpose: 'setup' });
      const session = await signUp(manager, name, passwordHash);
      await giveOwnerUnclaimedEvents(manager);
      return session;
    });
  }

  async signIn(credentials: SignIn, address: string): Promise<string> {
    const { organizer, waited } = await this.tryPassword(credentials, address);
    if (organizer) return this.newSession(organizer);
    throw waited ? tooManyTries() : new Refusal('wrong-password', msg('access.wrongPassword'));
  }

  /** For someone who holds an invitation, and may or may not have been an organizer before. */
  async signInOrUp(credentials: SignIn, address: string): Promise<string> {
    const { organizer } = await this.tryPassword(credentials, address);
    if (organizer) return this.newSession(organizer);
    const passwordHash = await hashPassword(credentials.password);
    return this.database.writeOutsideEvents((manager) => signUp(manager, credentials.name, passwordHash));
  }

  newSignInLinkToken(organizerId: string): Promise<string> {
    return this.database.writeOutsideEvents((manager) => issueToken(manager, 'sign-in-link', organizerId));
  }

  signInByLink(secret: string): Promise<string> {
    return this.database.writeOutsideEvents(async (manager) => {
      const token = await spendToken(manager, 'sign-in-link', secret);
      if (!token) throw new Refusal('wrong-link', msg('access.signInLinkSpent'));
      return issueToken(manager, 'session', token.organizerId);
    });
  }

  async signOut(session: string | undefined): Promise<void> {
    if (session === undefined) return;
    await this.database.writeOutsideEvents((manager) => spendToken(manager, 'session', session));
    this.signedOut$.next(session);
  }

  async ofSession(session: string | undefined): Promise<Organizer | null> {
    if (session === undefined) return null;
    return this.database.read(async (manager) => {
      const id = (await findToken(manager, 'session', session))?.organizerId;
      return id ? manager.findOneBy(OrganizerEntity, { id }) : null;
    });
  }

  /** Those of these sessions that have ended. */
  async endedSessions(sessions: readonly string[]): Promise<Set<string>> {
    const ended = new Map(sessions.map((session) => [hashOf(session), session]));
    const tokens = await this.database.read((manager) =>
      rowsWith(manager, TokenEntity, 'hash', [...ended.keys()]),
    );
    for (const { hash, purpose, expiresAt } of tokens)
      if (purpose === 'session' && expiresAt > Date.now()) ended.delete(hash);
    return new Set(ended.values());
  }

  async authorizeOwner(session: string | undefined): Promise<Organizer> {
    const organizer = await this.authorize(session);
    const owner = await this.database.read(findOwner);
    if (owner?.id === organizer.id) return organizer;
    throw new Refusal('forbidden', msg('access.firstOnly'));
  }

  /** The signed-in organizer, who must belong to the event if one is named. */
  async authorize(session: string | undefined, eventId?: string): Promise<Organizer> {
    const organizer = await this.ofSession(session);
    if (!organizer) throw new Refusal('signed-out', msg('access.signedOut'));
    if (eventId === undefined) return organizer;
    const belongs = await this.database.read((manager) =>
      manager.existsBy(MembershipEntity, { eventId, organizerId: organizer.id }),
    );
    if (!belongs) throw new Refusal('forbidden', msg('access.notMember'));
    return organizer;
  }

  private newSession({ id }: Organizer): Promise<string> {
    return this.database.writeOutsideEvents((manager) => issueToken(manager, 'session', id));
  }

  private async tryPassword(
    { name, password }: SignIn,
    address: string,
  ): Promise<{ organizer?: Organizer; waited: boolean }> {
    const tries = `${address} ${nameKey(name)}`;
    const turns = [this.byName.turn(tries), this.byAddress.turn(address)].filter(
      (turn) => turn !== undefined,
    );
    // Counted before the slow hash, or tries made all at once would slip through.
    this.byName.count(tries);
    this.byAddress.count(address);
    await Promise.all(turns);
    const organizer = await this.database.read((manager) =>
      manager.findOneBy(OrganizerEntity, { nameKey: nameKey(name) }),
    );
    const waited = turns.length > 0;
    if (!(await passwordMatches(password, organizer?.passwordHash)) || !organizer) return { waited };
    this.byName.forgive(tries);
    this.byAddress.forgive(address);
    return { organizer, waited };
  }
}
