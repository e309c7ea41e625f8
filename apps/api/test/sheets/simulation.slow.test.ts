import type { Entry } from '@plunge/scoresheet';
import { simulate } from './simulation';

let mockDuplicateCheck = true;

jest.mock('@plunge/scoresheet', () => {
  const real = jest.requireActual('@plunge/scoresheet');
  return {
    ...real,
    compareEntries: (stored: Entry[], sent: Entry[]) =>
      mockDuplicateCheck ? real.compareEntries(stored, sent) : { kind: 'tail', tail: sent },
  };
});

it('loses no entry and counts none twice, whatever the network, the phones and the server do', async () => {
  mockDuplicateCheck = true;
  const { faults, counts } = await simulate({ seed: 'short', tables: 10, rounds: 3 });
  expect(faults).toEqual([]);
  expect(counts['matches']).toBe(30);
  const mishaps = ['dropped', 'unanswered', 'late', 'repeated', 'takeovers', 'crashes', 'forks', 'restores'];
  expect(Object.keys(counts)).toEqual(
    expect.arrayContaining([...mishaps, 'in review', 'results', 'mends', 'changes held for review']),
  );
}, 180_000);

it('fails once the duplicate check is taken out', async () => {
  mockDuplicateCheck = false;
  const { faults } = await simulate({ seed: 'short', tables: 2, rounds: 1 });
  expect(faults).toContainEqual(expect.stringContaining('has an entry twice'));
});
