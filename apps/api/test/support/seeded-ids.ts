// Runs before each Jest file. An event's seed is an id, so real ids would give a test other pairings, lots and orders
// of rows each time, and a failure could not be had again.
import { seededRandom } from '@plunge/tournament';

let random = seededRandom('ids');

/** From here on, the server's ids do not depend on the tests that ran before. */
export function seedIds(seed: string) {
  random = seededRandom(seed);
}

jest.mock('../../src/new-id', () => ({
  __esModule: true,
  newId: () => Buffer.from(Array.from({ length: 9 }, () => random() * 256)).toString('base64url'),
}));
