// Runs before each Jest file. A real hash takes a third of a second by design, so test accounts get hashes of a low
// cost, which the real check reads as it does any other. src/access/passwords.test.ts tests the real cost.
import { randomUUID, scryptSync } from 'node:crypto';

jest.mock('../../src/access/passwords', () => {
  const { passwordMatches } = jest.requireActual('../../src/access/passwords');
  const hashOf = (password: string, salt = randomUUID()) =>
    `scrypt$16$8$1$${salt}$${scryptSync(password.normalize('NFKC'), salt, 32, { N: 16 }).toString('hex')}`;
  return {
    __esModule: true,
    hashPassword: async (password: string) => hashOf(password),
    passwordMatches: (password: string, hash = hashOf(randomUUID())) => passwordMatches(password, hash),
  };
});
