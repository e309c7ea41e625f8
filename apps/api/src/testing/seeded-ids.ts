// Runs before each Jest file. An event's seed is an id, so real ids would give a test other pairings, lots and orders
// of rows each time, and a failure could not be had again.
jest.mock('../database/event-row', () => {
  const random = jest.requireActual('@plunge/tournament').seededRandom('ids');
  return {
    ...jest.requireActual('../database/event-row'),
    __esModule: true,
    newId: () => Buffer.from(Array.from({ length: 9 }, () => random() * 256)).toString('base64url'),
  };
});
