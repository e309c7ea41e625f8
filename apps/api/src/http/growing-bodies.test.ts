import { sheetSchema } from '@plunge/contracts';
import { DEFAULT_FORMAT } from '@plunge/rules';
import { firstSheet } from '@plunge/scoresheet';
import fc from 'fast-check';
import { GrowingBodies, sentSheetSchema } from './growing-bodies';

const teams = { a: { id: 'a', name: 'Águilas' }, b: { id: 'b', name: 'Bees' } };
const head = firstSheet({ id: 'm', round: 1, teams, toss: 'a', format: DEFAULT_FORMAT }, 's');
const UNDO = { id: 'e', at: 1, type: 'undo' };
const undo = JSON.stringify(UNDO);
const textOf = (count, more = {}) => JSON.stringify({ ...head, entries: Array(count).fill(UNDO), ...more });

const outcomeOf = (read) => {
  try {
    return read();
  } catch {
    return 'refused';
  }
};

it('parses only the new entries of a sheet that has grown', () => {
  const parse = jest.fn((json) => JSON.parse(json));
  const bodies = new GrowingBodies(parse);
  bodies.read('s', Buffer.from(textOf(2)));
  expect(bodies.read('s', Buffer.from(textOf(3)))).toEqual(JSON.parse(textOf(3)));
  expect(parse).toHaveBeenLastCalledWith(`[${undo}]`);
});

it('lets no sheet grow past its limit', () => {
  const bodies = new GrowingBodies((json) => JSON.parse(json));
  const passes = (count) => sentSheetSchema.safeParse(bodies.read('s', Buffer.from(textOf(count)))).success;
  expect([1999, 2000, 2001].map(passes)).toEqual([true, true, false]);
});

it('gives just what parsing and checking the whole body would, however each differs from the last', () => {
  const starts = fc.constantFrom(
    textOf(1),
    textOf(0),
    textOf(1, { x: [UNDO] }),
    textOf(1, { 'x","entries': [UNDO] }),
    '[[1]]',
    'null',
  );
  const endings = fc.constantFrom(
    ...[
      `,${undo}]}`,
      `,${undo},${undo}]}`,
      `,${undo}] }`,
      `,${undo}]`,
      ',{"type":"undo"}]}',
      ',]}',
      ', ]}',
      ']}',
    ],
    ...[`,${undo}],"x":[${undo}]}`, `,${undo}],"entries":[${undo}]}`, `,${undo}],[${undo}]}`],
  );
  fc.assert(
    fc.property(starts, fc.array(endings, { maxLength: 5 }), (start, more) => {
      const bodies = new GrowingBodies((json) => JSON.parse(json));
      let text = start;
      for (const ending of [start.slice(-2), ...more]) {
        text = text.slice(0, -2) + ending;
        expect(outcomeOf(() => sentSheetSchema.parse(bodies.read('s', Buffer.from(text))))).toEqual(
          outcomeOf(() => sheetSchema.parse(JSON.parse(text))),
        );
      }
    }),
    { seed: 1776, numRuns: 500 },
  );
});
