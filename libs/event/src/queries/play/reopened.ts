// A bracket match that a correction has left without a result, although later matches were published on it.
import { joined, msg, type Message } from '@plunge/i18n';
import { worded } from '@plunge/i18n/catalogs';
import { columnName, slotsAfter } from '@plunge/tournament';
import type { Stage } from '../../model/row-types';
import { matchList, teamList, type Conflict } from './clash';
import { bracketOf } from './stage-bracket';
import { isUnfinished, type Play, type PlayedMatch } from './stage-record';

/** What the organizer must choose between, in words. */
export interface BracketQuestion {
  what: string;
  whatMessage?: Message;
  /** Null where the bracket cannot stand. */
  stand: string | null;
  standMessage?: Message | null;
  replay: string;
  replayMessage?: Message;
}

/** The published matches that are to be played after a correction, and were not before it. */
export function reopenedMatches(before: Play, after: Play): PlayedMatch[] {
  return after.matches.all.filter(
    (match) =>
      isUnfinished(match) &&
      before.matches.get(match.id)?.result !== null &&
      after.rounds.get(match.roundId)?.publishedAt,
  );
}

export function reopenedIn(
  play: Play,
  stage: Stage,
  match: PlayedMatch,
): { conflict: Conflict; question: BracketQuestion } | undefined {
  if (!match.slot) return undefined;
  const { slots, matches } = bracketOf(play, stage);
  const own = slots.find(({ id }) => id === match.slot?.id);
  const affected = slotsAfter(slots, [match.slot.id]).flatMap((slot) => {
    const later = matches.get(slot.id);
    return later ? [{ slot, match: later }] : [];
  });
  if (!own || affected.length === 0) return undefined;

  const busy = own.teams.filter((id) =>
    affected.some(({ match: later }) => isUnfinished(later) && (later.a === id || later.b === id)),
  );
  const later = matchList(play, slots, affected);
  const what = msg('stages.noResultNow', { round: columnName(slots, own), teams: teamList(play, own.teams) });
  return {
    conflict: { overturned: [], seeds: undefined, affected },
    question: {
      ...worded(
        'what',
        busy.length > 0 ? joined([what, msg('stages.cannotKeep', { teams: teamList(play, busy) })]) : what,
      ),
      ...worded('stand', busy.length > 0 ? null : msg('stages.theseStay', { later })),
      ...worded('replay', msg('stages.replayAfterResult', { later })),
    },
  };
}
