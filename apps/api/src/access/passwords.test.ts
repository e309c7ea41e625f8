import crypto from 'node:crypto';
import { hashPassword, passwordMatches } from './passwords';

jest.unmock('./passwords');

it('salts each hash, and takes only the password that was hashed, however its letters are composed', async () => {
  const [hash, again] = await Promise.all([
    hashPassword('caf\u00e9 au lait'),
    hashPassword('caf\u00e9 au lait'),
  ]);
  expect(hash).toMatch(/^scrypt\$32768\$8\$3\$\w{32}\$\w{64}$/);
  expect(again).not.toBe(hash);
  expect(await passwordMatches('cafe\u0301 au lait', hash)).toBe(true);
  expect(await passwordMatches('cafe au lait', hash)).toBe(false);
});

it('does the same work for a name that has no hash, and says no', async () => {
  const scrypt = jest.spyOn(crypto, 'scrypt');
  expect(await passwordMatches('', undefined)).toBe(false);
  expect(scrypt.mock.calls[0][3]).toMatchObject({ N: 32768, r: 8, p: 3 });
  scrypt.mockRestore();
});
