import { createHash, randomBytes } from 'node:crypto';
import { LessThan, MoreThan, type EntityManager } from 'typeorm';
import { TokenEntity, type Purpose, type Token } from '../storage/entities/token';

export const TOKEN_LIFE_SECONDS = 30 * 24 * 60 * 60;

export function hashOf(secret: string): string {
  return createHash('sha256').update(secret).digest('hex');
}

export function newSecret(): string {
  return randomBytes(24).toString('base64url');
}

/** Makes a token and returns its secret. Only the hash is stored. */
export async function issueToken(
  manager: EntityManager,
  purpose: Purpose,
  organizerId: string | null,
  eventId: string | null = null,
): Promise<string> {
  const secret = newSecret();
  await manager.delete(TokenEntity, { expiresAt: LessThan(Date.now()) });
  await manager.insert(TokenEntity, {
    hash: hashOf(secret),
    purpose,
    organizerId,
    eventId,
    expiresAt: Date.now() + TOKEN_LIFE_SECONDS * 1000,
  });
  return secret;
}

export function findToken(manager: EntityManager, purpose: Purpose, secret: string): Promise<Token | null> {
  return manager.findOneBy(TokenEntity, { hash: hashOf(secret), purpose, expiresAt: MoreThan(Date.now()) });
}

/** Finds a token and ends it, so that it works once. */
export async function spendToken(
  manager: EntityManager,
  purpose: Purpose,
  secret: string,
): Promise<Token | null> {
  const token = await findToken(manager, purpose, secret);
  if (!token) return null;
  const { affected } = await manager.delete(TokenEntity, { hash: token.hash });
  return affected ? token : null;
}
