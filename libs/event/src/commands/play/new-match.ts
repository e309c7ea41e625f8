import type { Side } from '@plunge/rules';
import type { Pairing } from '@plunge/tournament';
import type { Match, NewRow } from '../../model/row-types';
import type { Sources } from '../../model/sources';

export function newMatch(
  sources: Sources,
  match: {
    roundId: string;
    tableId: string | null;
    a: string;
    b: string | null;
    toss: Side;
    wave?: number;
    monitorId?: string | null;
    byHand?: boolean;
  },
): NewRow<Match> {
  return {
    wave: 1,
    monitorId: null,
    formerSeats: [],
    byHand: false,
    ...match,
    id: sources.newId(),
    calledAt: null,
    ownClock: null,
    extraSeconds: 0,
    lateAccepted: false,
    countedSheetId: null,
    progress: null,
    ratings: null,
    paperRatings: null,
    lowRatingsSeen: null,
    doubts: [],
    settled: null,
    submission: null,
    revision: 0,
    result: null,
  };
}

/** A round's matches and its bye, none of them at a table yet. */
export function matchesOf(sources: Sources, roundId: string, { matches, bye }: Pairing): NewRow<Match>[] {
  return [
    ...matches.map((match) => newMatch(sources, { ...match, roundId, tableId: null })),
    ...(bye === null ? [] : [newMatch(sources, { roundId, tableId: null, a: bye, b: null, toss: 'a' })]),
  ];
}
