// `npm run test:simulation`. Set PLUNGE_SEED for another run of luck.
import { simulate } from './simulation';

const seed = process.env['PLUNGE_SEED'] ?? '1776';
const totals: Record<string, number> = {};

it.each([1, 2, 3, 4, 5])(
  'event %i of 5 loses nothing and counts nothing twice in 200 matches',
  async (event) => {
    const { faults, counts } = await simulate({ seed: `${seed}-${event}`, tables: 40, rounds: 5 });
    for (const [what, count] of Object.entries(counts)) totals[what] = (totals[what] ?? 0) + count;
    expect(faults).toEqual([]);
    expect(counts['matches']).toBe(200);
  },
  5 * 60_000,
);

afterAll(() => console.table(totals));
