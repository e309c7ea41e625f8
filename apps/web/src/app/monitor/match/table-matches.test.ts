import type { TableMatch, TableView } from '@plunge/contracts';
import { takeOver } from '@plunge/scoresheet';
import type { StoredSheet } from '../storage/stored-sheet';
import { after, storedSheet } from '../testing/stored-sheets';
import { knownMatches, currentMatch } from './table-matches';

function listed(round: number, changes: Partial<TableMatch> = {}) {
  return {
    ...storedSheet(round).sheet,
    id: `match${round}`,
    result: null,
    sheet: null,
    ...changes,
  } as TableMatch;
}

function current(matches: TableMatch[], sheets: StoredSheet[]) {
  return currentMatch(knownMatches({ matches } as TableView, sheets));
}

const playing = after(storedSheet(1), 'a');
const submitted = after(playing, 'submit');
const byDesk = { result: { kind: 'void', source: 'desk' } } as const;

it.each<[string, TableMatch[], StoredSheet[], string | undefined]>([
  ['nothing before the first round', [], [], undefined],
  ['the match being scored, though the next is out', [listed(1), listed(2)], [playing], 'match1'],
  [
    'the next match once this phone has submitted, even if the desk has not heard',
    [listed(1), listed(2)],
    [submitted],
    'match2',
  ],
  ['the next match once the desk has entered a result', [listed(1, byDesk), listed(2)], [playing], 'match2'],
  ['the newest match to a phone that has scored none', [listed(1), listed(2)], [], 'match2'],
  ['the new pairing, if the round was paired again', [listed(1, { id: 'again' })], [playing], 'again'],
  [
    'its own match, if a restored desk does not know the round',
    [listed(1)],
    [after(storedSheet(2), 'a'), submitted],
    'match2',
  ],
  ['a forfeit rather than an earlier match', [listed(2, byDesk)], [submitted], 'match2'],
])('shows %s', (_rule, matches, sheets, id) => {
  expect(current(matches, sheets)?.id).toBe(id);
});

it('writes on whichever of its sheets the desk goes by', () => {
  const later = { ...playing, sheet: takeOver(playing.sheet, 'later') };
  const match = current(
    [listed(1, { sheet: playing.sheet, ruledOn: ['sheet1', 'later'] })],
    [later, playing],
  );
  expect([match?.own, match?.rival]).toEqual([playing, undefined]);
});

it('keeps its own sheet in view when another phone has taken over', () => {
  const rival = takeOver(playing.sheet, 'rival');
  expect(current([listed(1, { sheet: rival })], [playing])).toMatchObject({ own: playing, rival });
});

it('is reopened only by the phone that submitted, while it may mend', () => {
  const result = { kind: 'played', points: { a: 10, b: 0 }, source: 'phone' } as const;
  const changed = after(submitted, 'b');
  const finished = (own: StoredSheet, mendable: boolean) =>
    current([listed(1, { sheet: submitted.sheet, result, mendable })], [own])?.finished;
  const takenOver = { ...changed, sheet: takeOver(changed.sheet, 'later') };
  expect([finished(changed, true), finished(changed, false), finished(takenOver, true)]).toEqual([
    false,
    true,
    true,
  ]);
});
