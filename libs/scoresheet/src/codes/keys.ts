// A code names things by short digests, so it is small and gives no id away.
import { sha256 } from '@noble/hashes/sha2.js';
import { utf8ToBytes } from '@noble/hashes/utils.js';
import type { Side } from '@plunge/rules';
import { DIGITS } from './digits';

export const EVENT_DIGITS = 5;
export const MATCH_DIGITS = 8;
export const SHEET_TAGS = 4096;

function digitsOf(text: string, length: number): string {
  return Array.from(sha256(utf8ToBytes(text)).slice(0, length), (byte) => DIGITS[byte % 32]).join('');
}

export function eventDigits(eventId: string): string {
  return digitsOf(eventId, EVENT_DIGITS);
}

export function matchDigits(matchId: string, a: string, b: string): string {
  return digitsOf([matchId, a, b].join(), MATCH_DIGITS);
}

/** Stands for one event's match between two teams, each on its side. It is a valid id. */
export function matchKey(
  eventId: string,
  { matchId, teams }: { matchId: string; teams: Record<Side, { id: string }> },
): string {
  return eventDigits(eventId) + matchDigits(matchId, teams.a.id, teams.b.id);
}

/** Tells a sheet from the few others of its match. */
export function sheetTag(sheetId: string): number {
  const [high = 0, low = 0] = sha256(utf8ToBytes(sheetId));
  return (high * 256 + low) % SHEET_TAGS;
}
