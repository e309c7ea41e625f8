import { english } from '@plunge/i18n/catalogs';
import { whereabouts } from './whereabouts';

const seat = (more) => ({
  tableId: 't',
  table: 4,
  round: 1,
  wave: 1,
  calledWave: 1,
  a: 'A',
  b: 'B',
  result: null,
  ...more,
});
const played = { kind: 'played' };

it.each([
  ['at its table', 'present', [seat()], 4, ''],
  ['still there once finished', 'present', [seat({ result: played })], 4, 'Finished'],
  ['with the match that it is still playing', 'present', [seat({ round: 2, table: 7 }), seat()], 4, ''],
  [
    'with its latest, if all are over',
    'present',
    [seat({ round: 2, table: 7, result: played }), seat({ result: played })],
    7,
    'Finished',
  ],
  ['at no table with a bye', 'present', [seat({ tableId: null, b: null })], undefined, 'No match'],
  ['at no table before its wave', 'present', [seat({ wave: 2 })], undefined, 'Waiting for wave 2'],
  [
    'at no table after its wave',
    'present',
    [seat({ calledWave: 2, result: played })],
    undefined,
    'Already played',
  ],
  [
    'at no table if it did not come',
    'present',
    [seat({ result: { kind: 'forfeit', absent: 'a' } })],
    undefined,
    'Did not come to the table',
  ],
  ['listed although it has withdrawn', 'withdrawn', [], undefined, 'Withdrawn: may have left'],
])('a team is %s', (_, status, seats, table, note) => {
  const [row, ...more] = whereabouts([{ id: 'A', name: 'Ants', status }], seats);
  expect([row.seat?.table, row.note ? english(row.note) : '', more]).toEqual([table, note, []]);
});
