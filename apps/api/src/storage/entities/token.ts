import { nullable, ownedBy, primary, table, text, time } from './columns';

export type Purpose = 'setup' | 'sign-in-link' | 'invitation' | 'password' | 'session';

/** The secret of a link or a cookie. Only its hash is kept. */
export interface Token {
  hash: string;
  purpose: Purpose;
  organizerId: string | null;
  /** The event that an invitation is to. */
  eventId: string | null;
  expiresAt: number;
}

export const TokenEntity = table<Token>('tokens', {
  hash: primary(text('plain')),
  purpose: text('plain'),
  organizerId: ownedBy('organizers', nullable(text('plain'))),
  eventId: nullable(text('plain')),
  expiresAt: time('plain'),
});
