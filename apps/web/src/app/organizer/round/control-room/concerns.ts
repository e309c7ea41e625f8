import type { Connections, DeskMatch, DeskRound } from '@plunge/contracts';
import { overtimeSeconds } from '@plunge/scoresheet';
import { tableClock, timeLeft, timeSpent } from '@plunge/tournament';

const MINUTE = 60_000;
const TO_START = 3 * MINUTE;
/** A monitor may tap only once a game, and a game takes four or five minutes. */
const TO_GO_QUIET = 7 * MINUTE;
const TO_HAND_IN = MINUTE;

/** In the order in which they need a person. A table has at most one. */
export const CONCERN_KINDS = [
  'holding-up',
  'not-started',
  'quiet',
  'late-entry',
  'paper-due',
  'no-phone',
] as const;
export type ConcernKind = (typeof CONCERN_KINDS)[number];

export interface Concern {
  kind: ConcernKind;
  match: DeskMatch;
  /** For how long it has been so, where that is known. */
  minutes?: number;
}

interface Room {
  now: number;
  /** The round's matches that have been called to a table. */
  called: number;
  unfinished: number;
  begun: number;
  hasPhone: (match: DeskMatch) => boolean;
  /** Most tables have a phone, so one without may be a mistake. Otherwise it is simply on paper. */
  mostlyPhones: boolean;
}

function concernOf(match: DeskMatch, round: DeskRound, room: Room): Omit<Concern, 'match'> | undefined {
  const { result, progress, doubts, lateAccepted } = match;
  if (doubts.length > 0 || result?.source === 'desk') return undefined;
  if (result) return progress?.late && !lateAccepted ? { kind: 'late-entry' } : undefined;

  const { now } = room;
  const lasting = (kind: ConcernKind, ms: number): Omit<Concern, 'match'> => ({
    kind,
    minutes: Math.floor(ms / MINUTE),
  });
  const amongLast = room.unfinished * 10 <= room.called;
  const clock = tableClock(match, round);
  const timed = round.target === null;
  const over = -timeLeft(clock, now);
  if (!room.hasPhone(match)) {
    if (timed && over >= 0) return { kind: 'paper-due' };
    return room.mostlyPhones ? { kind: 'no-phone' } : undefined;
  }
  if (!timed) {
    if (amongLast) return { kind: 'holding-up' };
    if (!progress) return room.begun * 4 >= room.called * 3 ? { kind: 'not-started' } : undefined;
  } else {
    if (clock.runningSince === null) return undefined;
    if (over >= (amongLast ? 0 : overtimeSeconds(round.format) * 1000 + TO_HAND_IN))
      return lasting('holding-up', over);
    const spent = timeSpent(clock, now);
    if (!progress) return spent >= TO_START ? lasting('not-started', spent) : undefined;
  }
  const silence = now - Math.max(progress.heardAt, clock.runningSince ?? 0);
  return silence >= TO_GO_QUIET ? lasting('quiet', silence) : undefined;
}

/** The tables that someone should walk over to. Calls for help and sheets in review are shown apart, above every screen. */
export function concernsOf(
  rounds: readonly DeskRound[],
  floor: readonly DeskMatch[],
  connections: Pick<Connections, 'ever'>,
  now: number,
): Concern[] {
  const connected = new Set(connections.ever);
  const hasPhone = ({ tableId, progress }: DeskMatch): boolean =>
    progress !== null || connected.has(tableId ?? '');
  return rounds
    .filter(({ published }) => published)
    .flatMap((round) => {
      const called = floor.filter(
        ({ roundId, tableId, wave }) => roundId === round.id && tableId !== null && wave <= round.wave,
      );
      const room: Room = {
        now,
        hasPhone,
        called: called.length,
        unfinished: called.filter(({ result }) => !result).length,
        begun: called.filter(({ result, progress }) => result ?? progress).length,
        mostlyPhones: called.filter(hasPhone).length * 2 > called.length,
      };
      return called.flatMap((match) => {
        const concern = concernOf(match, round, room);
        return concern ? { ...concern, match } : [];
      });
    });
}
