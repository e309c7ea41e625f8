import { createHash } from 'node:crypto';
import { digest } from './digest';

it.each(['', 'Ants', 'José’s Owls 🦉', '\ud800'])(
  'gives the digest that released versions stored for %j',
  (text) => {
    expect(digest(text)).toBe(createHash('sha256').update(text).digest('base64url'));
  },
);
