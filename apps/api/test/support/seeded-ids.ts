// Runs before each Jest file. An event's seed is an id, so real ids would give a test other pairings, lots and orders
// of rows each time, and a failure could not be had again.

let random: () => number;

/** The library is loaded on first use, as most test files make no id. */
const seededRandom = (seed: string) => jest.requireActual('@plunge/tournament').seededRandom(seed);

/** From here on, the server's ids do not depend on the tests that ran before. */
export function seedIds(seed: string) {
  random = seededRandom(seed);
}

jest.mock('../../src/new-id', () => ({
  __esModule: true,
  newId() {
    random ??= seededRandom('ids');
    return Buffer.from(Array.from({ length: 9 }, () => random() * 256)).toString('base64url');
  },
}));
