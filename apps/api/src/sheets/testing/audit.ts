import { isDeepStrictEqual as same } from 'node:util';
import type { DeskMatch, MatchSheets } from '@plunge/contracts';
import type { Sheet } from '@plunge/scoresheet';
import type { TestEvent } from '../../testing/test-event';
import type { Room } from './simulated-phone';

const holds = (stored: Sheet, sent: Sheet) =>
  same(stored.entries.slice(0, sent.entries.length), sent.entries);

/** Everything that is wrong at the desk, once the phones have nothing left to send. */
export async function audit(event: TestEvent, onPhones: Sheet[], room: Room) {
  const faults: string[] = [];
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
      if (match.doubts.length > 0) room.luck.note('in review');
      else faults.push(...faultsInResult(match, file, room).map((fault) => `Match ${match.id} ${fault}.`));
    }
  }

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
    (sheet) =>
      !holds(counted, sheet) &&
      ledger.scoreOf(sheet).submitted &&
      !same(ledger.scoreOf(sheet).points, points),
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
