import { isDeepStrictEqual as same } from 'node:util';
import { gunzipSync } from 'node:zlib';
import type { DeskMatch, MatchSheets } from '@plunge/contracts';
import type { Sheet } from '@plunge/scoresheet';
import type { TestEvent } from '../support/test-event';
import type { Room } from './simulated-phone';

const holds = (stored: Sheet, sent: Sheet) =>
  same(stored.entries.slice(0, sent.entries.length), sent.entries);

/** Everything that is wrong at the desk, once the phones have nothing left to send. */
export async function audit(event: TestEvent, onPhones: Sheet[], room: Room) {
  const faults = [...room.leaks];
  const stored = (await event.floor()).strays.map(({ sheet }) => sheet);
  stored.forEach(() => room.luck.note('sheets of matches lost in a restore'));

  for (const { id: roundId } of (await event.desk()).divisions[0].stages[0].rounds) {
    const { matches } = await event.organizer.snapshot('desk/{eventId}/rounds/{roundId}', {
      eventId: event.id,
      roundId,
    });
    for (const match of matches) {
      const file: MatchSheets = await event.ok('GET', `matches/${match.id}/sheets`);
      stored.push(...file.sheets);
      room.luck.note('matches');
      if (match.doubts.some(({ kind }) => kind === 'changed')) room.luck.note('changes held for review');
      const isRated = file.sheets.some(({ entries }) => entries.some((entry) => 'teamwork' in entry));
      if (isRated && !match.rated) faults.push(`Match ${match.id} has lost its ratings.`);
      if (match.doubts.length > 0) room.luck.note('in review');
      else faults.push(...faultsInResult(match, file, room).map((fault) => `Match ${match.id} ${fault}.`));
    }
  }

  faults.push(...(await unseenChanges(event, room)));
  for (const { id, entries } of stored) {
    if (new Set(entries.map((entry) => entry.id)).size < entries.length)
      faults.push(`Sheet ${id} has an entry twice.`);
  }
  for (const sent of onPhones.filter(({ entries }) => entries.length > 0)) {
    const kept = stored.some((sheet) => sheet.matchId === sent.matchId && holds(sheet, sent));
    if (!kept) faults.push(`Sheet ${sent.id} is not all stored.`);
  }
  return faults;
}

/** No organizer enters a result here, so only the sheet that submitted one may change it, and the history must say so. */
async function unseenChanges(event: TestEvent, { luck }: Room) {
  const file = await event.organizer.download(`events/${event.id}/file`);
  const { revisions, actions, matches, teams, rounds } = JSON.parse(String(gunzipSync(file))).tables;
  const row = (rows, id: string) => rows.find((each) => each.id === id);
  return revisions.flatMap(({ matchId, number, sheetId }) => {
    const before = revisions.find((each) => each.matchId === matchId && each.number === number - 1);
    if (!before?.result) return [];
    luck.note('mends');
    const { a, b, roundId } = row(matches, matchId);
    const which = `of ${row(teams, a).name} vs. ${row(teams, b).name} in round ${row(rounds, roundId).number}`;
    if (sheetId !== null && sheetId !== before.sheetId)
      return [`Match ${matchId} had its result changed by another phone.`];
    return actions.some(({ summary }) => summary.includes(which))
      ? []
      : [`Match ${matchId} was mended unseen.`];
  });
}

function faultsInResult(
  { result, progress }: DeskMatch,
  { sheets, countedId }: MatchSheets,
  { ledger, luck }: Room,
) {
  const counted = sheets.find(({ id }) => id === countedId);
  if (!counted) return ['counts no sheet'];
  const { points, games, submitted } = ledger.scoreOf(counted);
  if (submitted) luck.note('results');
  const overruled = sheets.filter(
    (sheet) => ledger.scoreOf(sheet).submitted && !same(ledger.scoreOf(sheet).points, points),
  );
  return [
    ...(same([progress?.points, progress?.games.length], [points, games])
      ? []
      : ['shows a score that nobody tapped']),
    ...(same(result, submitted ? { kind: 'played', points, source: 'phone' } : null)
      ? []
      : ['has the wrong result']),
    ...overruled.map(({ id }) => `passes over the different result of sheet ${id} without a review`),
  ];
}
